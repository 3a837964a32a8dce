"""What the table says about whatever the cursor is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.tui.panes.lore import brief, card_lines, facts_of, hero_brief, hero_lines, skill_lines
from shaguan.tui.panes.seat import all_belongings, standing
from shaguan.tui.screens.decision import DECLINE
from shaguan.tui.screens.hero_kill.inspect import seat_lines, seat_summary
from shaguan.tui.screens.hero_kill.spots import Spots, Zone
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage


class Focus:
    """Lives for one painting."""

    def __init__(self, page: HeroKillPage, spots: Spots, *, cramped: bool) -> None:
        self._page = page
        self._spots = spots
        self._cramped = cramped
        self._table = page.table
        self._cursor = page.cursor
        self._decision = page.decision
        self._words = page.words

    def description(self) -> Line:
        words, spots, cursor, decision = self._words, self._spots, self._cursor, self._decision
        if self._page.arrangement:
            return brief(words, "card", self._page.arrangement.label.partition(" ")[0])
        if not cursor.shown:
            mine = self._table.mine
            if not self._page.seat:
                return words.line("ui.watching")
            is_out = not (mine["alive"] or mine["badges"])
            return words.line("ui.goal_dead") if is_out else self._table.goal(words)
        if decision and decision.only_declines and cursor.pick(spots) == DECLINE:
            return words.line(
                "ui.all_done" if decision.question.form == "play" else "ui.nothing_fits"
            )
        line: Line = []
        if cursor.zone is Zone.SEATS:
            line = self._about_seat(spots.seats[cursor.index])
        elif cursor.zone is Zone.BUTTONS and (hero := spots.buttons[cursor.index].hero):
            line = hero_brief(words, hero)
        elif cursor.zone is Zone.BUTTONS:
            skill = spots.buttons[cursor.index].skill or self._offered_skill()
            line = brief(words, "skill", skill) if skill else []
        else:
            spot = spots.cards(cursor.zone)[cursor.index]
            line = brief(words, "card", spot.kind) if spot.kind else words.line("ui.face_down_card")
            if spot.holder:
                line = [*words.line("ui.named", seat=spot.holder), Span(" · ", "faint"), *line]
        pick = cursor.pick(spots)
        entry = decision.entries.get(pick) if decision and pick else None
        if entry and entry.via:
            return [*line[:1], Span("  → "), *brief(words, "skill", entry.via)]
        if entry and entry.why_not:
            reason = [Span(span.text, "warn") for span in words.phrase(entry.why_not)]
            return [*line[:1], Span("  ✗ ", "warn"), *reason]
        return line

    def _about_seat(self, number: int) -> Line:
        """A small seat cuts short what it holds, so that comes before its skills."""
        words, seat = self._words, self._table.seat(number)
        name, *rest = seat_summary(words, seat)
        if not self._cramped:
            return [name, *rest]
        player = Span(self._page.occupant(number).name or self._page.bot_name(number), "person")
        faction = Span(
            words.name("faction", seat["faction"]) * bool(seat["faction"]), seat["faction"]
        )
        facts = [player, faction, *standing(words, seat), *all_belongings(words, seat)]
        return [name, *(Span(f" {text}", ink) for text, ink in facts if text), *rest]

    def _offered_skill(self) -> str:
        return str(self._decision.prompt.args.get("skill", "")) if self._decision else ""

    def detail(self) -> list[Line]:
        words, spots, cursor = self._words, self._spots, self._cursor
        if cursor.at(Zone.SEATS) is not None:
            return seat_lines(words, self._table.seat(spots.seats[cursor.index]), notes=False)
        if cursor.at(Zone.BUTTONS) is not None:
            if hero := spots.buttons[cursor.index].hero:
                return hero_lines(words, facts_of(words, hero))
            if skill := spots.buttons[cursor.index].skill or self._offered_skill():
                return skill_lines(words, skill)
        elif cursor.shown and (kind := spots.cards(cursor.zone)[cursor.index].kind):
            return card_lines(words, kind)
        return seat_lines(words, self._table.mine, notes=False)
