"""The record's lists. Each gives its columns, and says more of the entry in focus."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from shaguan.core.records.shapes import HEADINGS, Honour, PastGame, Standing, Total
from shaguan.tui.panes.grid import Column, numbers
from shaguan.tui.panes.honours import change, honour_names, listed, medals, sums
from shaguan.tui.screens.records.cells import bar, outcome, share, subject, when
from shaguan.tui.words import Line, Span, Words

T = TypeVar("T")
_BAR = 12


class Listing(Generic[T]):
    detail_rows = 2
    if_empty = "records.empty"

    def __init__(self) -> None:
        self.entries: Sequence[T] = ()
        self.focus = 0

    def columns(self, words: Words, shown: Sequence[T]) -> list[Column]:
        raise NotImplementedError

    def detail(self, words: Words, entry: T) -> list[Line]:
        raise NotImplementedError


class Totals(Listing[Total]):
    def columns(self, words: Words, shown: Sequence[Total]) -> list[Column]:
        names = [subject(words, one.heading, one.key) for one in shown]
        return [
            Column(words.text(f"column.{shown[0].heading}").capitalize(), names, least=10),
            numbers(words.text("records.games"), [one.games for one in shown]),
            numbers(words.text("records.result.won"), [one.wins for one in shown]),
            numbers(words.text("records.result.lost"), [one.losses for one in shown], 1),
            numbers(words.text("records.result.drawn"), [one.draws for one in shown], 2),
            Column(
                words.text("records.share"),
                [[share(one.wins, one.games)] for one in shown],
                right=True,
            ),
            Column("", [bar(one.wins, one.games, _BAR) for one in shown], spare=3),
        ]

    def detail(self, words: Words, entry: Total) -> list[Line]:
        return [sums(words, entry.counters)]


class Honours(Listing[Honour]):
    detail_rows = 3

    def columns(self, words: Words, shown: Sequence[Honour]) -> list[Column]:
        def texts(part: str, earned: str) -> list[Line]:
            return [
                [Span(words.text(f"achievement.{one.id}.{part}"), earned if one.times else "soft")]
                for one in shown
            ]

        marks = [[Span("★", "title") if one.times else Span("·", "faint")] for one in shown]
        earned = sum(one.times > 0 for one in self.entries)
        title = words.say("records.earned", number=earned, of=len(self.entries))
        return [
            Column("", marks),
            Column(title, texts("name", "title")),
            Column(
                "", [[Span(f"x{one.times}" * (one.times > 1), "gold")] for one in shown], right=True
            ),
            Column("", texts("text", "soft"), least=30, spare=1),
        ]

    def detail(self, words: Words, entry: Honour) -> list[Line]:
        if entry.times:
            state = words.say("records.first", day=when(entry.first), times=entry.times)
        else:
            state = words.say("records.not_yet", done=str(entry.parts_done), parts=entry.parts)
        group = Span(words.name("achievement_group", entry.group), "gold")
        return [
            [Span(words.text(f"achievement.{entry.id}.text"), "bright")],
            listed([[group], [Span(state, "soft")]]),
        ]


class Games(Listing[PastGame]):
    detail_rows = 4

    def columns(self, words: Words, shown: Sequence[PastGame]) -> list[Column]:
        subjects = [
            Column(
                words.text(f"column.{heading}").capitalize(),
                [subject(words, heading, getattr(one, heading)) for one in shown],
                least=8,
                spare=heading == "role",
            )
            for heading in HEADINGS
        ]
        return [
            Column("", [[Span(when(one.ended, "%m-%d %H:%M"), "faint")] for one in shown], spare=2),
            Column("", [[outcome(words, one)] for one in shown]),
            *subjects,
            Column("", [medals(len(one.achievements)) for one in shown]),
            Column(
                words.text("records.rating"),
                [change(one.rating_change) for one in shown],
                right=True,
                spare=3,
            ),
        ]

    def detail(self, words: Words, entry: PastGame) -> list[Line]:
        played = words.say(
            "records.played", **vars(entry), when=when(entry.ended, "%Y-%m-%d %H:%M")
        )
        return [
            [Span(played, "soft")],
            sums(words, entry.counters),
            honour_names(words, entry.achievements),
        ]


class Leaders(Listing[Standing]):
    if_empty = "records.no_leaders"
    own: Sequence[Standing] = ()

    def columns(self, words: Words, shown: Sequence[Standing]) -> list[Column]:
        own = [one.name for one in self.own]
        games = [
            [Span(words.name("records.game", one.game), "gold")]
            * (above is None or above.game != one.game)
            for above, one in zip((None, *shown), shown, strict=False)
        ]
        ranks = [[Span(str(one.rank), "title" if one.rank <= 3 else "soft")] for one in shown]
        names = [[Span(one.name, "me" if one.name in own else "person")] for one in shown]
        return [
            Column("", games, least=5),
            Column("", ranks, right=True),
            Column("", names, least=8),
            numbers(words.text("records.rating"), [one.rating for one in shown]),
            numbers(words.text("records.games"), [one.games for one in shown], 1),
            Column(
                words.text("records.share"),
                [[share(one.wins, one.games)] for one in shown],
                right=True,
                spare=2,
            ),
        ]

    def detail(self, words: Words, entry: Standing) -> list[Line]:
        own = next((one for one in self.own if one.game == entry.game), None)
        name = words.name("records.game", entry.game)
        if own is None:
            return [words.line("records.unrated", name=name)]
        return [words.line("records.own_rank", name=name, rank=own.rank, rating=own.rating)]
