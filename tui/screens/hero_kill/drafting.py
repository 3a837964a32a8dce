"""The parts of a draft from a shared pool: who has picked what, and the pool itself."""

from collections.abc import Sequence

from shaguan.core.hero_kill.shapes import UNSEEN, DraftShape
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width
from shaguan.tui.panes.bars import cut
from shaguan.tui.panes.lore import facts_of, hero_name, pips
from shaguan.tui.panes.seat import standing
from shaguan.tui.rect import Rect
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import Line, Span, Words

ROSTER_ROWS = 2
_NARROWEST_CELL = 19
_NARROWEST_COLUMN = 11


def paint_roster(
    canvas: Canvas,
    area: Rect,
    words: Words,
    table: TableView,
    board: DraftShape,
    asked: Sequence[int],
) -> None:
    """A column a seat: its number and side, and under that its pick."""
    wide = area.width // len(board["picks"])
    if wide < _NARROWEST_COLUMN:
        _paint_short_roster(canvas, area, words, table, board, asked)
        return
    for place, hero in enumerate(board["picks"]):
        seat = table.seat(place + 1)
        cell = Rect(area.x + place * wide + 1, area.y, wide - 1, ROSTER_ROWS)
        mine = seat["seat"] == table.shape["me"]
        canvas.tint(cell, "lit" if mine else "panel")
        side = standing(words, seat)
        canvas.centre(cell.row(0), [Span(f"{seat['seat']} ", "me" if mine else "soft"), *side])
        if hero in ("", UNSEEN):
            pick = Span(hero or "…" * (seat["seat"] in asked), "gold")
        else:
            pick = Span(clip(hero_name(words, hero), cell.width), "hero")
        canvas.centre(cell.row(1), [pick])


def _paint_short_roster(
    canvas: Canvas,
    area: Rect,
    words: Words,
    table: TableView,
    board: DraftShape,
    asked: Sequence[int],
) -> None:
    """A cell a seat, in which a pick leaves the side only its first letter."""
    columns = -(-len(board["picks"]) // ROSTER_ROWS)
    wide = area.width // columns
    for place, hero in enumerate(board["picks"]):
        seat = table.seat(place + 1)
        cell = Rect(area.x + place % columns * wide + 1, area.y + place // columns, wide - 1, 1)
        mine, line = seat["seat"] == table.shape["me"], standing(words, seat)
        canvas.tint(cell, "lit" if mine else "panel")
        if hero in ("", UNSEEN):
            line.append(Span(hero or "…" * (seat["seat"] in asked), "gold"))
        else:
            side = [Span(text[:1] + " ", ink) for text, ink in line]
            line = [*side, Span(hero_name(words, hero), "hero")]
        canvas.write(
            cell, cut([Span(f"{seat['seat']} ", "me" if mine else "soft"), *line], cell.width)
        )


def pool_columns(area: Rect, heroes: int) -> int:
    return min(area.width // _NARROWEST_CELL, 3 if heroes <= 9 else 4)


def paint_pool(
    canvas: Canvas,
    area: Rect,
    words: Words,
    heroes: Sequence[str],
    picks: Sequence[str],
    focus: int,
) -> None:
    columns = pool_columns(area, len(heroes))
    wide = area.width // columns
    for place, hero in enumerate(heroes):
        cell = Rect(area.x + place % columns * wide, area.y + place // columns, wide, 1)
        facts, taken = facts_of(words, hero), hero in picks
        tail: Line = [Span(words.name("faction_short", facts.faction), facts.faction)]
        tail += pips(facts.hp, facts.hp, 4)
        tail = [Span(f"✓{picks.index(hero) + 1}", "gain")] if taken else tail
        name = clip(hero_name(words, hero), wide - 4 - line_width(tail))
        head = [Span("▶ " if place == focus else "  ", "focus"), Span(name + " ")]
        canvas.write(cell, [*head, *tail], "faint" if taken else "title")
        if place == focus:
            canvas.tint(cell, "lit")
