"""The heroes on offer: a row of tiles with their portraits, or a list on a narrow screen."""

from typing import NamedTuple

from shaguan.tui.canvas import DASHED, HEAVY, ROUND, Action, Canvas
from shaguan.tui.cells import clip, pad, width
from shaguan.tui.panes.lists import paint_choice
from shaguan.tui.panes.lore import HeroFacts, hero_name, pips, portrait_of
from shaguan.tui.panes.portrait import FIGURE, LARGE_HEAD, SMALL_HEAD, paint_portrait
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

LOWEST_TILE = SMALL_HEAD[1] + 2
_SKILL_ROWS, _ROOMY_FOOT = 3, 18


class Tile(NamedTuple):
    hero: HeroFacts
    key: int
    focused: bool
    barred: bool
    click: Action


def tile_rows(canvas: Canvas, wide: int, spare: int) -> int:
    """The tallest that suits this width and takes at most the spare rows."""
    heights = [*range(LOWEST_TILE, LARGE_HEAD[1] + 3), LARGE_HEAD[1] + 2 + _SKILL_ROWS]
    heights += [FIGURE[1] + 2 + _SKILL_ROWS] * (wide >= FIGURE[0] + 2)
    return max((rows for rows in heights if rows <= spare and canvas.pictures), default=LOWEST_TILE)


def paint_tile(canvas: Canvas, area: Rect, words: Words, tile: Tile) -> None:
    hero, inside = tile.hero, area.inset(1, 1)
    canvas.tint(area, "lit" if tile.focused else "panel")
    canvas.frame(
        area,
        "focus" if tile.focused else "border" if tile.barred else hero.faction,
        DASHED if tile.barred else HEAVY if tile.focused else ROUND,
    )
    canvas.spot(area, tile.click)
    key = Span(f" {tile.key} ", "focus" if tile.focused else "faint")
    name = _name(words, hero, inside.width)
    lines = [
        [Span(clip(words.name("skill", skill), inside.width), "skill")] for skill in hero.skills
    ]
    if canvas.pictures:
        told = _SKILL_ROWS * (inside.height > LARGE_HEAD[1])
        picture, inside = inside.top(inside.height - told), inside.below(inside.height - told)
        paint_portrait(canvas, picture, portrait_of(hero), faded=tile.barred)
        gap = " " * (width(name) + 2 <= inside.width)
        canvas.centre(area.row(0), [Span(gap + name + gap, "title")])
        facts = _facts(words, hero, short=inside.width < _ROOMY_FOOT)
        canvas.centre(area.row(-1), [key, *facts, Span(" ")])
    else:
        facts = _facts(words, hero, short=False)
        lines = [[Span(name, "title")], facts, *[[]] * (len(lines) < _SKILL_ROWS), *lines]
        canvas.centre(area.row(-1), [key])
    for row, line in enumerate(lines[: inside.height]):
        canvas.centre(inside.row(row), line)


def paint_tile_list(canvas: Canvas, area: Rect, words: Words, tiles: list[Tile], shown: int) -> int:
    """With the head of one of them beside it. Returns the rows that it took."""
    across, down = SMALL_HEAD if canvas.pictures else (0, 0)
    rows, picture = area.top(max(len(tiles), down)).split(area.width - across)
    for row, tile in enumerate(tiles):
        _paint_row(canvas, rows.row(row), words, tile)
    if canvas.pictures:
        paint_portrait(canvas, picture, portrait_of(tiles[shown].hero))
    return rows.height


def _paint_row(canvas: Canvas, row: Rect, words: Words, tile: Tile) -> None:
    facts = _facts(words, tile.hero, short=True)
    room = row.width - 13
    name = Span(pad(_name(words, tile.hero, room), room + 1), "faint" if tile.barred else "title")
    label = [Span(f"{tile.key} ", "soft"), name, *facts]
    paint_choice(canvas, row, label, tile.focused, tile.click)


def _name(words: Words, hero: HeroFacts, room: int) -> str:
    name = words.name("hero", hero.id)
    return name if width(name) <= room else clip(hero_name(words, hero.id), room)


def _facts(words: Words, hero: HeroFacts, *, short: bool) -> Line:
    faction = words.name("faction_short" if short else "faction", hero.faction)
    return [Span(faction + " ", hero.faction), *pips(hero.hp, hero.hp, 5)]
