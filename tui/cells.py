"""Measuring, cutting and wrapping text by terminal cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from rich.cells import get_character_cell_size

from shaguan.core.spelling import printable
from shaguan.tui.words import Line, Span

# A word with its trailing space, or any other single character with the punctuation that clings.
_UNBREAKABLE = re.compile(r"(?:[【（“]*(?:[!-~♠♥♣♦]+|[^ ]))[，。：；？！、）】”]* *| +")
_NAMES = ("hero", "me", "card", "skill", "hp_high", "hp_mid", "hp_low")
"""Inks whose words are kept on one row."""
_OPENING, _SUITS = "(（【“", "♠♥♣♦"
_CLINGING_WIDE = "，。：；？！、）"
_CLINGING = ",.:;?!)'" + _CLINGING_WIDE


@lru_cache(4096)
def cells(text: str) -> tuple[str, ...]:
    """One string a cell; the second cell of a wide character is empty. Never a control code."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    for char in printable(text):
        found += (char, "")[: get_character_cell_size(char)]
    return tuple(found)


def width(text: str) -> int:
    return len(cells(text))


def line_width(line: Iterable[Span]) -> int:
    return sum([len(cells(span.text)) for span in line])


def clip(text: str, room: int) -> str:
    found = cells(text)
    if len(found) <= room:
        return text
    keep = max(room - 1, 0)
    return "".join(found[: keep - (not found[keep])]) + "…" * (room > 0)


def pad(text: str, room: int) -> str:
    text = clip(text, room)
    return text + " " * (room - width(text))


def wrap(line: Sequence[Span], room: int, indent: int = 0) -> list[Line]:
    """Rows after the first start with `indent` spaces."""
    if line_width(line) <= room or room <= indent + 2:
        return [list(line)]
    rows: list[Line] = [[]]
    used = 0
    words = list(_words(line, room, indent))
    for word, after in zip(words, [*words[1:], Span(" ")], strict=True):
        text = word.text.rstrip()
        # Room is kept for punctuation in the next span, which must not begin a row.
        spare = 0 if word.text[0] in _CLINGING else 1 + (after.text[0] in _CLINGING_WIDE)
        # A bracket goes with what it opens, and a card's name with its suit and rank.
        is_tied = word.text[-1] in _OPENING or (word.ink == "card" and after.text[0] in _SUITS)
        spare += width(word.text[len(text) :] + after.text.rstrip()) if is_tied else 0
        if text and used + width(text) > room - spare and used > indent:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1].append(word)
        used += width(word.text)
    return rows


def _words(line: Sequence[Span], room: int, indent: int) -> Iterable[Span]:
    for span in line:
        if span.ink in _NAMES and 0 < width(span.text) <= room // 2:
            yield span
        else:
            yield from (Span(word, span.ink) for word in _pieces(span.text, room - indent))


def _pieces(text: str, room: int) -> Iterable[str]:
    for word in _UNBREAKABLE.findall(text):
        if width(word) <= room:
            yield word
        else:
            yield from word


def joined(line: Sequence[Span]) -> Line:
    """The same line in as few spans as it can be."""
    runs = groupby(line, attrgetter("ink"))
    return [Span("".join([span.text for span in run]), ink) for ink, run in runs]
