"""Choosing a hero."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.core.hero_kill.shapes import DraftShape
from shaguan.tui.canvas import DASHED, HEAVY, ROUND, Canvas
from shaguan.tui.cells import clip
from shaguan.tui.panes.browser import Browser, paragraphs
from shaguan.tui.panes.lore import (
    HeroFacts,
    facts_of,
    hero_brief,
    hero_head,
    lord_skill,
    pips,
    skill_lines,
)
from shaguan.tui.panes.modes import mode_lines
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.gallery import DraftGallery
from shaguan.tui.screens.hero_kill.drafting import (
    ROSTER_ROWS,
    paint_pool,
    paint_roster,
    pool_columns,
)
from shaguan.tui.screens.hero_kill.inspect import hero_leaves
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span, Words

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_ACROSS = 5
_TILE_ROWS = 7
_NEWS_ROWS = 3


class Draft:
    def __init__(self, page: HeroKillPage) -> None:
        self._page = page
        self._focus = 0
        self._across = _ACROSS

    @property
    def _offered(self) -> list[str]:
        decision = self._page.decision
        is_asked = decision and decision.question.form == "hero"
        return [item["hero"] for item in decision.question.items] if decision and is_asked else []

    @property
    def _in_view(self) -> list[str]:
        """The offer; or while waiting, a shared pool, one's own hero or the lord's."""
        table = self._page.table
        if board := table.shape["draft"]:
            return self._offered or board["pool"]
        known = (table.mine["hero"], *table.mine["held"], table.seat(1)["hero"])
        return self._offered or [*filter(None, known)][:1]

    def _why_not(self, place: int) -> Phrase | None:
        decision = self._page.decision
        entry = decision.entries.get(Pick("item", str(place))) if decision else None
        return entry.why_not if entry else None

    def hints(self) -> list[str]:
        choosing = ["move", *["confirm"] * bool(self._offered), "inspect"] * (
            len(self._in_view) > 1
        )
        choosing = choosing or ["confirm"] * bool(self._offered)
        choosing += self._page.coach_keys * bool(self._offered)
        return [*choosing, "gallery", "autopilot", "talk", "language", "help"]

    def point_at(self, pick: Pick) -> None:
        if pick.kind == "item":
            self._focus = int(pick.value)

    def press(self, key: str) -> None:
        page, offered, across = self._page, self._in_view, self._across
        if key in ("g", "/"):
            self._open_gallery()
            return
        if not offered:
            return
        self._focus = min(self._focus, len(offered) - 1)
        if key in ("up", "down") and len(offered) > across:
            self._focus = (self._focus + (across if key == "down" else -across)) % len(offered)
        elif key in ("enter", " ") and (why := self._why_not(self._focus)):
            page.client.show_toast(why)
        elif key in ("enter", " ") and page.decision:
            page.decision.take(Pick("item", str(self._focus)))
        elif key == "i":
            page.overlay = Browser(
                "ui.heroes", lambda: hero_leaves(page.words, offered), self._focus
            )
        elif key in list("12345")[:across]:
            self._focus = min(self._focus // across * across + int(key) - 1, len(offered) - 1)
        else:
            self._focus = step(self._focus, key, len(offered))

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
        page, words = self._page, self._page.words
        area = Rect(0, 1, canvas.area.width, canvas.area.height - 3).centred(110, 28)
        canvas.centre(area.row(0), page.table.goal(words))
        self._focus = min(self._focus, max(len(self._in_view) - 1, 0))
        board = page.table.shape["draft"]
        if board:
            self._paint_board(canvas, area.below(1), board)
        else:
            canvas.centre(area.row(1), self._whereabouts(), "soft")
            self._paint_offer(canvas, area.below(2))

    def _whereabouts(self) -> Line:
        page, words = self._page, self._page.words
        mine, lord = page.table.mine, page.table.seat(1)
        if mine["hero"] or mine["held"]:
            return hero_brief(words, mine["hero"] or mine["held"][0])
        if not page.seat or lord is mine or lord["role"] != "lord":
            return []
        key = "draft.lord_is" if lord["hero"] or lord["veiled"] else "draft.lord_chooses"
        title = lord["title"][0] if lord["title"] else phrase("role.lord")
        return words.line(key, seat=1, title=title, name=page.occupant(1).name, number=page.seat)

    def _paint_board(self, canvas: Canvas, area: Rect, board: DraftShape) -> None:
        page, words, heroes = self._page, self._page.words, self._in_view
        asked = page.waiting.seats if page.waiting else []
        paint_roster(canvas, area, words, page.table, board, asked)
        self._across = pool_columns(area, len(heroes))
        pool = area.below(ROSTER_ROWS + 1).top(-(-len(heroes) // self._across))
        paint_pool(canvas, pool, words, heroes, board["picks"], self._focus)
        rest = area.below(pool.bottom - area.y)
        detail = rest.top(rest.height - _NEWS_ROWS if heroes else 0)
        if heroes:
            self._paint_detail(canvas, detail, heroes[self._focus], "")
        news = rest.below(detail.height).inset(2)
        page.log.paint(canvas, news.top(news.height - 1), words)

    def _paint_offer(self, canvas: Canvas, area: Rect) -> None:
        words, offered, shown = self._page.words, self._offered, self._in_view
        tiles, self._across = area.top(_TILE_ROWS), _ACROSS
        first = self._focus // _ACROSS * _ACROSS
        row, wide = shown[first : first + _ACROSS], tiles.width // _ACROSS
        for place, hero in enumerate(row):
            x = tiles.x + (tiles.width - wide * len(row)) // 2 + place * wide
            focused = bool(offered) and first + place == self._focus
            tile = Rect(x, tiles.y, wide, tiles.height)
            barred = bool(self._why_not(first + place))
            _paint_tile(canvas, tile, words, self._facts(hero), focused, barred, place + 1)
        if shown:
            title = words.say("gallery.find_hero", place=self._focus + 1, total=len(shown))
            title *= len(shown) > _ACROSS
            self._paint_detail(canvas, area.below(_TILE_ROWS), shown[self._focus], title)
        elif room := self._page.client.room:
            inside = canvas.panel(area.below(1).top(16), words.text("ui.this_game"))
            rows = paragraphs(mode_lines(words, room.mode), inside.width)
            for number, line in enumerate(rows[: inside.height]):
                canvas.write(inside.row(number), line)

    def _paint_detail(self, canvas: Canvas, area: Rect, hero: str, title: str) -> None:
        table, inside = self._page.table, canvas.panel(area, title)
        holder = table.seat(1) if hero == table.seat(1)["hero"] else table.mine
        is_second = self._offered and (holder["hero"] or holder["held"])
        leads = holder["role"] == "lord" and not (holder["title"] or is_second)
        for number, line in enumerate(
            _describe(self._page.words, self._facts(hero), leads, inside)
        ):
            canvas.write(inside.row(number), line)


def _paint_tile(
    canvas: Canvas, area: Rect, words: Words, hero: HeroFacts, focused: bool, barred: bool, key: int
) -> None:
    faction, hp, skills = hero.faction, hero.hp, hero.skills
    canvas.tint(area, "lit" if focused else "panel")
    canvas.frame(
        area,
        "focus" if focused else "border" if barred else faction,
        DASHED if barred else HEAVY if focused else ROUND,
    )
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
