"""Putting phrases into one reader's language.

In a template, `{name}` is an argument and `{name:kind}` an argument that stands for something: a
seat, a card, or any text filed under `kind`. `{n:card/cards}` picks a word by number. A part in
`[...]` is left out if an argument in it is empty, `[a|b]` says `b` instead, and `{name:?}` only
makes that test. A text that is a list has several wordings, and the argument `wording` picks one.
`{e:press}` names the key that is usually `e`, and so follows a rebinding.
Arguments are always plain text: nothing in them is interpreted.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from shaguan.core.catalogue import LANGUAGES as LANGUAGES
from shaguan.core.catalogue import catalogue as catalogue
from shaguan.core.catalogue import follows_catalogue as follows_catalogue
from shaguan.core.catalogue import learn as learn
from shaguan.core.catalogue import shipped_texts
from shaguan.core.engine.phrase import Phrase

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
_NAMED = ("card", "skill", "hero", "mode", "mark", "deck", "pack")
_QUOTED = {"": "speech", "hero": "card", "person": "card"}
"""A name within a speech must not look like its speaker's."""
_PART = re.compile(r"\[([^\[\]]*)\]|\{(\w+)(?::([^{}]*))?\}|([^\[\]{}]+)")
_A_KEY = re.compile(r"\{(\w):press\}")


class Span(NamedTuple):
    text: str
    ink: str = ""
    """A name in the palette; empty for whatever the line is written in."""


Line = list[Span]


class _Slot(NamedTuple):
    name: str
    kind: str


class _Either(NamedTuple):
    ways: list[list["str | _Slot | _Either"]]


@cache
def _parse(template: str) -> list[str | _Slot | _Either]:
    parts: list[str | _Slot | _Either] = []
    for either, name, kind, literal in _PART.findall(template):
        if either:
            parts.append(_Either([_parse(way) for way in either.split("|")]))
        else:
            parts.append(literal or _Slot(name, kind))
    return parts


def language_of(locale: str) -> str:
    """The language for a value of LANG, or an empty string if it names none."""
    code = locale.strip().lower()
    if code.startswith("zh"):
        return "zh"
    return "en" if re.match(r"[a-z]{2}(_|$)", code) else ""


def plain(line: Sequence[Span]) -> str:
    return "".join(span.text for span in line)


