"""A busy host cuts the effort of its bots."""

import asyncio
import threading
from types import SimpleNamespace

from shaguan.core.engine.requests import DECLINE
from shaguan.net.host.effort import Effort

REQUEST = SimpleNamespace(seat=1)


class Table:
    pass


class Plain:
    def decide(self, request):
        self.thread = threading.current_thread()
        return DECLINE


class Thinker:
    effort = 1.0

    def __init__(self):
        self.began, self.may_end = threading.Event(), threading.Event()

    def decide(self, request):
        self.began.set()
        self.may_end.wait(30)
        return DECLINE


def test_only_the_thinking_of_other_tables_cuts_effort_and_it_is_soon_forgotten():
    now = [0.0]
    effort, mine, other = Effort(lambda: now[0]), Table(), Table()
    effort.note_thinking(mine, 3)
    assert (effort.allowed(mine), effort.allowed(other)) == (1, 0)
    now[0] = 4
    assert 0 < effort.allowed(other) < 1
    now[0] = 10
    assert effort.allowed(other) == 1


def test_lasting_lag_cuts_effort_and_one_stall_does_not():
    effort, table = Effort(), Table()
    effort.note_lag(5)
    assert effort.allowed(table) == 1
    for _ in range(10):
        effort.note_lag(0.06)
    assert effort.allowed(table) == 0
    for _ in range(10):
        effort.note_lag(0)
    assert effort.allowed(table) == 1


async def test_a_slow_event_loop_is_noticed():
    ticks = iter(range(10**6))
    effort, table, bot = Effort(lambda: next(ticks)), Table(), Thinker()
    bot.may_end.set()
    for _ in range(10):
        await effort.think(table, {1: bot}, [REQUEST])
    assert bot.effort == 0


async def test_a_second_thinker_at_once_gets_less():
    effort, first, second = Effort(lambda: 0), Thinker(), Thinker()
    second.may_end.set()
    slow = asyncio.create_task(effort.think(Table(), {1: first}, [REQUEST]))
    await asyncio.to_thread(first.began.wait, 30)
    await effort.think(Table(), {1: second}, [REQUEST])
    first.may_end.set()
    assert await slow == [DECLINE]
    assert (first.effort, second.effort) == (1, 0.25)


async def test_any_other_bot_is_only_asked_and_off_the_event_loop():
    bot = Plain()
    assert await Effort().think(Table(), {1: bot}, [REQUEST]) == [DECLINE]
    assert vars(bot).keys() == {"thread"} and bot.thread is not threading.current_thread()
