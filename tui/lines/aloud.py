"""Words that read well aloud: no glyphs, and no mention of keys that only the full screen has."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.words import SUIT_SIGNS, Span, Words

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_CARD = re.compile(r"([♠♥♣♦])(10|[2-9AJQK])?")
_PEOPLES_OWN = ("speech", "person")


class Aloud(Words):
    """Where a text has a twin under `aloud`, the twin is used."""

    def template(self, key: str, wording: int) -> str:
        twin = f"aloud.{key}"
        return super().template(twin if self.has(twin) else key, wording)

    def say(self, key: str, /, **args: Any) -> str:
        return self.read(self.line(key, **args))

    def tell(self, said: Sequence[Any]) -> str:
        """A phrase, or the list that one is inside a view."""
        return self.read(self.phrase(Phrase(*said)))

    def read(self, line: Iterable[Span]) -> str:
        return "".join(text if ink in _PEOPLES_OWN else self._spelt(text) for text, ink in line)

    def card(self, label: str) -> str:
        return self.read(self.label(label))

    def listed(self, parts: Iterable[str]) -> str:
        return self.text("lines.comma").join(filter(None, parts))

    def headed(self, head: str, *parts: str) -> str:
        rest = self.listed(parts)
        return head + self.text("lines.colon") + rest if rest else head

    def _spelt(self, text: str) -> str:
        if text.isascii():
            return text
        text = _CARD.sub(self._corner, text).replace("→", self.text("lines.arrow"))
        return text.replace(" · ", self.text("lines.comma"))

    def _corner(self, found: re.Match[str]) -> str:
        suit, rank = self.name("choice", _SUITS[found[1]]), found[2]
        if not rank:
            return suit
        rank = rank if rank.isdigit() else self.text(f"lines.rank.{rank}")
        return self.say("lines.corner", suit=suit, rank=rank)
