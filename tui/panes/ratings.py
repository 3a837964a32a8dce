"""The lab's figures in words and bars, for the gallery and the command alike."""

from collections.abc import Iterable, Sequence

from shaguan.core.lab.ratings import OVERALL, Rating, Sheet, shown_sheets
from shaguan.tui.cells import clip, pad, width
from shaguan.tui.words import Line, Span, Words

_ROLE_CELLS, _EDGE_CELLS, _INTERVAL_CELLS, _GAMES_CELLS = 10, 5, 12, 7


def points(share: float, digits: int = 0) -> str:
    """In percentage points, with a sign unless it rounds to nothing."""
    value = round(share * 100, digits)
    return f"{value:+.{digits}f}" if value else f"{0:.{digits}f}"


def verdict(rating: Rating) -> str:
    """An ink: only what the interval bears out is coloured."""
    return "gain" if rating.low > 0 else "loss" if rating.high < 0 else ""


def right(text: str, room: int) -> str:
    text = clip(text, room)
    return " " * (room - width(text)) + text


def role_name(words: Words, role: str, short: bool = False) -> str:
    """A mode with no roles rates by team, faction or seat."""
    if role == OVERALL:
        return words.text("lab.overall")
    kinds = (*["role_short"] * (short and words.language == "en"), "role", "team", "faction")
    return next((words.name(kind, role) for kind in kinds if words.has(f"{kind}.{role}")), role)


def interval(words: Words, rating: Rating) -> str:
    return words.say("lab.range", low=points(rating.low), high=points(rating.high))


def bar(rating: Rating, reach: float, room: int) -> Line:
    """The interval as a line and the figure as a dot, on an axis from -reach to +reach."""
    half = (room - 1) // 2
    low, dot, high = (
        half + round(share / reach * half) for share in (rating.low, rating.edge, rating.high)
    )
    ink = verdict(rating)
    line = [Span("─" if low <= x <= high else " ", ink or "faint") for x in range(2 * half + 1)]
    line[half] = Span("│", "border")
    if dot < 0:
        line[0] = Span("◀", ink)
    elif dot > 2 * half:
        line[-1] = Span("▶", ink)
    else:
        line[dot] = Span("●", ink)
    return [*line, Span(" " * (room - len(line)))]


def setting_of(words: Words, sheet: Sheet) -> str:
    bots = "/".join(words.name("level", level) for level in sheet.bots)
    games = f"{sheet.games:,}"
    return words.say("lab.setting", mode=sheet.mode, players=sheet.players, bots=bots, games=games)


def hero_ratings(words: Words, hero: str) -> list[Line]:
    """A table a mode, after a blank line. Nothing for a hero that has not been rated."""
    lines: list[Line] = []
    for sheet in shown_sheets():
        if ratings := sheet.by_hero.get(hero):
            title = words.say("lab.rated_in", mode=sheet.mode, players=sheet.players, own=sheet.own)
            lines += [[], [Span(title, "gold")], *_table(words, ratings.values())]
    return [[], [Span(words.text("lab.key_to_table"), "soft")], *lines] if lines else []


def _table(words: Words, ratings: Iterable[Rating]) -> Iterable[Line]:
    def row(cells: Sequence[str], inks: Sequence[str]) -> Line:
        rooms = (_EDGE_CELLS, _INTERVAL_CELLS + 2, _GAMES_CELLS)
        fitted = [pad(cells[0], _ROLE_CELLS), *map(right, cells[1:], rooms)]
        return [*map(Span, fitted, inks)]

    yield row(
        ["", words.text("lab.edge"), words.text("lab.interval"), words.text("column.games")],
        ["faint"] * 4,
    )
    for one in ratings:
        cells = [role_name(words, one.role), points(one.edge), interval(words, one), str(one.games)]
        yield row(cells, ["bright" if one.role == OVERALL else "", verdict(one), "soft", "soft"])
