"""Choosing a hero."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import HEAVY, ROUND, Canvas
from shaguan.tui.cells import clip
from shaguan.tui.panes.browser import Browser, Leaf, paragraphs
from shaguan.tui.panes.lore import (
    HeroFacts,
    facts_of,
    hero_head,
    hero_lines,
    lord_skill,
    pips,
    skill_lines,
    topic_lines,
)
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.gallery import DraftGallery
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span, Words

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_ACROSS = 5
_TILE_ROWS = 7


class Draft:
    def __init__(self, page: HeroKillPage) -> None:
        self._page = page
        self._focus = 0

    @property
    def _offered(self) -> list[str]:
        decision = self._page.decision
        return [item["hero"] for item in decision.question.items] if decision else []

    def hints(self) -> list[str]:
        choosing = ["move", "confirm", "inspect"] if self._offered else []
        return [*choosing, "gallery", "autopilot", "talk", "language", "help"]

    def press(self, key: str) -> None:
        page, offered = self._page, self._offered
        if key in ("g", "/"):
            self._open_gallery()
            return
        if page.decision is None:
            return
        self._focus = min(self._focus, len(offered) - 1)
        if key in ("up", "down") and len(offered) > _ACROSS:
            self._focus = (self._focus + (_ACROSS if key == "down" else -_ACROSS)) % len(offered)
        elif key in ("enter", " "):
            page.decision.take(Pick("item", str(self._focus)))
        elif key == "i":
            page.overlay = Browser("ui.heroes", lambda: [*map(self._leaf, offered)], self._focus)
        elif key in list("12345"):
            self._focus = min(self._focus // _ACROSS * _ACROSS + int(key) - 1, len(offered) - 1)
        else:
            self._focus = step(self._focus, key, len(offered))

    def _leaf(self, hero: str) -> Leaf:
        words = self._page.words
        label = [Span(words.name("hero", hero), "hero")]
        return Leaf(label, partial(hero_lines, words, facts_of(words, hero)))

    def _open_gallery(self) -> None:
        page, decision, offered = self._page, self._page.decision, self._offered
        if decision is None:
            page.open_gallery()
            return
        page.overlay = gallery = DraftGallery(
            offered, lambda hero: decision.take(Pick("item", str(offered.index(hero))))
        )
        gallery.wanted = lambda: page.decision is decision
        gallery.finder.show("offered", offered[min(self._focus, len(offered) - 1)])

    def _facts(self, hero: str) -> HeroFacts:
        """A hero that a player made is known only by its seat."""
        words, table = self._page.words, self._page.table
        for seat in (table.mine, table.seat(1)):
            if seat["hero"] == hero and not words.has(f"hero.{hero}.name"):
                skills = tuple(one for one in seat["skills"] if one != lord_skill(seat["faction"]))
                return HeroFacts(hero, seat["faction"], seat["gender"], seat["max_hp"], skills)
        return facts_of(words, hero)

    def paint(self, canvas: Canvas) -> None:
        page, words, offered = self._page, self._page.words, self._offered
        area = Rect(0, 1, canvas.area.width, canvas.area.height - 3).centred(110, 28)
        mine, lord = page.table.mine, page.table.seat(1)
        if page.seat and mine["role"]:
            canvas.centre(area.row(0), words.line("ui.goal", role=mine["role"]))
        if page.seat and lord is not mine:
            name = page.occupant(1).name
            key = "draft.lord_is" if lord["hero"] else "draft.lord_chooses"
            canvas.centre(
                area.row(1), words.line(key, seat=1, name=name, number=mine["seat"]), "soft"
            )
        tiles, detail = area.below(2).top(_TILE_ROWS), area.below(2 + _TILE_ROWS)
        self._focus = min(self._focus, max(len(offered) - 1, 0))
        shown = offered or [seat["hero"] for seat in (mine, lord) if seat["hero"]][:1]
        first = self._focus // _ACROSS * _ACROSS
        row, wide = shown[first : first + _ACROSS], tiles.width // _ACROSS
        for place, hero in enumerate(row):
            x = tiles.x + (tiles.width - wide * len(row)) // 2 + place * wide
            focused = bool(offered) and first + place == self._focus
            _paint_tile(
                canvas,
                Rect(x, tiles.y, wide, tiles.height),
                words,
                self._facts(hero),
                focused,
                place + 1,
            )
        if not shown:
            inside = canvas.panel(area.below(3).top(16), words.text("help.aim.name")).below(1)
            for number, line in enumerate(paragraphs(topic_lines(words, "aim"), inside.width)):
                canvas.write(inside.row(number), line)
        else:
            hero = shown[self._focus]
            title = words.say("gallery.find_hero", place=self._focus + 1, total=len(shown))
            inside = canvas.panel(detail, title * (len(shown) > _ACROSS))
            leads = mine["role"] == "lord" or (not offered and hero == lord["hero"])
            for number, line in enumerate(_describe(words, self._facts(hero), leads, inside)):
                canvas.write(inside.row(number), line)


def _paint_tile(
    canvas: Canvas, area: Rect, words: Words, hero: HeroFacts, focused: bool, key: int
) -> None:
    faction, hp, skills = hero.faction, hero.hp, hero.skills
    canvas.tint(area, "lit" if focused else "panel")
    canvas.frame(area, "focus" if focused else faction, HEAVY if focused else ROUND)
    inside = area.inset(1, 1)
    lines = [
        [Span(clip(words.name("hero", hero.id), inside.width), "title")],
        [Span(words.name("faction", faction) + " ", faction), *pips(hp, hp)],
        *([[]] * (len(skills) < 3)),
        *([Span(clip(words.name("skill", skill), inside.width), "skill")] for skill in skills),
    ]
    for row, line in enumerate(lines[: inside.height]):
        canvas.centre(inside.row(row), line)
    canvas.centre(area.row(-1), [Span(f" {key} ", "focus" if focused else "faint")])


def _describe(words: Words, hero: HeroFacts, leads: bool, area: Rect) -> list[Line]:
    """With the rulings if they fit, and without if they do not."""
    skills = [*hero.skills, *filter(None, [lord_skill(hero.faction)] * leads)]
    rows: list[Line] = []
    for notes, gap in ((True, True), (False, True), (False, False)):
        body = [hero_head(words, hero)]
        for skill in skills:
            title, text, *rest = skill_lines(words, skill, notes=notes)
            body += [[], title, text, *rest] if gap else [[title[0], Span("  "), *text]]
        if len(rows := paragraphs(body, area.width)) <= area.height:
            break
    if len(rows) > area.height:
        rows[area.height - 1] = [Span(words.text("ui.see_more").strip(), "key")]
    return rows[: area.height]
