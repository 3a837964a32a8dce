"""Mafia's requests, except for a speech."""

from collections.abc import Callable, Sequence
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import LAPSE, NONE, ONE, Answer, Option, Purpose, Request
from shaguan.core.mafia import told
from shaguan.core.mafia.record import two_away
from shaguan.core.mafia.shapes import DOCTOR, KILLER, POLICE, SNIPER
from shaguan.core.mafia.table import Table

Bar = Callable[[int], Phrase | None]
VERBS = {KILLER: "kill", SNIPER: "snipe", POLICE: "check", DOCTOR: "inject"}
VOTE, REVEAL = "vote", "reveal"
REVEALS = ("role", "camp")


class Way(Option):
    """An option that takes one of some choices, then one seat, or only either."""

    def __init__(
        self,
        option_id: str,
        *,
        choices: Sequence[str] = (),
        seat_bar: Bar | None = None,
        bar: Callable[[], Phrase | None] = lambda: None,
    ) -> None:
        super().__init__(option_id)
        self._choices, self._seat_bar, self._bar = choices, seat_bar, bar

    def bar(self) -> Phrase | None:
        return self._bar()

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        return self._choices

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        return ONE if self._seat_bar else NONE

    def seat_bar(self, draft: Answer, seat: int) -> Phrase | None:
        return self._seat_bar(seat) if self._seat_bar else None

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        return phrase(f"mafia.whom.{self.id}", camp=draft.choice)


class Question(Request):
    purpose = Purpose.HARM
    optional = False
    thread = 0

    def __init__(self, table: Table, seat: int, prompt: Phrase, *options: Option) -> None:
        self.seat = seat
        self.prompt = prompt
        self._table = table
        self._options = options

    @property
    def items(self) -> Sequence[Any]:
        return ()

    @property
    def options(self) -> Sequence[Option]:
        return self._options

    @property
    def seats(self) -> Sequence[int]:
        return self._table.record.seats

    def targets(self) -> list[int]:
        """The seats that its first option may take."""
        return [seat for seat in self.seats if not self._options[0].seat_bar(LAPSE, seat)]

    def refusal(self, answer: Answer) -> Phrase | None:
        return None if answer == LAPSE else super().refusal(answer)

    def default(self) -> Answer:
        return LAPSE

    async def put(self) -> Answer:
        return (await Ask([self]))[self.seat]

    def _other_bar(self, seat: int) -> Phrase | None:
        return phrase("why.yourself") if seat == self.seat else None

    def _living_bar(self, seat: int) -> Phrase | None:
        return None if seat in self._table.record.living else phrase("why.dead")

    def _living_other_bar(self, seat: int) -> Phrase | None:
        return self._other_bar(seat) or self._living_bar(seat)


class NightPick(Question):
    """It may be changed until the step ends (M10). Declining takes it back."""

    form = "night"

    def __init__(self, table: Table, seat: int, seconds: float) -> None:
        self.role = role = table.roles[seat]
        self.seconds = seconds
        self.optional = role == SNIPER or (role == DOCTOR and table.values["doctor_may_pass"])
        way = Way(VERBS[role], seat_bar=self._bar)
        super().__init__(table, seat, phrase(f"ask.night_{role}"), way)

    def _bar(self, seat: int) -> Phrase | None:
        table = self._table
        if self.role == DOCTOR:
            return self._living_bar(seat)
        if why := self._living_other_bar(seat):
            return why
        if self.role == SNIPER:
            in_sight = seat in two_away(table.record.living, self.seat)
            return None if in_sight else phrase("why.not_two_away")
        return phrase("why.fellow") if table.roles[seat] == self.role else None

    def is_aside(self, answer: Answer) -> bool:
        return True

    def take_aside(self, answer: Answer) -> None:
        table, target = self._table, answer.seats[0] if answer.seats else 0
        if answer != LAPSE and table.picks.get(self.seat) != target:
            others = {seat: pick for seat, pick in table.picks.items() if seat != self.seat}
            table.picks = others | {self.seat: target}
            table.whisper(self.role, told.Pointed(self.seat, self.role, target))


class Ballot(Question):
    form = VOTE
    seconds = 15.0

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat, phrase("ask.vote"), Way(VOTE, seat_bar=self._bar))

    def _bar(self, seat: int) -> Phrase | None:
        is_up = seat in self._table.candidates
        return self._living_other_bar(seat) or (None if is_up else phrase("why.no_candidate"))


class Reveal(Question):
    """To a human judge: how much of an executed player to show (M49)."""

    form = REVEAL

    def __init__(self, table: Table, executed: int, seconds: float) -> None:
        self.seconds = seconds
        prompt = phrase("ask.reveal", executed=executed)
        super().__init__(table, table.referee, prompt, Way(REVEAL, choices=REVEALS))
