"""The bot that knows no game: any legal start is as likely as any other, declining included."""

import random
from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.requests import DECLINE, Answer, Option, Request


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def decide(self, request: Request) -> Answer:
        starts = [
            (option, items)
            for option in request.options
            if not option.bar()
            for items in self._first_picks(request, option)
        ]
        order: list[tuple[Option, tuple[Any, ...]] | None] = [*starts]
        if request.optional:
            order.append(None)
        for start in self._shuffled(order):
            if start is None:
                break
            if answer := self._finish(request, *start):
                return answer
        return DECLINE

    def _first_picks(self, request: Request, option: Option) -> list[tuple[Any, ...]]:
        if not option.item_count()[0]:
            return [()]
        return [(item,) for item in request.items if not request.item_bar(option, (), item)]

    def _finish(self, request: Request, option: Option, items: tuple[Any, ...]) -> Answer | None:
        least, most = option.item_count()
        wanted = self._rng.randint(least, max(least, min(most, len(request.items))))
        for item in self._shuffled(request.items) if wanted > least else ():
            if len(items) < wanted and not request.item_bar(option, items, item):
                items = (*items, item)
        answer = request.complete(option, Answer(option.id, items), self._shuffled)
        if answer is None:
            return None
        least, most = option.seat_count(answer.items, answer.choice)
        wanted = self._rng.randint(least, most)
        for seat in self._shuffled(request.seats) if wanted > least else ():
            if len(answer.seats) < wanted and not request.seat_bar(option, answer, seat):
                answer = answer._replace(seats=(*answer.seats, seat))
        return answer

    def _shuffled(self, values: Sequence[Any]) -> list[Any]:
        return self._rng.sample(values, len(values))
