"""Cards as scene files name them: `slash`, or `slash S7`."""

import re
import unicodedata
from typing import NamedTuple

from shaguan.core.files import bad, known, quote, shipped
from shaguan.core.hero_kill.card import RANKS, Card
from shaguan.core.hero_kill.library import Library
from shaguan.core.spelling import to_id

_CORNER = re.compile(rf"([SHCD])({'|'.join(RANKS)})")


class CardName(NamedTuple):
    id: str
    corner: str = ""
    """Suit and rank, if they were given."""

    def __str__(self) -> str:
        return f"{self.id} {self.corner}".strip()

    def fits(self, label: str) -> bool:
        kind, _, corner = label.partition(" ")
        return kind == self.id and self.corner in ("", corner)

    def make(self, library: Library) -> Card:
        """Without suit and rank, it takes those of the first such card in the decks (S6)."""
        if self.corner:
            return library.card(str(self))
        listed = (card for deck in library.decks.values() for card in deck if card.id == self.id)
        facts = shipped("hero_kill/cards.toml")["card"].get(self.id, {})
        unlisted = f"{self.id} {facts.get('corner', 'SA')}"
        return library.card(next((card.label for card in listed), unlisted))


def read_card(library: Library, place: str, text: str) -> CardName:
    words = unicodedata.normalize("NFKC", text[:200]).split()
    head, last = " ".join(words[:-1]), "".join(words[-1:]).upper()
    if head and _CORNER.fullmatch(last):
        return CardName(library.kinds[known(place, "card", head, library.kinds)].id, last)
    if to_id(head) in library.kinds:
        raise bad(place, "bad.corner", value=quote(text))
    return CardName(library.kinds[known(place, "card", " ".join(words), library.kinds)].id)
