"""What the lab prints."""

from collections.abc import Iterable, Sequence
from math import ceil

from shaguan.core.lab.ratings import OVERALL, Rating, Sheet
from shaguan.tui.cells import line_width, pad, width, wrap
from shaguan.tui.panes.ratings import bar, interval, points, right, role_name, setting_of, verdict
from shaguan.tui.words import Line, Span, Words

_LONGEST_NAME, _NARROWEST_BAR, _WIDEST_BAR = 16, 11, 61
_MOST_ROLE_COLUMNS = 4
_STEP = 0.05

Column = list[Span]
"""Its heading, and then a cell for each row."""


def ranking(words: Words, sheet: Sheet, role: str, across: int) -> list[Line]:
    """Every hero, the strongest first."""
    ratings = sheet.ranked(role)
    usual = [f"{role_name(words, one)} {rate:.0%}" for one, rate in sheet.usual.items()]
    head = [
        [Span(words.say("lab.ranking", role=role != OVERALL and role_name(words, role)), "title")],
        [Span(setting_of(words, sheet))],
        [Span(words.say("lab.usual", rates=words.text("gallery.comma").join(usual)))],
    ]
    if not ratings:
        return _page(across, head, [words.line("lab.nothing")], [])
    names = [words.name("hero", one.hero) for one in ratings]
    places = _column("", (Span(str(place), "faint") for place in range(1, len(ratings) + 1)))
    labels = _labels(words.text("column.hero"), names)
    labels = [Span(f"{a.text[1:]} {b.text}") for a, b in zip(places, labels, strict=True)]
    by_role = role == OVERALL and 1 < len(sheet.usual) <= _MOST_ROLE_COLUMNS
    extra = _role_columns(words, sheet, ratings) if by_role else _counts(words, ratings)
    chart = _chart(words, ratings, labels, extra, across)
    games = sum(one.games for one in ratings) // len(ratings)
    notes = [words.line("lab.key_to_chart", games=games), words.line("lab.chance")]
    return _page(across, head, chart, [*notes, *[words.line("lab.key_to_roles")] * by_role])


def study(words: Words, sheet: Sheet, subjects: Sequence[str], across: int) -> list[Line]:
    """One hero by role, against a second or against heroes from the pool."""
    ratings, names = sheet.ratings, dict(zip(("hero", "rival"), subjects, strict=False))
    head = [[Span(words.say("lab.study", **names), "title")], [Span(setting_of(words, sheet))]]
    labels = _labels(words.text("column.role"), [role_name(words, one.role) for one in ratings])
    rate, games = _counts(words, ratings)
    others = _column(words.text("lab.other"), (Span(f"{one.baseline:.1%}") for one in ratings))
    chart = _chart(words, ratings, labels, [rate, others, games], across)
    found = words.line(f"lab.found.{verdict(ratings[0]) or 'neither'}", **names)
    return _page(across, head, chart, [found, words.line("lab.key_to_study", **names)])


def _page(across: int, head: list[Line], chart: list[Line], notes: list[Line]) -> list[Line]:
    above, below = ([row for line in part for row in wrap(line, across)] for part in (head, notes))
    return [*above, [], *chart, [], *below]


def _chart(
    words: Words, ratings: Sequence[Rating], labels: Column, extra: Sequence[Column], across: int
) -> list[Line]:
    edges = (Span(points(one.edge, 1), verdict(one)) for one in ratings)
    columns = [
        _column(words.text("lab.edge"), edges),
        _column("95%", (Span(interval(words, one)) for one in ratings)),
        *extra,
    ]
    room = across - 2 - line_width(column[0] for column in (labels, *columns))
    room = max(min(room, _WIDEST_BAR), _NARROWEST_BAR)
    room -= 1 - room % 2
    # A few wild intervals must not squeeze all the others into the middle.
    ends = sorted(max(-one.low, one.high) for one in ratings)
    reach = max(ceil(ends[len(ends) * 9 // 10] / _STEP), 1) * _STEP
    axis = pad(points(-reach), room // 2) + "0" + right(points(reach), room // 2)
    bars = [[Span(axis, "faint")], *(bar(one, reach, room) for one in ratings)]
    return [
        [label, Span(" "), *drawn, *cells]
        for label, drawn, *cells in zip(labels, bars, *columns, strict=True)
    ]


def _labels(heading: str, names: Sequence[str]) -> Column:
    room = min(max(map(width, (heading, *names))), _LONGEST_NAME)
    return [Span(pad(name, room)) for name in (heading, *names)]


def _column(heading: str, cells: Iterable[Span]) -> Column:
    column = [Span(heading, "faint"), *cells]
    room = 1 + max(width(cell.text) for cell in column)
    return [Span(right(text, room), ink) for text, ink in column]


def _counts(words: Words, ratings: Sequence[Rating]) -> list[Column]:
    return [
        _column(" " + words.text("lab.wins"), (Span(f" {one.rate:.1%}") for one in ratings)),
        _column(" " + words.text("column.games"), (Span(str(one.games)) for one in ratings)),
    ]


def _role_columns(words: Words, sheet: Sheet, ratings: Sequence[Rating]) -> list[Column]:
    def cell(rating: Rating | None) -> Span:
        if rating is None:
            return Span("· ", "faint")
        ink = verdict(rating)
        return Span(points(rating.edge) + ("*" if ink else " "), ink or "faint")

    return [
        _column(
            role_name(words, role, short=True),
            (cell(sheet.by_hero[one.hero].get(role)) for one in ratings),
        )
        for role in sheet.usual
    ]
