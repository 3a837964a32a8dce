"""Reading TOML files: those that ship in `data/`, and those that people type."""

import codecs
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import shaguan.data
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.parse_cache import parsed
from shaguan.core.spelling import nearest, printable, to_id

DATA = Path(shaguan.data.__file__).parent
MAX_BYTES = 1 << 20
MAX_DEPTH = 16
_TYPE_NAMES: dict[type, str] = {str: "text", int: "number", bool: "switch", list: "list"}
# Every ending is optional, so that an unclosed string is passed over once and not rescanned.
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*""",
    re.DOTALL,
)


class BadFileError(Exception):
    """Something is wrong at `place` in a file. An empty place means the file as a whole."""

    def __init__(self, place: str, why: Phrase) -> None:
        super().__init__(place, why)
        self.place = place
        self.why = why


def bad(place: str, key: str, /, **args: Any) -> BadFileError:
    return BadFileError(place, Phrase(key, args))


def unknown(place: str, what: str, typed: str, names: Iterable[str]) -> BadFileError:
    return bad(place, "bad.name", what=what, value=quote(typed), near=nearest(typed, names))


def quote(value: object) -> str:
    """Enough of a faulty value to recognise it by, safe to print."""
    return printable(str(value)[:60])


@cache
def shipped(name: str) -> dict[str, Any]:
    """A file under `data/`. Callers share the result and must not change it."""
    return parsed(DATA / name)


def shipped_in(folder: str) -> list[str]:
    entries = (DATA / folder).iterdir()
    return sorted(f"{folder}/{entry.name}" for entry in entries if entry.name.endswith(".toml"))


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise bad("", "bad.no_file") from None
    except OSError as error:
        raise bad("", "bad.unreadable", cause=error.strerror) from None
    if len(raw) > MAX_BYTES:
        raise bad("", "bad.too_large")
    return decode(raw)


def parse_toml(text: str) -> dict[str, Any]:
    text = re.sub(r"\r\n?", "\n", text).replace("\u3000", " ").replace("\u00a0", " ")
    # Long dotted keys cost the parser quadratic time, so they are refused before it sees them.
    bare = _TEXT_OR_COMMENT.sub("", text)
    if any(part.count(".") > MAX_DEPTH * 2 for part in re.split(r"[=,\n]", bare)):
        raise bad("", "bad.too_deep", limit=MAX_DEPTH)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise bad("", "bad.too_deep", limit=MAX_DEPTH) from None
    except ValueError as error:
        raise bad("", "bad.toml", cause=printable(str(error))[:200]) from None
    _check_size(table, MAX_DEPTH)
    return table


def decode(raw: bytes) -> str:
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "gb18030", "cp1252"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise bad("", "bad.encoding")


def _check_size(value: Any, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise bad("", "bad.too_deep", limit=MAX_DEPTH)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_size(inner, room - 1)
    elif isinstance(value, int) and value.bit_length() > 64:
        # The parser takes hexadecimal of any length, which Python then refuses to print.
        raise bad("", "bad.huge_number")


class Fields:
    """One table of a typed file. Each getter checks its value and names the place if it fails."""

    def __init__(self, table: Any, place: str, allowed: Iterable[str] | None = None) -> None:
        self.place = place
        if not isinstance(table, Mapping):
            raise bad(place, "bad.type", wanted="table", value=quote(table))
        self.values: dict[str, Any] = {}
        for typed, value in table.items():
            if to_id(typed) in self.values:
                raise bad(self.at(quote(typed)), "bad.twice")
            self.values[to_id(typed)] = value
        if allowed is not None:
            self.allow(allowed)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def allow(self, keys: Iterable[str]) -> None:
        allowed = list(keys)
        for key in self.values:
            if key not in allowed:
                raise unknown(self.place, "key", key, allowed)

    def at(self, key: str) -> str:
        return f"{self.place}.{key}" if self.place else key

    def require(self, key: str) -> None:
        if key not in self.values:
            raise bad(self.place, "bad.missing", key=key)

    def text(self, key: str, default: str = "") -> str:
        return str(self._typed(key, str, default)).strip()

    def secret(self, key: str) -> str:
        """Like `text`, but a fault does not repeat the value."""
        if type(self.values.get(key, "")) is not str:
            raise bad(self.at(key), "bad.type", wanted="text", value="***")
        return self.text(key)

    def switch(self, key: str, default: bool = False) -> bool:
        return bool(self._typed(key, bool, default))

    def number(self, key: str, default: int, least: int, most: int) -> int:
        if key not in self.values:
            return default
        return in_range(self.at(key), self.values[key], least, most)

    def name(self, key: str, what: str, names: Iterable[str], default: str = "") -> str:
        if key not in self.values:
            return default
        return known(self.at(key), what, self.text(key), names)

    def several(self, key: str, most: int) -> list[Any]:
        values = list(self._typed(key, list, []))
        if len(values) > most:
            raise bad(self.at(key), "bad.too_many", limit=most)
        return values

    def texts(self, key: str, most: int) -> list[str]:
        return [str(typed(self.at(key), value, str)) for value in self.several(key, most)]

    def table(self, key: str, allowed: Iterable[str] | None = None) -> "Fields":
        return Fields(self.values.get(key, {}), self.at(key), allowed)

    def tables(self, key: str, most: int, allowed: Iterable[str]) -> list["Fields"]:
        return [
            Fields(table, f"{self.at(key)} {number}", allowed)
            for number, table in enumerate(self.several(key, most), 1)
        ]

    def _typed(self, key: str, wanted: type, default: Any) -> Any:
        return typed(self.at(key), self.values.get(key, default), wanted)


def typed(place: str, value: Any, wanted: type) -> Any:
    if type(value) is not wanted:
        raise BadFileError(
            place, phrase("bad.type", wanted=_TYPE_NAMES[wanted], value=quote(value))
        )
    return value


def in_range(place: str, value: Any, least: int, most: int) -> int:
    if not least <= typed(place, value, int) <= most:
        raise bad(place, "bad.range", value=quote(value), least=str(least), most=str(most))
    return int(value)


def known(place: str, what: str, typed_name: str, names: Iterable[str]) -> str:
    valid = list(names)
    if to_id(typed_name) not in valid:
        raise unknown(place, what, typed_name, valid)
    return to_id(typed_name)
