"""Calling a pack's code so that a fault in it costs only the skill or card that it belongs to."""

import inspect
import logging
import types
from collections.abc import Callable, Generator, Iterable
from typing import Any, NamedTuple

import msgpack

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.game import Unwind
from shaguan.core.engine.phrase import phrase
from shaguan.core.files import quote
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.rules.states import switch_off
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.terms import Terms
from shaguan.core.packs.faults import (
    MisuseError,
    PackFaultError,
    Runaway,
    at_line,
    cause_of,
    last_line_in_a_pack,
)
from shaguan.core.packs.meter import Meter, running
from shaguan.core.packs.repair import Repair

_MOST_NESTED = 30
"""A skill that has set itself off this often would go on until the rules' own cap."""
_NOT_FAULTS = (Unwind, PackFaultError, KeyboardInterrupt, GeneratorExit)
_log = logging.getLogger(__name__)


class Role(NamedTuple):
    """What the rules expect of one kind of callable."""

    neutral: Callable[..., Any]
    """Given the same arguments: what stands in for it once it is switched off."""
    wanted: str = ""
    """The name of what it must return."""
    accepts: Callable[[Any], object] = lambda result: True


class Guard:
    """Stands in for a plain function: a test, a modifier or a piece of advice."""

    def __init__(
        self, owner: str, function: Any, role: Role, wrap: Callable[[Any], Any] | None = None
    ) -> None:
        """`wrap` guards any terms that the function makes."""
        self.owner = owner
        self.function = function
        self._role = role
        self._wrap = wrap

    def __call__(self, *args: Any) -> Any:
        table = _table_in(args)
        if table and self._is_off(table):
            return self._role.neutral(*args)
        outer, running.meter = running.meter, Meter()
        try:
            result = self.function(*args)
            if not self._role.accepts(result):
                wrong = phrase(
                    "packs.returned", value=quote(repr(result)), wanted=self._role.wanted
                )
                raise MisuseError(wrong)
            return self._wrap(result) if self._wrap else result
        except _NOT_FAULTS:
            raise
        except BaseException as error:
            table = self._forgive(table or _table_on_the_stack(), error)
            # This may be a bot's thread or the middle of a snapshot: no place to change the game.
            if not self._is_off(table):
                table.failing.append(self.owner)
            return self._role.neutral(*args)
        finally:
            running.meter = outer

    def _is_off(self, table: Table) -> bool:
        return self.owner in table.switched_off or self.owner in table.failing

    def _forgive(self, table: Table | None, error: BaseException) -> Table:
        code = getattr(self.function, "__code__", None)
        defined_at = (code.co_filename, code.co_firstlineno) if code else ("?", 0)
        file, line = last_line_in_a_pack(error) or defined_at
        if table is None or not table.forgiving:
            why = phrase("packs.fault", id=self.owner, why=cause_of(error))
            raise PackFaultError(at_line(file, line, why)) from error
        if not self._is_off(table):
            # The error's own text could name a hidden card.
            kind = type(error).__name__
            _log.warning("%s is switched off: %s in %s, line %s", self.owner, kind, file, line)
        return table


class HandlerGuard(Guard):
    """Stands in for a coroutine function."""

    async def __call__(self, *args: Any) -> Any:
        table = _table_in(args) or _table_on_the_stack()
        assert table is not None
        if self._is_off(table):
            return None
        repair, meter, outer = Repair(table), Meter(table.events), running.meter
        try:
            if table.resolving.count(self.owner) > _MOST_NESTED:
                raise Runaway
            result = await self._metered(self.function(*args), meter)
        except _NOT_FAULTS:
            raise
        except BaseException as error:
            self._forgive(table, error)
            result = _FAILED
        finally:
            if outer:
                outer.excuse(meter)
        if table.outcome:  # The pack's code caught the end of the game.
            raise Unwind
        if result is not _FAILED:
            return result
        repair.restore()
        switch_off(table, self.owner)
        await repair.resume_rescues()
        return None

    @types.coroutine
    def _metered(self, work: Any, meter: Meter) -> Generator[Any, Any, Any]:
        """Runs it with its own meter, which must not be in force while the game waits."""
        if not inspect.iscoroutine(work):
            raise MisuseError(phrase("packs.not_async"))
        answers, trouble = None, None
        try:
            while True:
                outer, running.meter = running.meter, meter
                try:
                    ask = work.throw(trouble) if trouble else work.send(answers)
                except StopIteration as done:
                    return done.value
                finally:
                    running.meter = outer
                if not (trouble := self._vet(ask)):
                    meter.asks += 1
                    answers = yield ask
        finally:
            work.close()

    def _vet(self, ask: Any) -> MisuseError | None:
        """The error is thrown in at the `await`, so that it has that line."""
        if not isinstance(ask, Ask):
            return MisuseError(phrase("packs.bad_await"))
        for request in ask.requests:
            try:
                msgpack.packb([request.prompt.key, dict(request.prompt.args)])
            except (TypeError, ValueError, OverflowError, AttributeError):
                return MisuseError(phrase("packs.bad_prompt"))
            for option in request.options:
                if isinstance(option, Terms) and self._wrap:
                    option.rewrite(self._wrap)
        return None


_FAILED = object()


def _table_in(values: Iterable[Any]) -> Table | None:
    for value in values:
        if isinstance(value, Seat):
            return value.table
        if isinstance(value, Mind):
            return value.view._table  # noqa: SLF001 - never passed on to the pack
    return None


def _table_on_the_stack() -> Table | None:
    """For the few callables that are given no seat: their callers have one."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if table := _table_in(frame.f_locals.values()):
            return table
    return None
