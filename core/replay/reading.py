"""Opening a replay, which may have come from anyone."""

import bz2
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgpack

from shaguan.core.files import bad, quote
from shaguan.core.replay.format import FORMAT, MAGIC, MOST_BYTES, MOST_UNPACKED, Heading
from shaguan.core.replay.patches import patched
from shaguan.core.replay.replay import Replay

MOST_NESTING = 24
MOST_VALUES = 2_000_000
LONGEST_TEXT = 4000
LARGEST_NUMBER = 1_000_000
"""A screen draws some numbers as so many things."""
_FIRST_LINE = re.compile(re.escape(MAGIC) + rb"([1-9]\d{0,8})(\r?)\n")
_STEERS_A_TERMINAL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def read_file(path: Path) -> bytes:
    """Raises BadFileError, as the next two do."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise bad("", "bad.no_file") from None
    except OSError as error:
        raise bad("", "bad.unreadable", cause=error.strerror) from None


def checked_replay(data: bytes) -> Replay:
    replay = open_replay(data)
    with _as_damage():
        _check(replay)
    return replay


def open_replay(data: bytes) -> Replay:
    """Quick, so a fault deep inside shows only when it is reached."""
    body = _inflate(data)
    with _as_damage():
        replay = Replay(body)
        _Checker().check(list(replay.heading))
        _check_heading(replay.heading)
    return replay


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (msgpack.StackError, RecursionError):
        raise bad("", "bad.too_deep", limit=MOST_NESTING) from None
    except (LookupError, TypeError, ValueError, AttributeError, msgpack.UnpackException):
        raise bad("", "replay.misshapen") from None


def _inflate(data: bytes) -> bytes:
    first = _FIRST_LINE.match(data)
    if first is None:
        is_cut = MAGIC.startswith(data.rstrip(b"0123456789"))
        raise bad("", "replay.empty" if not data else "replay.cut" if is_cut else "replay.not_one")
    if int(first[1]) > FORMAT:
        raise bad("", "replay.newer", format=int(first[1]))
    if first[2]:
        raise bad("", "replay.as_text")
    if len(data) > MOST_BYTES:
        raise bad("", "replay.too_large", limit=MOST_BYTES >> 20)
    stream = bz2.BZ2Decompressor()
    try:
        body = stream.decompress(data[first.end() :], MOST_UNPACKED + 1)
    except OSError:
        raise bad("", "replay.damaged") from None
    if len(body) > MOST_UNPACKED:
        raise bad("", "replay.unpacks_too_large", limit=MOST_UNPACKED >> 20)
    if not stream.eof:
        raise bad("", "replay.cut")
    if stream.unused_data.strip():
        raise bad("", "replay.damaged")
    return body


def _check_heading(heading: Heading) -> None:
    rows = [
        ((heading.game, heading.mode, heading.state, heading.cut), (str, str, dict, bool)),
        *(((seat,), (int,)) for seat in heading.winners),
        *((row, (int, str)) for row in heading.names),
        *((row, (int, str, int, str)) for row in heading.talk),
    ]
    if any(tuple(map(type, row)) != kinds for row, kinds in rows):
        raise TypeError


def _check(replay: Replay) -> None:
    checker, views, position = _Checker(), None, None
    for frame in replay.frames(0, replay.frame_count):
        checker.check(list(frame[:-1]))
        views = patched(views, frame.views)
        if frame.position is not None:
            position = patched(position, frame.position)
        if not all(type(view) is dict for view in views.values()):
            raise TypeError
        for key, args in filter(None, (frame.event, frame.cover)):
            if (type(key), type(args)) != (str, dict):
                raise TypeError
        if type(frame.beats) is not int or any(type(s) is not int for s in frame.audience or ()):
            raise TypeError


class _Checker:
    def __init__(self) -> None:
        self._values = 0

    def check(self, values: list[Any]) -> None:
        """A level at a time."""
        for _ in range(MOST_NESTING):
            self._values += len(values)
            if self._values > MOST_VALUES:
                raise bad("", "replay.too_many", limit=MOST_VALUES)
            inner: list[Any] = []
            for value in values:
                kind = type(value)
                if kind is list:
                    inner += value
                elif kind is dict:
                    inner += value
                    inner += value.values()
                elif kind is str:
                    if len(value) > LONGEST_TEXT:
                        raise bad("", "replay.long_text", limit=LONGEST_TEXT, value=quote(value))
                    if _STEERS_A_TERMINAL.search(value):
                        raise bad("", "replay.control_codes", value=quote(value))
                elif not (value is None or (kind in (int, bool, float) and _is_modest(value))):
                    raise TypeError
            if not (values := inner):
                return
        raise bad("", "bad.too_deep", limit=MOST_NESTING)


def _is_modest(number: float) -> bool:
    return -LARGEST_NUMBER <= number <= LARGEST_NUMBER
