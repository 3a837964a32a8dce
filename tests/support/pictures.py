"""Draws the manual's pictures from the real app: `python tests/support/pictures.py`."""

import asyncio
import re
import sys
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.net import protocol as p
from support.people import at_terminal, quick_host

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDTH, HEIGHT = 9, 18
FONT = "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'"
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "█": (0, 1)}
"""Drawn as shapes, since fonts leave gaps between them: the top and the height."""


def _box(x, y, across, down, colour):
    place = (
        f"x='{x * WIDTH}' y='{y * HEIGHT:g}' width='{across * WIDTH}' height='{down * HEIGHT:g}'"
    )
    return f"<rect {place} fill='#{colour}'/>"


def _row(y, cells):
    for ground, run in groupby(cells, lambda cell: cell[1].bg):
        columns = [x for x, _ in run]
        yield _box(columns[0], y, len(columns), 1, ground)
    for x, cell in cells:
        if cell.data in BLOCKS:
            top, height = BLOCKS[cell.data]
            yield _box(x, y + top, 1, height, cell.fg)
    # Word by word, for a viewer that heeds only the first of several x.
    letters = [(x, cell) for x, cell in cells if cell.data]
    for ink, run in groupby(letters, lambda one: one[1].data not in " ▀▄█" and one[1].fg):
        columns, text = zip(*run, strict=True)
        if ink:
            place = f"x='{' '.join(str(x * WIDTH) for x in columns)}' y='{y * HEIGHT + 14}'"
            yield f"<text {place} fill='#{ink}'>{escape(''.join(one.data for one in text))}</text>"


def save(reader, name):
    screen, rows = reader.screen, len(reader.rows)
    cells = [[(x, screen.buffer[y][x]) for x in range(screen.columns)] for y in range(rows)]
    size = (
        f"viewBox='0 0 {screen.columns * WIDTH} {rows * HEIGHT}' width='{screen.columns * WIDTH}'"
    )
    head = f"<svg xmlns='http://www.w3.org/2000/svg' {size} {FONT} shape-rendering='crispEdges'>"
    body = ("".join(_row(y, row)) for y, row in enumerate(cells))
    (FOLDER / f"{name}.svg").write_text("\n".join([head, *body, "</svg>\n"]), "utf-8")


async def until_asked(reader):
    await reader.until(lambda: reader.rows[-2].startswith(" ▶"))
    await asyncio.sleep(3)


async def table(name, size, locale, own_turn):
    """In the second round, after following the coach."""
    opening = p.PlayAlone("identity", hero="guan_yu", seed=3)
    async with at_terminal(quick_host(), opening=opening, size=size, locale=locale) as ada:
        for _ in range(40):
            await asyncio.sleep(0.6)
            if own_turn in ada.text and re.search(r"round 2|r2|第 2 轮", ada.rows[0]):
                await asyncio.sleep(0.6)
                return save(ada, name)
            await ada.press("h", "enter")
        raise SystemExit(f"that seed no longer leads to a second turn:\n{ada.text}")


async def mafia(name, locale, second_day):
    opening = p.PlayAlone("mafia", seed=5)
    async with at_terminal(quick_host(), opening=opening, locale=locale) as ada:
        await ada.plays_until(second_day)
        await until_asked(ada)
        save(ada, name)


async def gallery():
    async with at_terminal(quick_host(), size=(120, 36)) as ada:
        await ada.sees("Lobby")
        await ada.press("g", "zhuge liang")
        await asyncio.sleep(1)
        save(ada, "gallery")


async def main():
    FOLDER.mkdir(exist_ok=True)
    await asyncio.gather(
        table("table", (120, 36), "en", "Your move"),
        table("table.zh", (120, 36), "zh", "出牌阶段："),
        table("phone", (40, 20), "en", "Your move"),
        mafia("mafia", "en", "Day 2"),
        mafia("mafia.zh", "zh", "第 2 天"),
        gallery(),
    )


if __name__ == "__main__":
    asyncio.run(main())
