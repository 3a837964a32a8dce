"""What can be wrong with a pack, told by file, place and cause."""

import traceback
from pathlib import Path

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.files import BadFileError
from shaguan.core.spelling import printable

MODULE_PREFIX = "shaguan_pack_"


class PackError(Exception):
    """A pack cannot be loaded."""

    def __init__(self, file: Path | str, error: BadFileError) -> None:
        super().__init__(file, error)
        self.why = phrase("bad.in_file", file=str(file), place=error.place, why=error.why)


class PackFaultError(Exception):
    """A pack's skill or card has failed in a game that does not forgive it."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class MisuseError(Exception):
    """A pack's code gave the rules something that they cannot use."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class Runaway(BaseException):
    """A pack's code has used up its steps. An `except Exception` in it must not catch this."""


def last_line_in_a_pack(error: BaseException) -> tuple[str, int] | None:
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).startswith(MODULE_PREFIX)
    ]
    return lines[-1] if lines else None


def cause_of(error: BaseException) -> Phrase:
    if isinstance(error, Runaway):
        return phrase("packs.runaway")
    if isinstance(error, MisuseError):
        return error.why
    said = traceback.format_exception_only(error)[-1].strip()
    return phrase("packs.raised", cause=printable(said)[:300])


def blame(error: BaseException) -> Phrase | None:
    """Where and why, if a pack's code led to this error."""
    if isinstance(error, PackFaultError):
        return error.why
    if found := last_line_in_a_pack(error):
        return at_line(*found, cause_of(error))
    return None


def at_line(file: str, line: int, why: Phrase) -> Phrase:
    return phrase("packs.at_line", file=file, line=line, why=why)
