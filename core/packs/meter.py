"""Stopping a pack's code that would never stop, by counting and not by a clock.

As a pack's source is compiled, a call of `step` goes into each loop and function. So shipped code
pays nothing, and a game that is played again fails at the same place.
"""

import ast
import threading
from collections.abc import Sized

from shaguan.core.packs.faults import Runaway

STEP = "__step__"
MOST_STEPS = 100_000
MOST_EVENTS = 500
MOST_ASKS = 100


class Meter:
    """What one call of a pack's code has used, not counting the calls that it set off."""

    __slots__ = ("asks", "events", "events_before", "steps_left")

    def __init__(self, events: Sized = ()) -> None:
        self.steps_left = MOST_STEPS
        self.asks = 0
        self.events = events
        self.events_before = len(events)

    def excuse(self, inner: "Meter") -> None:
        self.asks -= inner.asks
        self.events_before += len(inner.events) - inner.events_before


class _Running(threading.local):
    meter: Meter | None = None


running = _Running()


def step() -> bool:
    meter = running.meter
    if meter is not None:
        meter.steps_left -= 1
        told = len(meter.events) - meter.events_before
        if meter.steps_left < 0 or meter.asks > MOST_ASKS or told > MOST_EVENTS:
            raise Runaway
    return True


def with_steps(tree: ast.Module) -> ast.Module:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.AsyncFor):
            node.body.insert(0, _statement(node.lineno))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.body.insert(ast.get_docstring(node) is not None, _statement(node.lineno))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _call(node.iter.lineno))
    return ast.fix_missing_locations(tree)


def _call(line: int) -> ast.expr:
    place = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
    return ast.Call(ast.Name(STEP, ast.Load()), [], [], **place)


def _statement(line: int) -> ast.stmt:
    call = _call(line)
    return ast.copy_location(ast.Expr(call), call)
