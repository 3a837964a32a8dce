"""A person in a seat, and the question that is open to them."""

from dataclasses import dataclass

from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.picks import Walk
from shaguan.core.engine.requests import Answer, Request
from shaguan.net import protocol as p
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.person import Person
from shaguan.net.host.tempo import NEVER, Clock

_MAX_PICKS = 400
_ASIDES_AT_ONCE, _ASIDES_PER_SECOND = 30, 3


@dataclass
class Asked:
    request: Request
    deadline: float
    full_time: float
    """The deadline if the person holds a short window open."""
    short: bool
    stirred: bool = False
    """The person has said or done something since being asked."""


class Player:
    def __init__(self, seat: int, person: Person, clock: Clock) -> None:
        self.seat = seat
        self.person = person
        self.autopilot = False
        self.stand_in_at = NEVER
        """When a bot takes over from a lost connection."""
        self.asked: Asked | None = None
        self.waved_thread = 0
        self.misses = 0
        """Deadlines missed in a row."""
        self.benched = False
        """The autopilot is on because of those, and not by choice."""
        self.notes: dict[int, str] = {}
        self.asides = Allowance(_ASIDES_AT_ONCE, _ASIDES_PER_SECOND)
        self._clock = clock
        self._questions = 0
        self._last: Asked | None = None

    @property
    def at_the_keys(self) -> bool:
        """Or expected back at any moment."""
        return not self.autopilot and self._clock.now() < self.stand_in_at

    @property
    def is_stood_in_for(self) -> bool:
        """Their connection is gone, and a bot has the seat."""
        return not (self.person.present or self.at_the_keys)

    def send(self, message: p.ToClient) -> None:
        if self.person.present:
            self.person.send(message)

    def ask(self, request: Request, clock: float, window_end: float | None) -> None:
        full_time = self._clock.now() + request.seconds * clock if clock else NEVER
        # Handing a question to a bot and taking it back again buys no time.
        if self._last and self._last.request is request and self._last.full_time < NEVER:
            full_time = self._last.full_time
        deadline = full_time if window_end is None else window_end
        self.open(Asked(request, deadline, full_time, short=window_end is not None))

    def open(self, asked: Asked) -> None:
        self.asked = self._last = asked
        self._questions += 1
        self.show_question()

    def arrive(self) -> None:
        self.stand_in_at = NEVER
        if self.benched:
            self.take_back_seat()

    def take_back_seat(self) -> None:
        self.autopilot = self.benched = False
        self.misses = 0

    def show_question(self) -> None:
        if asked := self.asked:
            request = asked.request
            self.send(
                p.Question(
                    self._questions,
                    request.prompt,
                    request.form,
                    [request.describe(item) for item in request.items],
                    Walk(request).menu(),
                    self._clock.seconds_until(asked.deadline),
                    can_hold=asked.short,
                    can_wave=bool(request.thread),
                )
            )

    def close(self) -> None:
        if self.asked:
            self.asked = None
            self.send(p.Closed(self._questions))

    def choose(self, message: p.Choose) -> Answer | None:
        """The answer, once the picks make a whole one."""
        asked = self.open_question(message.question)
        if len(message.picks) > _MAX_PICKS:
            raise refuse("why.not_offered")
        walk = Walk(asked.request, message.picks)
        if walk.answer is None:
            self.send(p.NextMenu(message.question, walk.menu()))
        return walk.answer

    def open_question(self, number: int) -> Asked:
        if self.asked is None or number != self._questions:
            raise refuse("why.too_late")
        return self.asked
