"""The end of a game: who was who, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, pad
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.lore import hero_name, pips
from shaguan.tui.panes.seat import seat_name, standing
from shaguan.tui.rect import Rect
from shaguan.tui.screens.afterwards import Afterwards
from shaguan.tui.words import Line, Span, plain

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage


class Results(Afterwards):
    _page: HeroKillPage

    def paint(self, canvas: Canvas, winners: list[int]) -> None:
        page, words = self._page, self._page.words
        seats = sorted(page.table.shape["ring"])
        area = Rect(0, 1, canvas.area.width, canvas.area.height - 3).centred(78, 19)
        inside = canvas.panel(area, words.text("results.title"), "gold")
        seal, roll = inside.below(3).top(11).split(18, 2)
        verdict, ink = self.verdict(winners, took_part=bool(page.seat))
        paint_art(canvas, seal.top(9), verdict.replace("over", "won"), ink)
        canvas.centre(seal.row(9), words.line(f"results.{verdict}"), ink)
        latest = page.table.latest
        ending = words.phrase(latest) if latest and latest.key == "log.game_over" else []
        canvas.centre(inside.row(1), ending or words.line("host.game_failed"), "title")
        for row, number in enumerate(seats, (roll.height - len(seats)) // 2):
            canvas.write(roll.row(row), self._roll_line(number, number in winners))
        self.paint_choices(canvas, inside.row(-2))

    def _roll_line(self, number: int, won: bool) -> Line:
        page, words = self._page, self._page.words
        seat, mine = page.table.seat(number), number == page.seat
        name = words.text("ui.you") if mine else page.occupant(number).name
        role = [*standing(words, seat), Span("")][0]
        result = plain(words.phrase(Phrase(*seat["result"]))) if seat["result"] else ""
        heroes = [hero_name(words, hero) for hero in (seat["hero"], seat["second"]) if hero]
        wide = 24 if len(heroes) > 1 else 15
        return [
            Span("★" if won else " ", "title"),
            Span(f"{number:>3} ", "faint"),
            Span(
                pad(clip("+".join(heroes) or seat_name(words, seat), wide - 1), wide),
                "me" if mine else "hero",
            ),
            Span(pad(role.text, 10), role.ink),
            Span(pad(name, 31 - wide - 7 * bool(result)) + " ", "person"),
            Span(pad(result, 7) * bool(result), "gold"),
            *(
                pips(seat["hp"], seat["max_hp"])
                if seat["alive"]
                else [Span(words.text("ui.dead"), "faint")]
            ),
        ]
