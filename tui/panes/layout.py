"""Where everything goes on the game screen, for a size of terminal and a number of seats."""

from functools import lru_cache
from typing import NamedTuple

from shaguan.tui.panes.bars import NARROW
from shaguan.tui.rect import Rect

_WIDE = 120
"""From this many columns the log has a column of its own."""
_NARROWEST_STAGE, _NARROWEST_LOG = 28, 44
_BESIDE_A_HEAD = 18
"""The columns that a seat keeps for its words and its right edge."""
_SMALLEST_HEAD = (10, 5)
# How many of the other seats go on the right, along the top and on the left.
_SIDES = {
    1: (0, 1, 0),
    2: (0, 2, 0),
    3: (1, 1, 1),
    4: (1, 2, 1),
    5: (1, 3, 1),
    6: (2, 2, 2),
    7: (2, 3, 2),
    8: (2, 4, 2),
    9: (2, 5, 2),
}


class Layout(NamedTuple):
    seats: tuple[Rect, ...]
    """The viewer's own first, then round the table in the order of play."""
    board: Rect
    centre: Rect
    side: Rect | None
    buttons: Rect
    hand: Rect
    foot: Rect
    """For the description, and under it the prompt."""

    @property
    def listed(self) -> bool:
        """Whether each seat is a single row."""
        return self.seats[0].height == 1


def head_columns(seat: Rect) -> int:
    """How wide a portrait a seat has room for, or 0."""
    rows = seat.height - 2
    columns = min(seat.width - _BESIDE_A_HEAD, 2 * rows) // 2 * 2
    return columns if columns >= _SMALLEST_HEAD[0] and rows >= _SMALLEST_HEAD[1] else 0


@lru_cache(128)
def lay_out(width: int, height: int, seats: int, foot: int = 0, slips: int = 0) -> Layout:
    """A narrow screen gives up rows of its log for a longer `foot`, or for rows of `slips`.

    The seats stay where they are.
    """
    if width < NARROW:
        return _stack(width, height, seats, foot, slips)
    side_width = 0 if width < _WIDE else min(width * 3 // 10, 60)
    board = Rect(0, 1, width - side_width, height - 4)
    tall = min(board.height // 4, 7 if board.height < 38 else 8 if board.height < 44 else 9)
    on_right, on_top, on_left = _SIDES[seats - 1]
    middle_width = _NARROWEST_STAGE if side_width else _NARROWEST_LOG
    wide = min(board.width // max(on_top, 3), (board.width - middle_width) // 2, 2 * tall + 18)
    if not head_columns(Rect(0, 0, wide, tall)):
        wide = max(20, min(board.width // 4, 30))
    own = Rect(0, board.bottom - tall, wide, tall)
    middle = Rect(0, board.y + tall, board.width, own.y - board.y - tall)
    top_wide = min(wide, board.width // on_top)
    top_gap = min((board.width - top_wide * on_top) // (on_top + 1), 6)
    top_x = (board.width - on_top * (top_wide + top_gap) + top_gap) // 2

    def down_the_side(x: int, count: int) -> list[Rect]:
        gap = (middle.height - count * tall) // (count + 1)
        return [Rect(x, middle.y + gap + n * (tall + gap), wide, tall) for n in range(count)]

    top = [Rect(top_x + n * (top_wide + top_gap), board.y, top_wide, tall) for n in range(on_top)]
    right, left = down_the_side(board.width - wide, on_right), down_the_side(0, on_left)
    mine = Rect(own.right + 1, own.y, board.width - own.right - 1, tall)
    return Layout(
        seats=(own, *right[::-1], *top[::-1], *left),
        board=board,
        centre=middle.inset(wide + 1 if on_left else board.width // 8),
        side=Rect(board.width + 1, 1, side_width - 1, board.height) if side_width else None,
        buttons=mine.row(0),
        hand=mine.below(1 if tall < 8 else 2),
        foot=Rect(0, board.bottom, width, 2),
    )


def _stack(width: int, height: int, seats: int, foot: int, slips: int) -> Layout:
    """From the top: the seats, the log, the buttons, the hand and the foot."""
    usual_foot = 3 if height < 28 else 4
    free, pairs = height - 3 - usual_foot, (seats + 1) // 2
    tall = 5 if free - 5 * pairs >= 7 else 4 if free - 4 * pairs >= 6 else 0
    area = Rect(0, 1, width, tall * pairs or seats)
    rest = free - area.height
    hand = 2 if rest < 6 else 3 if rest < 9 else 4 if rest < 14 else 5
    more_foot = max(min(foot - usual_foot, rest - hand - 1), 0)
    hand = max(hand, min(slips, rest - more_foot - 1))
    centre = Rect(0, area.bottom, width, rest - hand - more_foot)
    cards = Rect(0, centre.bottom + 1, width, hand)
    places = _in_pairs(area, seats, tall) if tall else [area.row(n - 1) for n in range(seats)]
    return Layout(
        seats=tuple(places),
        board=Rect(0, 1, width, cards.bottom - 1),
        centre=centre,
        side=None,
        buttons=Rect(0, centre.bottom, width, 1),
        hand=cards,
        foot=Rect(0, cards.bottom, width, usual_foot + more_foot),
    )


def _in_pairs(area: Rect, seats: int, tall: int) -> list[Rect]:
    """Still a ring: from the bottom left, up the right and down the left."""
    wide, pairs = area.width // 2, seats // 2
    right = [
        Rect(area.right - wide, area.bottom - tall * (n + 1), wide, tall) for n in range(pairs)
    ]
    left = [place._replace(x=area.x) for place in right]
    head = [area.top(tall).centred(wide, tall)] * (seats % 2)
    return [left[0], *right, *head, *left[:0:-1]]
