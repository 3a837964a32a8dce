"""The end of a game: who was who, and what to do next."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad, width
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import Button, paint_buttons
from shaguan.tui.panes.lore import pips
from shaguan.tui.rect import Rect
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_SETTLING_SECONDS = 0.6
_INKS = {"won": "title", "lost": "seal", "drawn": "soft", "over": "gold"}


class Results:
    def __init__(self, page: HeroKillPage) -> None:
        self._page = page
        self._focus = 0

    def hints(self) -> list[str]:
        return ["move", "confirm", "log", "talk", "quit", "help"]

    def _choices(self) -> dict[str, Callable[[], None]]:
        page, send = self._page, self._page.client.send
        to_room = partial(setattr, page, "dismissed", True)
        leave = partial(send, p.LeaveRoom())
        if page.client.owns_room:
            return {"again": partial(send, p.Start()), "settings": to_room, "leave": leave}
        return {"wait_again": to_room, "leave": leave}

    def press(self, key: str) -> None:
        choices = list(self._choices().values())
        self._focus = step(self._focus, key, len(choices))
        # An Enter meant for the game's last question must not start another.
        if key == "enter" and time.monotonic() > self._page.ended_at + _SETTLING_SECONDS:
            choices[self._focus]()

    def paint(self, canvas: Canvas, winners: list[int]) -> None:
        page, words = self._page, self._page.words
        seats = sorted(page.table.shape["ring"])
        area = Rect(0, 1, canvas.area.width, canvas.area.height - 3).centred(78, 19)
        inside = canvas.panel(area, words.text("results.title"), "gold")
        verdict = "drawn" if not winners else "won" if page.seat in winners else "lost"
        verdict = verdict if page.seat or not winners else "over"
        seal, roll = inside.below(3).top(11).split(18, 2)
        paint_art(canvas, seal.top(9), verdict.replace("over", "won"), _INKS[verdict])
        canvas.centre(seal.row(9), words.line(f"results.{verdict}"), _INKS[verdict])
        latest = page.table.latest
        ending = words.phrase(latest) if latest and latest.key == "log.game_over" else []
        canvas.centre(inside.row(1), ending or words.line("host.game_failed"), "title")
        for row, number in enumerate(seats, (roll.height - len(seats)) // 2):
            canvas.write(roll.row(row), self._roll_line(number, number in winners))
        buttons = [Button(words.text(f"results.{name}")) for name in self._choices()]
        room = sum(width(one.label) + 3 for one in buttons)
        paint_buttons(canvas, inside.row(-2).centred(room, 1), buttons, self._focus % len(buttons))

    def _roll_line(self, number: int, won: bool) -> Line:
        page, words = self._page, self._page.words
        seat, mine = page.table.seat(number), number == page.seat
        name = words.text("ui.you") if mine else page.occupant(number).name
        role = words.name("role", seat["role"]) if seat["role"] else ""
        return [
            Span("★" if won else " ", "title"),
            Span(f"{number:>3} ", "faint"),
            Span(pad(words.name("hero", seat["hero"]), 15), "me" if mine else "hero"),
            Span(pad(role, 10), seat["role"]),
            Span(pad(name, 16) + " ", "person"),
            *(
                pips(seat["hp"], seat["max_hp"])
                if seat["alive"]
                else [Span(words.text("ui.dead"), "faint")]
            ),
        ]
