"""Laying out the Mafia screen, by day or by night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.mafia.shapes import DEAD
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, width
from shaguan.tui.panes.bars import paint_header
from shaguan.tui.rect import Rect
from shaguan.tui.screens.mafia.ledger import facts
from shaguan.tui.screens.mafia.ring import Ring
from shaguan.tui.screens.mafia.side import paint_side
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.mafia.page import MafiaPage

_WIDEST = 170
_SIDE_COLUMNS = (22, 46)


def paint_board(page: MafiaPage, canvas: Canvas) -> None:
    area, dark = canvas.area, page.town.dark
    _paint_header(page, canvas)
    if page.winners is not None:
        page.results.paint(canvas, Rect(0, 1, area.width, area.height - 3), page.winners)
        latest = page.history.last(1)[0]
        talk = [] if latest.key.startswith("log.") else page.words.phrase(latest)
        canvas.write(area.row(-2).inset(1), page.toast_line() or talk)
        return
    body = Rect(0, 1, area.width, area.height - 4)
    ring = Ring(page, body.centred(_WIDEST, body.height))
    inside = ring.table.inset(2, 1)
    least, most = _SIDE_COLUMNS
    talk_area, side = inside.split(
        inside.width - 3 - min(least + (inside.width - 76) // 2, most), 3
    )
    page.log.paint(canvas, talk_area, page.words)
    # After the talk, which keeps its last painting, grounds and all.
    canvas.tint(body.top(body.height + 1), "night" if dark else "table")
    canvas.tint(ring.table.inset(1, 1), "night" if dark else "panel")
    if dark:
        canvas.tint(area.row(0), "night_sky")
        canvas.tint(side.inset(-1), "night_sky")
    ring.paint(canvas)
    for y in range(side.y, side.bottom):
        canvas.put(side.x - 2, y, "│", "star" if dark else "border")
    paint_side(canvas, side, page.town, page.words)
    canvas.write(area.row(-3).inset(1), page.toast_line() or _detail(page), "soft")
    page.paint_prompt(canvas, area.row(-2), _time_of_day(page))


def _time_of_day(page: MafiaPage) -> Line:
    return page.words.line("mafia.night" if page.town.dark else "mafia.day", **page.view)


def _paint_header(page: MafiaPage, canvas: Canvas) -> None:
    words, title = page.words, page.title()
    when = "".join(span.text for span in _time_of_day(page))
    room = canvas.area.width - width(words.text("ui.name") + title + when) - 6
    counts = words.line("mafia.counts", **page.view["counts"])
    if line_width(counts) > room:
        counts = words.line("mafia.counts_short", **page.view["counts"])
    paint_header(canvas, words, title, counts, when)


def _detail(page: MafiaPage) -> Line:
    town, words, seat = page.town, page.words, page.pointer.seat
    if not seat or seat == town.picks.get(town.me):
        return words.line(f"mafia.tip.{_tip(page)}")
    why = page.pointer.why_not(page.decision)
    parts = [[Span(span.text, "warn") for span in words.phrase(why)]] if why else []
    parts += [[Span(page.notes[seat], "secret")]] if seat in page.notes else []
    parts += facts(town, words, seat)
    return words.line("ui.named", seat=seat) + [
        span for part in parts for span in (Span(" · ", "faint"), *part)
    ]


def _tip(page: MafiaPage) -> str:
    town = page.town
    if town.judges or DEAD in page.channels:
        return "judge" if town.judges else "dead"
    if town.dark:
        return "picked" if town.me in town.picks else "awake" if page.decision else "asleep"
    if town.is_voting:
        return "ballot"
    return "speaking" if page.decision else "free_talk" if page.channels else "listening"
