"""Comparing the `expect` table of a scene with the state that the scene ended in."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.stage import Stage
from shaguan.core.files import Fields, unknown
from shaguan.core.spelling import printable


def unmet(stage: Stage, expect: Fields, state: Mapping[str, Any]) -> list[Phrase]:
    """Raises BadFileError for an expectation about something that no state has."""
    failures = []
    for key, place, expected, actual in _pairs(expect, state):
        if not stage.matches(key, place, expected, actual):
            if key == "pile":
                actual = actual[: len(expected) or 1]
            failures.append(
                phrase("scene.unmet", place=place, expected=_show(expected), actual=_show(actual))
            )
    return failures


def _pairs(expect: Fields, state: Mapping[str, Any]) -> Iterator[tuple[str, str, Any, Any]]:
    expect.allow(["seat", *state])
    seats = {str(seat["seat"]): seat for seat in state["seats"]}
    for key, expected in expect.values.items():
        if key not in ("seat", "seats"):
            yield key, expect.at(key), expected, state[key]
            continue
        for number, fields in _by_seat(expect, key):
            if number not in seats:
                raise unknown(expect.at(key), "seat", number, ())
            fields.allow(seats[number])
            for name, value in fields.values.items():
                yield name, fields.at(name), value, seats[number][name]


def _by_seat(expect: Fields, key: str) -> list[tuple[str, Fields]]:
    """Seats come as `seat.N`, or as a list like the one that `--json` prints."""
    given = expect.values[key]
    if isinstance(given, list):
        listed = [Fields(one, f"{expect.at(key)} {n}") for n, one in enumerate(given, 1)]
        return [(str(one.values.get("seat", n)), one) for n, one in enumerate(listed, 1)]
    table = expect.table(key)
    return [(number, table.table(number)) for number in table.values]


def _show(value: Any) -> str:
    return printable(json.dumps(value, ensure_ascii=False, default=str))[:600]
