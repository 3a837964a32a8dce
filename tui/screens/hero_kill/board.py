"""Painting the table while a game is under way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.panes.bars import (
    Button,
    fitted,
    is_narrow,
    paint_buttons,
    paint_notice,
    paint_rows,
)
from shaguan.tui.panes.browser import paragraphs
from shaguan.tui.panes.cards import columns_for, paint_cards, slip_rows, spot_of
from shaguan.tui.panes.layout import Layout, lay_out
from shaguan.tui.panes.seat import SeatLook, paint_seat
from shaguan.tui.panes.seat_row import paint_seat_row
from shaguan.tui.rect import Rect
from shaguan.tui.screens.hero_kill.focus import Focus
from shaguan.tui.screens.hero_kill.spots import Spots, Zone
from shaguan.tui.words import Line, Span, Words, plain

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_ROLE_ORDER = ("lord", "loyalist", "rebel", "renegade")
_DETAIL_ROWS = 10
_FULL_SEATS = 24
_STORY_COLUMNS, _PANEL_COLUMNS = 56, 36


class Board:
    """Lives for one painting."""

    def __init__(self, page: HeroKillPage, canvas: Canvas, spots: Spots) -> None:
        self._page = page
        self._canvas = canvas
        self._spots = spots
        self._table = page.table
        self._cursor = page.cursor
        self._decision = page.decision
        self._words = page.words
        cramped = is_narrow(canvas.area) or canvas.area.height < _FULL_SEATS
        self._focus = Focus(page, spots, cramped=cramped)

    def paint(self) -> None:
        """After the prompt, which decides how many rows are left."""
        canvas, page, around = self._canvas, self._page, self._table.around
        _, _, across, down = canvas.area
        if page.motion.is_moving:
            # Any key ends the motion, so under it only the host and the clock change the table.
            key = (page.heard, page.client.toast)
            canvas.part(Rect(0, 1, across, down - 2 - page.footer), key, self._paint_still)
            canvas.keep_parts()
        else:
            self._paint_still()
        places = dict(zip(around, lay_out(across, down, len(around)).seats, strict=True))
        page.paint_bubbles(canvas, places)
        page.motion.paint(canvas, self._words, places, asked=self._decision is not None)

    def _paint_still(self) -> None:
        canvas, page = self._canvas, self._page
        _, _, across, down = canvas.area
        said, in_hand = page.toast_line() or self._focus.description(), self._cursor.at(Zone.HAND)
        # A refusal, or what a seat holds, is worth the log's rows to show it whole.
        matters = page.client.toast or self._cursor.at(Zone.SEATS) is not None
        needed = len(wrap(said, across - 2)) if matters else 1
        slips = 0 if in_hand is None else slip_rows(across, len(self._spots.hand))
        layout = lay_out(across, down, len(self._spots.seats), page.footer + needed, slips)
        self._paint_seats(layout)
        if layout.side:
            self._paint_side(layout.side)
        self._paint_cards(layout.hand, Zone.HAND)
        self.paint_buttons(layout.buttons)
        self._paint_centre(layout)
        room = layout.foot.top(max(layout.foot.height - page.footer, 0))
        if page.client.toast and needed > room.height:
            paint_notice(canvas, room.row(-1), said)
        else:
            self._part(_paint_description, room, said)

    def _paint_seats(self, layout: Layout) -> None:
        paint = paint_seat_row if layout.listed else paint_seat
        self._cursor.columns[Zone.SEATS] = int(layout.listed)
        for number, area in zip(self._table.around, layout.seats, strict=True):
            self._part(paint, area, self._table.seat(number), self._look(number))
            place = self._spots.seats.index(number)
            self._canvas.spot(area, partial(self._page.click, Zone.SEATS, place))

    def _part(self, paint: Callable[..., None], area: Rect, *what: object) -> None:
        """Most of the table looks the same from one event to the next."""
        canvas, words = self._canvas, self._words
        canvas.part(area, (words, what), lambda: paint(canvas, area, words, *what))

    def _look(self, number: int) -> SeatLook:
        page, table, decision = self._page, self._table, self._decision
        focus, asked = self._cursor.at(Zone.SEATS), page.waiting.seats if page.waiting else []
        pickable, picked = None, 0
        if decision:
            pick = Pick("seat", str(number))
            chosen = [one for one in decision.menu.picks if one.kind == "seat"]
            picked = chosen.index(pick) + 1 if pick in chosen else 0
            pickable = bool(picked or decision.allows(pick)) if pick in decision.entries else None
        return SeatLook(
            occupant=page.occupant(number),
            bot=page.bot_name(number),
            mine=number == page.seat,
            guess=table.guesses.get(number, ""),
            has_turn=number == table.shape["turn"],
            asked=number in asked and len(asked) <= 2,
            targeted=number == self._holder_in_focus()
            or (number in table.targets and pickable is None),
            hp_change=table.hp_changes.get(number, 0),
            focused=focus is not None and self._spots.seats[focus] == number,
            pickable=pickable,
            picked=picked,
        )

    def _holder_in_focus(self) -> int:
        focus = self._cursor.at(Zone.TRAY)
        return 0 if focus is None else self._spots.tray[focus].holder

    def _paint_centre(self, layout: Layout) -> None:
        canvas, page, centre = self._canvas, self._page, layout.centre
        narrow = is_narrow(canvas.area)
        # A panel may lie over the seats.
        over = (
            layout.board if narrow else centre.inset(min((centre.width - _PANEL_COLUMNS) // 2, 0))
        )
        if page.arrangement:
            page.arrangement.paint(canvas, over, self._words)
            return
        latest, rows = self._table.latest, layout.hand.height
        if latest and latest.key == "log.story" and not self._spots.tray:
            _paint_story(canvas, over, self._words, latest.args["title"], latest.args["words"])
            return
        if layout.side:
            stage = centre.centred(centre.width, rows + 4)
            self._paint_stage(stage.top(rows))
            self._paint_latest(stage.below(rows + 1))
            page.log.offer(centre.below(stage.bottom - 1 - centre.y), self._words)
            return
        if self._spots.tray:
            rows = min(max(rows, slip_rows(centre.width, len(self._spots.tray))), centre.height)
        if self._spots.tray or centre.height >= rows + 10:
            self._paint_stage(centre.top(rows))
            centre = centre.below(rows)
        page.log.paint(canvas, centre.inset(narrow), self._words)

    def _paint_stage(self, area: Rect) -> None:
        """The cards to pick from, or else those that are being resolved or were just moved."""
        if self._spots.tray:
            self._paint_cards(area, Zone.TRAY)
            return
        latest = self._table.latest
        moved = latest.args.get("cards", []) if latest and latest.key != "log.drew" else []
        spots = [spot_of(label) for label in self._table.shape["table"] or moved]
        self._part(partial(paint_cards, centred=True), area, spots, None)

    def _paint_latest(self, area: Rect) -> None:
        if latest := self._table.latest:
            for row, line in enumerate(wrap(self._words.phrase(latest), area.width)[: area.height]):
                self._canvas.centre(area.row(row), line, "bright")

    def _paint_side(self, area: Rect) -> None:
        canvas, page, words = self._canvas, self._page, self._words
        if area.height >= 2 * _DETAIL_ROWS + 4:
            self._part(
                _paint_detail, area.below(area.height - _DETAIL_ROWS - 2), self._focus.detail()
            )
            area = area.top(area.height - _DETAIL_ROWS - 2)
        self._part(_paint_log_frame, area)
        page.log.paint(canvas, area.inset(2, 1), words)

    def _paint_cards(self, area: Rect, zone: Zone) -> None:
        cards, decision = self._spots.cards(zone), self._decision
        self._cursor.columns[zone] = columns_for(area, self._words, len(cards))
        numbered = bool(decision and decision.picking("item") and cards and cards[0].pick)
        paint = partial(
            paint_cards, centred=zone is Zone.TRAY, click=partial(self._page.click, zone)
        )
        self._part(paint, area, cards, self._cursor.at(zone), numbered)

    def paint_buttons(self, row: Rect) -> None:
        decision = self._decision
        buttons = [
            Button(
                one.label,
                bool(decision and decision.allows(one.pick)),
                "skill" if one.skill else "bright",
            )
            for one in self._spots.buttons
        ]
        paint_buttons(
            self._canvas,
            row,
            buttons,
            self._cursor.at(Zone.BUTTONS),
            partial(self._page.click, Zone.BUTTONS),
        )


def _paint_story(canvas: Canvas, area: Rect, words: Words, title: Phrase, text: Phrase) -> None:
    across = min(area.width, _STORY_COLUMNS)
    rows = wrap(words.phrase(Phrase(*text)), across - 4)
    room = area.centred(across, len(rows) + 4)
    inside = canvas.panel(room, plain(words.phrase(Phrase(*title))), "title")
    for row, line in enumerate(rows[: inside.height], max(inside.height - len(rows), 0) // 2):
        canvas.centre(inside.row(row), line, "card")


def _paint_description(canvas: Canvas, area: Rect, words: Words, line: Line) -> None:
    paint_rows(canvas, area.inset(1), fitted(line, area.width - 2, area.height), "soft")


def _paint_log_frame(canvas: Canvas, area: Rect, words: Words) -> None:
    canvas.panel(area, words.text("ui.log"))


def _paint_detail(canvas: Canvas, area: Rect, words: Words, detail: list[Line]) -> None:
    inside = canvas.panel(area, words.text("ui.detail"))
    rows = paragraphs(detail, inside.width)
    for row, line in enumerate(rows[: inside.height]):
        canvas.write(inside.row(row), line)
    if len(rows) > inside.height:
        canvas.flush_right(inside.row(inside.height), words.line("ui.see_more"), "key")


def banner(page: HeroKillPage) -> Line:
    """What the mode wants seen, or else how many of each role are still alive."""
    shape = page.table.shape
    if shape["banner"]:
        spans = (span for label in shape["banner"] for span in page.words.inked(label))
        return [Span(f" {text} ", ink) for text, ink in spans]
    seats = [page.table.seat(number) for number in shape["ring"]]
    dead = Counter(seat["role"] for seat in seats if not seat["alive"])
    line: Line = []
    for role in (role for role in _ROLE_ORDER[1:] if role in shape["roles"]):
        left = shape["roles"][role] - dead[role]
        line.append(
            Span(f" {page.words.name('role_short', role)} {left} ", role if left else "faint")
        )
    return line
