"""Making a character: a sex, a faction, and a master of both."""

from collections.abc import Callable
from functools import partial

from shaguan.tui.canvas import Canvas
from shaguan.tui.panes.bars import is_narrow
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.lore import BLANK, facts_of, hero_lines, pips, skill_lines
from shaguan.tui.panes.portrait import HEAD
from shaguan.tui.rect import Rect
from shaguan.tui.screens.campaign.figures import beside_portrait, skill_briefs
from shaguan.tui.screens.campaign.view import View, halves, paint_text
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span

_FACTIONS = ("ruler", "minister", "commoner")
_PAGE = 10


class Maker(View):
    chosen = ""
    """The master that the host has been asked for."""
    _sex = _faction = 0

    def _sexes(self) -> list[str]:
        found = {facts_of(self.words, hero).gender for hero in self.page.career["masters"]}
        return sorted(found, reverse=True)

    def _by_faction(self) -> dict[str, list[str]]:
        """The masters of the chosen sex. A faction without one is left out."""
        heroes = [facts_of(self.words, hero) for hero in self.page.career["masters"]]
        sex = self._sexes()[self._sex]
        found = {
            faction: [one.id for one in heroes if (one.gender, one.faction) == (sex, faction)]
            for faction in _FACTIONS
        }
        return {faction: masters for faction, masters in found.items() if masters}

    def _masters(self) -> list[str]:
        groups = list(self._by_faction().values())
        return groups[self._faction % len(groups)]

    def hints(self) -> list[str]:
        return ["choose", "camp_sex", "camp_faction", "camp_master", "inspect"]

    def act(self, key: str) -> None:
        masters = self._masters()
        if key == "tab":
            self._choose(step(self._sex, key, len(self._sexes())), self._faction)
        elif key in ("left", "right"):
            self._choose(self._sex, step(self._faction, key, len(self._by_faction())))
        elif key in ("pageup", "pagedown"):
            by = _PAGE if key == "pagedown" else -_PAGE
            self.focus = min(max(self.focus + by, 0), len(masters) - 1)
        elif key == "enter":
            self.chosen = masters[self.focus]
            self.page.change("create", self.chosen)
        elif key == "i":
            self.page.overlay = Browser(
                "ui.heroes", lambda: [*map(self._leaf, masters)], self.focus
            )
        else:
            self.focus = step(self.focus, key, len(masters))

    def _leaf(self, hero: str) -> Leaf:
        label = [Span(self.words.name("hero", hero), "hero")]
        return Leaf(label, lambda: hero_lines(self.words, facts_of(self.words, hero)))

    def foot(self) -> Line:
        return self.words.line("campaign.goal_choosing")

    def _choose(self, sex: int, faction: int) -> None:
        self._sex, self._faction, self.focus = sex, faction, 0

    def _paint_kinds(
        self, canvas: Canvas, row: Rect, kinds: list[str], on: int, take: Callable[[int], None]
    ) -> None:
        x = row.x
        for place, kind in enumerate(kinds):
            label, is_on = self.words.text(f"choice.be_{kind}"), place == on % len(kinds)
            text, ink = (f"[{label}]", "title") if is_on else (f" {label} ", "soft")
            end = canvas.put(x, row.y, text, ink, row.right)
            canvas.spot(Rect(x, row.y, end - x, 1), partial(take, place))
            x = end

    def draw(self, canvas: Canvas, area: Rect) -> None:
        words, masters = self.words, self._masters()
        left, right = halves(area, 32, area.height // 2 + 1)
        inside = canvas.panel(left, words.text("camp.making"))
        of_sex = partial(self._choose, faction=self._faction)
        self._paint_kinds(canvas, inside.row(0), self._sexes(), self._sex, of_sex)
        of_faction = partial(self._choose, self._sex)
        self._paint_kinds(canvas, inside.row(1), [*self._by_faction()], self._faction, of_faction)
        if not is_narrow(area):
            canvas.put(inside.x, inside.y + 2, "─" * inside.width, "trim")
        labels = [[Span(words.name("hero", hero), "hero")] for hero in masters]
        self.paint_list(canvas, inside.below(3 - is_narrow(area)), labels)
        hero = masters[self.focus]
        panel = canvas.panel(right, words.say("camp.master", hero=hero))
        if is_narrow(area):
            paint_text(canvas, panel, skill_briefs(words, hero))
        else:
            self._paint_master(canvas, panel, hero)

    def _paint_master(self, canvas: Canvas, area: Rect, hero: str) -> None:
        words, hp, title = self.words, self.page.career["hp"], f"hero.{hero}.title"
        head = [[Span(words.text(title), "gold")], BLANK] * words.has(title)
        head.append([*words.line("camp.own_hp"), *pips(hp, hp)])
        beside = beside_portrait(canvas, area, hero)
        paint_text(canvas, beside, head)
        lines: list[Line] = []
        for skill in facts_of(words, hero).skills:
            lines += [BLANK, *skill_lines(words, skill, notes=False)]
        paint_text(canvas, area.below(len(head) if beside == area else HEAD[1]), lines)
