"""The first page of a record: all of it at a glance."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from shaguan.core.records.shapes import ALL, HEADINGS, PastGame, Total
from shaguan.net import protocol as p
from shaguan.tui.cells import pad, width, wrap
from shaguan.tui.panes.honours import honour_names, listed, sums
from shaguan.tui.screens.records.cells import RESULT_INKS, bar, share, subject
from shaguan.tui.words import Line, Span, Words

_LONGEST_BAR, _BESIDE_A_BAR, _NEWEST = 23, 24, 3
_MARKS = {"won": "★", "lost": "✗", "drawn": "○"}


def overview(words: Words, record: p.Record, games: Sequence[PastGame], room: int) -> list[Line]:
    """Empty before the first game."""
    total = next((one for one in record.totals if one.heading == ALL), None)
    if total is None:
        return []
    facts = list(_facts(words, record, total, games, min(room - _BESIDE_A_BAR, _LONGEST_BAR)))
    indent = max(width(label) for label, _ in facts) + 2
    lines = [*wrap(words.line("records.summary", **vars(total)), room), []]
    for label, line in facts:
        lines += wrap([Span(pad(label, indent), "gold"), *line], room, indent) if line else [[]]
    return [*lines, [], *wrap(sums(words, total.counters), room)]


def _facts(
    words: Words, record: p.Record, total: Total, games: Sequence[PastGame], cells: int
) -> Iterator[tuple[str, Line]]:
    rate = [*bar(total.wins, total.games, cells), Span(" "), share(total.wins, total.games)]
    yield words.text("records.share"), rate
    marks = [Span(_MARKS.get(one.result, ""), RESULT_INKS.get(one.result, "")) for one in games]
    yield (
        words.text("records.form"),
        [span for mark in marks[: (cells + 1) // 2] for span in (mark, Span(" "))],
    )
    for own in record.standings:
        yield words.name("records.game", own.game), words.line("records.rank", **vars(own))
    yield "", []
    for heading in HEADINGS:
        if most := next((one for one in record.totals if one.heading == heading), None):
            won = Span(words.say("records.won_of", **vars(most)), "soft")
            line = listed([subject(words, heading, most.key), [won]])
            yield words.text(f"records.favourite.{heading}"), line
    yield "", []
    earned = sorted((one for one in record.honours if one.times), key=attrgetter("first"))
    count = words.say("records.earned", number=len(earned), of=len(record.honours))
    progress = bar(len(earned), len(record.honours), cells, "title")
    yield words.text("records.tab.honours"), [*progress, Span(f" {count}", "bright")]
    if earned:
        newest = (one.id for one in earned[: -_NEWEST - 1 : -1])
        yield words.text("records.newest"), honour_names(words, newest)
