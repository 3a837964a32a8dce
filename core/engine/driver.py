"""Runs a game's rules, which are coroutines, by hand: an answer in, the next requests out."""

from collections.abc import Generator, Mapping, Sequence
from enum import Enum, auto

from shaguan.core.engine.game import Bot, Game, Unwind
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.engine.requests import DECLINE, Answer, Request


class Gather(Enum):
    ALL = auto()
    """Every answer counts."""
    IN_ORDER = auto()
    """Only the first willing seat acts, as if the seats were asked one by one. It has no asides."""
    ANYONE = auto()
    """The same, but it is one chance for the whole table: a script gives it one step."""


_ALL = Gather.ALL


class Ask:
    """Awaited by a rule to put requests to one or more seats at once."""

    __slots__ = ("gather", "requests")

    def __init__(self, requests: Sequence[Request], gather: Gather = Gather.ALL) -> None:
        self.requests = requests
        self.gather = gather

    def __await__(self) -> Generator["Ask", dict[int, Answer], dict[int, Answer]]:
        return (yield self)


class Driver:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.open: dict[int, Request] = {}
        """The unanswered requests, by seat. Empty once the game is over."""
        self.gather = Gather.ALL
        self.asks = 0
        """Goes up each time a new set of requests opens."""
        self.decisions = 0
        self._answers: dict[int, Answer] = {}
        self._has_stirred = False
        """An aside has changed the game since these requests opened."""

    def start(self) -> None:
        game = self.game
        self._rules = game.director(game.play()) if game.director else game.play()
        self._resume(None)

    def answer(self, seat: int, answer: Answer) -> None:
        request = self.open.get(seat)
        if request is None:
            raise refuse("why.not_asked")
        if answer is not DECLINE or not request.optional:
            self._check(request, answer)
        if request.is_aside(answer):
            self._take_aside(request, answer)
            return
        self.decisions += seat != HOUSE
        del self.open[seat]
        self._answers[seat] = answer
        if seat == HOUSE or not self.open:
            self._resume(self._answers)

    def answer_all(self, bots: Mapping[int, Bot]) -> None:
        """Each open request once, by its seat's bot. The house lets no time pass."""
        opened = self.open
        if HOUSE in opened or (self.gather is _ALL and len(opened) > 1):
            for seat, request in opened.copy().items():
                self.answer(seat, DECLINE if seat == HOUSE else bots[seat].decide(request))
            return
        # The same with less to keep track of, for nearly all of a game's decisions.
        answers = self._answers
        for seat, request in opened.items():
            answer = bots[seat].decide(request)
            if answer is not DECLINE or not request.optional:
                self._check(request, answer)
                if request.is_aside(answer):
                    self._take_aside(request, answer)
                    return
            answers[seat] = answer
        self.decisions += len(opened)
        self._resume(answers)

    def close(self) -> None:
        """Abandons a game that is not over."""
        self._rules.close()
        self.open = {}

    def _take_aside(self, request: Request, answer: Answer) -> None:
        self.decisions += request.seat != HOUSE
        self._has_stirred = True
        request.take_aside(answer)

    def _check(self, request: Request, answer: Answer) -> None:
        is_checked = answer is request.approved and not self._has_stirred
        if not is_checked and (why := request.refusal(answer)):
            raise RefusedError(why)
        request.approved = None

    def _resume(self, answers: dict[int, Answer] | None) -> None:
        self.open = opened = {}
        try:
            ask: Ask = self._rules.send(answers)
        except (StopIteration, Unwind):
            return
        for request in ask.requests:
            opened[request.seat] = request
        self.gather = ask.gather
        self.asks += 1
        self._answers, self._has_stirred = {}, False
