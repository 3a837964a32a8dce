"""A game's scores and a player's record, read out."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from shaguan.core.records.shapes import ALL, HEADINGS, PastGame, Total
from shaguan.net import protocol as p
from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Place
from shaguan.tui.panes.honours import sums
from shaguan.tui.screens.records.cells import outcome, subject, when


def seat_scores(words: Aloud, scores: p.Scores | None, seat: int) -> Iterator[str]:
    for row in scores.sheet.rows if scores else ():
        if row.seat == seat:
            yield words.say(f"fate.{row.fate}", number=row.fate_round) if row.fate else ""
            yield _sums(words, row.counters)
            yield from (words.text(f"achievement.{one}.name") for one in row.achievements)


def own_scores(words: Aloud, scores: p.Scores | None) -> Iterator[str]:
    if scores:
        for one in scores.new:
            yield words.headed(words.text("records.newest"), _honour(words, one))
        if scores.rating is not None:
            yield words.say("scores.rating", rating=scores.rating)


class RecordBook:
    def __init__(self, place: Place) -> None:
        self._place, self._dialogue = place, place.dialogue
        self._record = p.Record(False, [], [], [])
        self._games = p.PastGames(0, [], False)

    def open(self) -> None:
        self._dialogue.open(self._contents)
        self._dialogue.request(p.AskRecord(), p.Record)

    def receive(self, message: p.ToClient) -> None:
        words = self._place.words
        match message:
            case p.Record():
                self._record = message
            case p.PastGames():
                self._games = message
            case p.Leaders():
                lines = [
                    words.headed(
                        one.name,
                        words.name("records.game", one.game),
                        words.say("records.rank", **vars(one)),
                    )
                    for one in message.standings
                ]
                self._place.say(*lines or [words.text("records.no_leaders")])

    def _contents(self) -> Menu:
        words, record = self._place.words, self._record
        parts: dict[str, Callable[[], None]] = {
            **{heading: partial(self._read_totals, heading) for heading in HEADINGS},
            "honours": self._read_honours,
            "games": self._open_games,
        }
        if self._place.client.shared:
            parts["leaders"] = partial(
                self._dialogue.request, p.AskLeaders(), p.Leaders, brief=True
            )
        total = [self._total(one) for one in record.totals if one.heading == ALL]
        nothing = words.text("records.empty" if record.kept else "records.guest")
        choices = [Choice(words.name("records.tab", name), act) for name, act in parts.items()]
        return Menu([words.text("records.title"), *(total or [nothing])], choices)

    def _total(self, total: Total) -> str:
        words = self._place.words
        name = words.read(subject(words, total.heading, total.key))
        summary = words.say("records.summary", **vars(total))
        return words.listed([name, summary, _sums(words, total.counters)])

    def _read(self, lines: list[str]) -> None:
        self._place.say(*lines or [self._place.words.text("records.empty")])
        self._dialogue.again(brief=True)

    def _read_totals(self, heading: str) -> None:
        self._read([self._total(one) for one in self._record.totals if one.heading == heading])

    def _read_honours(self) -> None:
        """The earned ones first."""
        words, lines = self._place.words, []
        for one in sorted(self._record.honours, key=lambda one: not one.times):
            earned = words.say("records.first", day=when(one.first), times=one.times)
            to_do = words.say("records.not_yet", done=str(one.parts_done), parts=one.parts)
            lines.append(f"{_honour(words, one.id)} {earned if one.times else to_do}")
        self._read(lines)

    def _open_games(self) -> None:
        self._dialogue.open(self._past_games)
        self._ask_for_games(0)

    def _ask_for_games(self, before: int) -> None:
        self._dialogue.request(p.AskPastGames(before), p.PastGames)

    def _past_games(self) -> Menu:
        words, games = self._place.words, self._games.games
        choices = [Choice(self._game(one), partial(self._watch, one)) for one in games]
        if self._games.more:
            earlier = partial(self._ask_for_games, games[-1].id)
            choices.append(Choice(words.text("records.earlier"), earlier))
        return Menu([words.text("records.which_game" if games else "records.empty")], choices)

    def _game(self, game: PastGame) -> str:
        words = self._place.words
        played = (words.read(subject(words, one, getattr(game, one))) for one in HEADINGS)
        return words.listed([when(game.ended), outcome(words, game).text, *played])

    def _watch(self, game: PastGame) -> None:
        if game.replay:
            self._dialogue.request(p.AskReplay(game.replay), p.ReplayFile)
        else:
            self._read([self._place.words.text("records.no_replay")])


def _sums(words: Aloud, counters: Mapping[str, int]) -> str:
    return words.read(sums(words, counters))


def _honour(words: Aloud, achievement: str) -> str:
    name, text = (words.text(f"achievement.{achievement}.{part}") for part in ("name", "text"))
    return words.headed(name, text)
