"""A person in a seat, and the question that is open to them."""

import time
from dataclasses import dataclass

from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.picks import Walk
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.net import protocol as p
from shaguan.net.host.feed import Feed
from shaguan.net.host.session import Session
from shaguan.net.host.tempo import NEVER, seconds_until

_MAX_PICKS = 400


@dataclass
class Asked:
    request: Request
    deadline: float
    full_time: float
    """The deadline if the person holds a short window open."""
    short: bool


class Player:
    def __init__(self, seat: int, session: Session, feed: Feed) -> None:
        self.seat = seat
        self.name = session.name
        self.session: Session | None = session
        self.feed = feed
        self.autopilot = False
        self.asked: Asked | None = None
        self.answer: Answer | None = None
        self.waved_thread = 0
        self._questions = 0

    @property
    def at_the_keys(self) -> bool:
        return self.session is not None and not self.autopilot

    def send(self, message: p.ToClient) -> None:
        if self.session:
            self.session.send(message)

    def ask(self, request: Request, clock: float, window_end: float | None) -> None:
        full_time = time.monotonic() + request.seconds * clock if clock else NEVER
        short = window_end is not None
        self.asked = Asked(
            request, full_time if window_end is None else window_end, full_time, short
        )
        self.answer = None
        self._questions += 1
        self.send(
            p.Question(
                self._questions,
                request.prompt,
                request.form,
                [request.describe(item) for item in request.items],
                Walk(request).menu(),
                seconds_until(self.asked.deadline),
                can_hold=short,
                can_wave=bool(request.thread),
            )
        )

    def close(self, answer: Answer | None) -> None:
        """With no answer, the seat's bot is to give one."""
        if self.asked:
            self.asked, self.answer = None, answer
            self.send(p.Closed(self._questions))

    def choose(self, message: p.Choose) -> None:
        asked = self._open(message.question)
        if len(message.picks) > _MAX_PICKS:
            raise refuse("why.not_offered")
        walk = Walk(asked.request, message.picks)
        if walk.answer is None:
            self.send(p.NextMenu(message.question, walk.menu()))
        else:
            self.close(walk.answer)

    def hold(self, question: int) -> None:
        asked = self._open(question)
        asked.deadline = max(asked.deadline, asked.full_time)

    def wave(self, question: int) -> None:
        request = self._open(question).request
        if not request.thread:
            raise refuse("why.not_offered")
        self.waved_thread = request.thread
        self.close(DECLINE)

    def _open(self, question: int) -> Asked:
        if self.asked is None or question != self._questions:
            raise refuse("why.too_late")
        return self.asked