class Words:
    def __init__(self, language: str, name_seat: Callable[[int], Span] | None = None) -> None:
        self.language = language
        self._texts = catalogue()
        self._name_seat = name_seat or (lambda seat: Span(f"#{seat}"))

    def has(self, key: str) -> bool:
        return key in self._texts

    def fact(self, key: str, default: Any = None) -> Any:
        return self._texts.get(key, default)

    def text(self, key: str, wording: int = 0) -> str:
        said = self.template(key, wording)
        return _A_KEY.sub(r"\1", said) if "{" in said else said

    def template(self, key: str, wording: int) -> str:
        """A key that this version lacks, as from a newer host, shows as its own last part."""
        entry = self._texts.get(key)
        if not isinstance(entry, dict):
            return key.rpartition(".")[2]
        said = entry[self.language]
        return str(said[wording % len(said)] if isinstance(said, list) else said)

    def notes(self, key: str) -> list[str]:
        return [note[self.language] for note in self._texts.get(key, ())]

    def name(self, kind: str, value: object) -> str:
        if kind not in _NAMED:
            return self.text(f"{kind}.{value}")
        key = f"{kind}.{value}.name"
        return self.text(key) if key in self._texts else str(value)

    def say(self, key: str, /, **args: Any) -> str:
        return plain(self.line(key, **args))

    def line(self, key: str, /, **args: Any) -> Line:
        skill = args.get("skill")
        own_wording = f"{key}_of.{self._texts.get(f'skill.{skill}.same_as', skill)}"
        key = own_wording if own_wording in self._texts else key
        try:
            return self._fill(_parse(self.template(key, args.get("wording", 0))), args)
        except Exception:
            # A pack's template may not fit its arguments, and its code may misuse a shipped one.
            if len(self._texts) == len(shipped_texts()):
                raise
            return [Span(self.text(key))]

    def phrase(self, phrase: Phrase) -> Line:
        return self.line(phrase.key, **phrase.args)

    def inked(self, label: Sequence[Any]) -> Line:
        """A phrase and its ink, as a mode labels a seat."""
        words, ink = label
        return [Span(plain(self.phrase(Phrase(*words))), ink)]

    def label(self, label: str) -> Line:
        kind, _, corner = label.partition(" ")
        gap = " " if self.language == "en" else ""
        return [Span(self.name("card", kind) + gap, "card"), corner_of(corner)]

    def _fill(self, parts: Sequence[str | _Slot | _Either], args: Mapping[str, Any]) -> Line:
        line: Line = []
        for part in parts:
            if isinstance(part, str):
                line.append(Span(part))
            elif isinstance(part, _Slot) and part.kind == "press":
                line.append(Span(part.name, "key"))
            elif isinstance(part, _Slot):
                absent = part.name if part.kind == "voice" else ""
                line += self._argument(part.kind, args.get(part.name, absent), args)
            else:
                for way in part.ways:
                    if all(args.get(slot.name) for slot in way if isinstance(slot, _Slot)):
                        line += self._fill(way, args)
                        break
        return line

    def _argument(self, kind: str, value: Any, args: Mapping[str, Any]) -> Line:
        match kind:
            case "":
                return [Span(str(value))]
            case "?":
                return []
            case "loss" | "gain" | "gold" | "key" | "person" | "speech":
                return [Span(str(value), kind)]
            case "phrase":
                return self.phrase(Phrase(*value))
            case "quote":
                said = self.phrase(Phrase(*value))
                return [Span(text, _QUOTED.get(ink, ink)) for text, ink in said]
            case "numbers":
                return self._joined([[Span(str(number))] for number in value])
            case "seat":
                return [self._name_seat(value)]
            case "seats":
                return self._joined([[self._name_seat(seat)] for seat in value])
            case "skills":
                return self._joined([self._argument("skill", skill, args) for skill in value])
            case "heroes":
                return self._joined([self._argument("hero", hero, args) for hero in value])
            case "label":
                return self.label(value)
            case "labels":
                return self._joined([self.label(label) for label in value])
            case "face":
                return self._face(value, args)
            case "card":
                return [Span(self.say("face.card", name=self.name(kind, value)), "card")]
            case "skill" if self.has(f"card.{value}.name"):
                return self._argument("card", value, args)
            case "skill" | "hero":
                return [Span(self.name(kind, value), kind)]
            case "role":
                return [Span(self.name(kind, value), self.fact(f"role_ink.{value}", str(value)))]
            case "voice" | "was":
                return [Span(self.name(kind, value), str(value))]
        if "/" in kind:
            return [Span(kind.split("/")[value != 1])]
        return [Span(self.name(kind, value))]

    def _face(self, kind: str, args: Mapping[str, Any]) -> Line:
        """A card as it was used: itself, or what it counted as and what it was made of."""
        cards = args.get("cards", ())
        if len(cards) == 1 and cards[0].partition(" ")[0] == kind:
            corner = corner_of(cards[0].partition(" ")[2])
            gap = [Span(" ")] if self.language == "en" else []
            return [*self._argument("card", kind, args), *gap, corner]
        key = "face.converted" if cards else "face.virtual"
        return self.line(key, card=kind, cards=cards, via=args.get("via"))

    def _joined(self, lines: Sequence[Line]) -> Line:
        comma = Span(", " if self.language == "en" else "、")
        return [span for line in lines for span in (comma, *line)][1:]


def corner_of(corner: str) -> Span:
    """`H7` as a red ♥7."""
    suit = corner[:1]
    return Span(SUIT_SIGNS.get(suit, "") + corner[1:], "red" if suit in "HD" else "black")
