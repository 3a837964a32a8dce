"""Choosing a hero."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.core.hero_kill.shapes import DraftShape
from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.panes.bars import as_bound, fitted, is_narrow, paint_rows, paint_rule
from shaguan.tui.panes.browser import Browser, paragraphs
from shaguan.tui.panes.lore import (
    HeroFacts,
    facts_of,
    hero_brief,
    hero_head,
    lord_skill,
    portrait_of,
    skill_lines,
)
from shaguan.tui.panes.modes import mode_lines
from shaguan.tui.panes.plate import Plate
from shaguan.tui.panes.portrait import FIGURE
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.gallery import DraftGallery
from shaguan.tui.screens.hero_kill.drafting import (
    ROSTER_ROWS,
    paint_pool,
    paint_roster,
    pool_columns,
)
from shaguan.tui.screens.hero_kill.inspect import hero_leaves
from shaguan.tui.screens.hero_kill.offer import Tile, paint_tile, paint_tile_list, tile_rows
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_ACROSS = 5
_LARGEST = (130, 40)
_NEWS_ROWS, _ROOMY_BOARD = 3, 26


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
        elif key in list("12345")[: (numbered := _ACROSS if across == 1 else across)]:
            self._focus = min(self._focus // numbered * numbered + int(key) - 1, len(offered) - 1)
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
                facts = seat["faction"], seat["gender"], seat["max_hp"]
                return HeroFacts(hero, *facts, skills, tuple(seat.get("portrait", {}).items()))
        return facts_of(words, hero)

    def paint(self, canvas: Canvas) -> None:
        page, words = self._page, self._page.words
        area = Rect(0, 1, canvas.area.width, canvas.area.height - 3).centred(*_LARGEST)
        self._focus = min(self._focus, max(len(self._in_view) - 1, 0))
        board = page.table.shape["draft"]
        area = _paint_heading(canvas, area, page.table.goal(words), "")
        if board:
            self._paint_board(canvas, area, board)
        elif (where := self._whereabouts()) or not is_narrow(area):
            self._paint_offer(canvas, _paint_heading(canvas, area, where, "soft"))
        else:
            self._paint_offer(canvas, area)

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
        cramped = is_narrow(area) and area.height < _ROOMY_BOARD
        pool = area.below(ROSTER_ROWS + (not cramped)).top(-(-len(heroes) // self._across))
        paint_pool(canvas, pool, words, heroes, board["picks"], self._focus)
        wide = pool.width // self._across
        for place in range(len(heroes)):
            row, column = divmod(place, self._across)
            canvas.spot(Rect(pool.x + column * wide, pool.y + row, wide, 1), self._click(place))
        rest = area.below(pool.bottom - area.y)
        # The roster already says who picked what, so on a phone the news gives way to the skills.
        detail = rest.top(rest.height - _NEWS_ROWS * (not cramped) if heroes else 0)
        if heroes:
            self._paint_detail(canvas, detail, heroes[self._focus], "")
        if (news := rest.below(detail.height).inset(2)).height > 1:
            page.log.paint(canvas, news.top(news.height - 1), words)

    def _paint_offer(self, canvas: Canvas, area: Rect) -> None:
        words, shown, narrow = self._page.words, self._in_view, is_narrow(area)
        self._across = 1 if narrow else _ACROSS
        if not shown:
            self._paint_mode(canvas, area)
            return
        first = self._focus // _ACROSS * _ACROSS
        tiles = [self._tile(place) for place in range(first, min(first + _ACROSS, len(shown)))]
        if narrow:
            rows = paint_tile_list(canvas, area, words, tiles, self._focus - first)
        else:
            wide = area.width // _ACROSS
            told = max(self._rows_to_tell(tile.hero, area) for tile in tiles)
            rows = tile_rows(canvas, wide, area.height - told)
            left = area.x + (area.width - wide * len(tiles)) // 2
            for place, tile in enumerate(tiles):
                paint_tile(canvas, Rect(left + place * wide, area.y, wide, rows), words, tile)
        key = "gallery.find_hero" + "_short" * narrow
        count = words.line(key, place=self._focus + 1, total=len(shown))
        title = as_bound(canvas, count) * (len(shown) > _ACROSS)
        # A second portrait is only worth its room if it shows more than the tile's.
        again = rows < FIGURE[1] <= area.height - rows - 2
        self._paint_detail(canvas, area.below(rows), shown[self._focus], title, portrait=again)

    def _tile(self, place: int) -> Tile:
        focused = bool(self._offered) and place == self._focus
        hero, barred = self._facts(self._in_view[place]), bool(self._why_not(place))
        return Tile(hero, place % _ACROSS + 1, focused, barred, self._click(place))

    def _click(self, place: int) -> Action:
        return "enter" if place == self._focus else partial(self.point_at, Pick("item", str(place)))

    def _paint_mode(self, canvas: Canvas, area: Rect) -> None:
        if room := self._page.client.room:
            words = self._page.words
            inside = _box(canvas, area.centred(110, 16), words.text("ui.this_game"))
            paint_rows(canvas, inside, paragraphs(mode_lines(words, room.mode), inside.width))

    def _tellings(self, hero: HeroFacts) -> list[list[Line]]:
        """What the hero does, from the fullest way of saying it to the shortest."""
        words, table = self._page.words, self._page.table
        holder = table.seat(1) if hero.id == table.seat(1)["hero"] else table.mine
        is_second = self._offered and (holder["hero"] or holder["held"])
        leads = holder["role"] == "lord" and not (holder["title"] or is_second)
        skills = [*hero.skills, *filter(None, [lord_skill(hero.faction)] * leads)]
        tellings = []
        for notes, gap in ((True, True), (False, True), (False, False)):
            body = [hero_head(words, hero)]
            for skill in skills:
                title, text, *rest = skill_lines(words, skill, notes=notes)
                body += [[], title, text, *rest] if gap else [[title[0], Span("  "), *text]]
            tellings.append(body)
        return tellings

    def _rows_to_tell(self, hero: HeroFacts, area: Rect) -> int:
        return len(paragraphs(self._tellings(hero)[-1], area.width - 4)) + 2

    def _paint_detail(
        self, canvas: Canvas, area: Rect, hero: str, title: str, *, portrait: bool = True
    ) -> None:
        inside, facts = _box(canvas, area, title), self._facts(hero)
        tellings = self._tellings(facts)
        # The last resort leaves out the line that names the hero.
        for body in (*tellings, tellings[-1][1:]):
            if len(rows := paragraphs(body, inside.width)) <= inside.height:
                break
        else:
            rows[inside.height - 1] = [Span(self._page.words.text("ui.see_more").strip(), "key")]
        if portrait and len(rows) <= inside.height:
            plate = Plate(portrait_of(facts))
            paint_rows(canvas, inside, plate.rows(canvas, inside, body))
            plate.paint(canvas, inside, body)
        else:
            paint_rows(canvas, inside, rows)


def _paint_heading(canvas: Canvas, area: Rect, line: Line, ink: str) -> Rect:
    """Returns what is left of the area."""
    rows = fitted(line, area.width, 2)
    for number, row in enumerate(rows):
        canvas.centre(area.row(number), row, ink)
    return area.below(len(rows))


def _box(canvas: Canvas, area: Rect, title: str) -> Rect:
    """A panel, or only a rule where a frame would cost too much. Returns its inside."""
    if not is_narrow(area):
        return canvas.panel(area, title)
    paint_rule(canvas, area.row(0), title)
    return area.below(1).inset(1)
