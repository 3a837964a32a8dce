"""Where everything goes on the game screen, for a size of terminal and a number of seats."""

from functools import lru_cache
from typing import NamedTuple

from shaguan.tui.rect import Rect

_WIDE = 116
"""From this many columns the log has a column of its own."""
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


@lru_cache(32)
def lay_out(width: int, height: int, seats: int) -> Layout:
    side_width = 0 if width < _WIDE else min(width * 3 // 10, 60)
    board = Rect(0, 1, width - side_width, height - 4)
    tall = max(5, min(board.height // 4, 7 if board.height < 44 else 8))
    wide = max(20, min(board.width // 4, 30))
    on_right, on_top, on_left = _SIDES[seats - 1]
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
    )
