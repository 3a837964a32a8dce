"""Laying out the Mafia screen, by day or by night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.mafia.shapes import DEAD
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, width, wrap
from shaguan.tui.panes.bars import (
    above_notice,
    fitted,
    is_narrow,
    paint_header,
    paint_rows,
    paint_rule,
)
from shaguan.tui.rect import Rect
from shaguan.tui.screens.mafia.ledger import facts
from shaguan.tui.screens.mafia.ring import Ring, UprightRing
from shaguan.tui.screens.mafia.side import ballot_title, paint_side, secrets_line
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.mafia.page import MafiaPage

_WIDEST = 170
_NOTICE_ROWS = 3
_SIDE_COLUMNS = (22, 46)


def paint_board(page: MafiaPage, canvas: Canvas) -> None:
    area, dark = canvas.area, page.town.dark
    _paint_header(page, canvas)
    if page.winners is not None:
        latest = page.history.last(1)[0]
        legend = page.words.line("results.legend_mafia")
        talk = legend if latest.key.startswith("log.") else page.words.phrase(latest)
        notice = fitted(page.toast_line() or talk, area.width - 2, _NOTICE_ROWS)
        room = above_notice(area, notice)
        page.results.paint(canvas, room, page.winners)
        paint_rows(canvas, area.below(room.bottom).inset(1), notice)
        return
    narrow = page.pointer.upright = is_narrow(area)
    asked = len(page.prompt_rows(area.width, _time_of_day(page)))
    said = page.toast_line() or _detail(page)
    foot = 2
    if narrow:
        needed = len(wrap(said, area.width - 2)) if page.client.toast else 1
        foot = max(3 + (area.height >= 28), asked + needed)
    body = Rect(0, 1, area.width, area.height - 2 - foot)
    ring = (UprightRing if narrow else Ring)(page, body.centred(_WIDEST, body.height))
    (_paint_stacked if narrow else _paint_round_the_talk)(page, canvas, body, ring)
    if dark:
        canvas.tint(area.row(0), "night_sky")
    places = {seat: ring.place(seat) for seat in page.town.seats}
    page.motion.paint(canvas, page.words, places, asked=page.decision is not None)
    rows = fitted(said, area.width - 2, max(foot - asked, 0))
    paint_rows(canvas, area.below(body.bottom).inset(1), rows, "soft")
    page.paint_prompt(canvas, area.row(-2), _time_of_day(page))


def _paint_stacked(page: MafiaPage, canvas: Canvas, body: Rect, ring: Ring) -> None:
    town, words, rest = page.town, page.words, ring.table
    secrets = fitted(secrets_line(town, words), rest.width - 2, max(rest.height // 3, 2))
    talk = rest.below(len(secrets) + 1)
    page.log.paint(canvas, talk.inset(1), words)
    canvas.tint(canvas.area.inset(0, 1), "night" if town.dark else "table")
    canvas.tint(talk, "night" if town.dark else "panel")
    ring.paint(canvas)
    paint_rows(canvas, rest.inset(1), secrets)
    title = ballot_title(town, words) * bool(town.view["ballot"] and not town.dark)
    paint_rule(canvas, rest.row(len(secrets)), title, "star" if town.dark else "trim")


def _paint_round_the_talk(page: MafiaPage, canvas: Canvas, body: Rect, ring: Ring) -> None:
    dark = page.town.dark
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
        canvas.tint(side.inset(-1), "night_sky")
    ring.paint(canvas)
    for y in range(side.y, side.bottom):
        canvas.put(side.x - 2, y, "│", "star" if dark else "border")
    paint_side(canvas, side, page.town, page.words)


def _time_of_day(page: MafiaPage) -> Line:
    return page.words.line("mafia.night" if page.town.dark else "mafia.day", **page.view)


def _paint_header(page: MafiaPage, canvas: Canvas) -> None:
    words, title = page.words, page.title()
    when = "".join(span.text for span in _time_of_day(page))
    room = canvas.area.width - width(words.text("ui.name") + title + when) - 6
    counts = words.line("mafia.counts", **page.view["counts"])
    if line_width(counts) > room:
        counts = words.line("mafia.counts_short", **page.view["counts"])
    short = words.say("mafia.night" if page.town.dark else "mafia.day", day=page.town.day)
    paint_header(canvas, words, title, counts, when, short)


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
