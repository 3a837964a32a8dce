"""Every hero, skill and card, made ready for searching once for all viewers."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from shaguan.core.lab.ratings import shown_sheets
from shaguan.tui.panes.lore import HeroFacts, facts_of, ids_of
from shaguan.tui.words import LANGUAGES, Words, catalogue, follows_catalogue

_PUNCTUATION = re.compile(r"[^\w+\-♠♥♣♦]+")
_LAST = 1000
RATED = "rated"
"""The kind of an item that is a hero in the list of ratings."""


@dataclass(frozen=True, eq=False)
class Item:
    kind: str
    id: str
    groups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What it can be filtered by: its `pack` and `faction`, or a card's `deck`."""
    names: str = ""
    initials: str = ""
    skill_names: str = ""
    """In these three each name stands between bars, so that one search tries them all."""
    text: str = ""
    rulings: str = ""
    hero: HeroFacts | None = None


def _squeezed(name: str) -> str:
    """Without spaces, case or accents. A v is how pinyin's dotted u is typed."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("v", "u")
    return "".join(filter(str.isalnum, letters))


def _barred(names: Iterable[str]) -> str:
    return "".join(f"|{name}|" for name in map(_squeezed, names))


def _prose(texts: Iterable[str]) -> str:
    """Each word follows a space. Brackets close up, since nobody types those round a card."""
    text = " ".join(texts).casefold().replace("【", "").replace("】", "")
    return " " + _PUNCTUATION.sub(" ", text)


def _both(*keys: str) -> list[str]:
    texts = catalogue()
    return [texts[key][language] for key in keys if key in texts for language in LANGUAGES]


def _item(
    kind: str,
    name: str,
    groups: Mapping[str, Sequence[str]],
    skills: tuple[Item, ...] = (),
    hero: HeroFacts | None = None,
) -> Item:
    fact, key = catalogue().get, f"{kind}.{name}"
    syllables = fact(f"{key}.pinyin", name.replace("_", " ")).split()
    names = [*_both(f"{key}.name"), "".join(syllables), fact(f"{key}.classic_name", "")]
    labels = _both(
        *(f"{key}.{part}" for part in ("name", "title", "text", "brief")),
        f"skill_kind.{fact(f'{key}.kind')}",
        f"card_type.{fact(f'{key}.type')}",
    )
    notes = (note[language] for note in fact(f"{key}.notes", ()) for language in LANGUAGES)
    return Item(
        kind,
        name,
        groups,
        _barred(names),
        _barred(["".join(syllable[0] for syllable in syllables)]),
        "".join(skill.names + skill.initials for skill in skills),
        _prose(labels) + "".join(skill.text for skill in skills),
        _prose(notes) + "".join(skill.rulings for skill in skills),
        hero,
    )


class Index:
    def __init__(self) -> None:
        words = Words(LANGUAGES[0])
        fact = words.fact
        packs = sorted(ids_of("pack"), key=lambda pack: fact(f"pack.{pack}.order", _LAST))
        places = {pack: place for place, pack in enumerate(packs)}

        def by_pack(kind: str) -> dict[str, str]:
            found = [(name, fact(f"{kind}.{name}.pack", "")) for name in ids_of(kind)]
            return dict(sorted(found, key=lambda pair: places.get(pair[1], _LAST)))

        heroes = {facts_of(words, hero): pack for hero, pack in by_pack("hero").items() if pack}
        owners = defaultdict(list)
        for hero in heroes:
            for name in hero.skills:
                owners[name].append(hero)
        self._skills: dict[str, Item] = {}
        for name, pack in by_pack("skill").items():
            factions = [fact(f"skill.{name}.faction"), *(hero.faction for hero in owners[name])]
            groups = {
                "pack": [pack, *(heroes[hero] for hero in owners[name])],
                "faction": [*filter(None, factions)],
            }
            self._skills[name] = _item("skill", name, groups)
        self.skills = tuple(self._skills.values())
        self.heroes = tuple(self.hero_item(hero, {"pack": [pack]}) for hero, pack in heroes.items())
        by_id = {item.id: item for item in self.heroes}
        self.holders = {name: tuple(by_id[one.id] for one in owners[name]) for name in self._skills}
        self.copies: dict[str, dict[str, list[str]]] = {card: {} for card in ids_of("card")}
        """The suit and rank of each copy of a card, by deck."""
        for deck in ids_of("deck"):
            for label in fact(f"deck.{deck}.cards", ()):
                card, _, corner = label.partition(" ")
                self.copies.get(card, {}).setdefault(deck, []).append(corner)
        self.cards = tuple(
            _item("card", card, {"deck": list(decks)}) for card, decks in self.copies.items()
        )

    def ranked(self) -> tuple[Item, ...]:
        """By the first ratings that are shown, less any hero whose pack is gone."""
        by_id = {item.id: item for item in self.heroes}
        ratings = [rating for sheet in shown_sheets()[:1] for rating in sheet.ranked()]
        return tuple(replace(by_id[one.hero], kind=RATED) for one in ratings if one.hero in by_id)

    def hero_item(self, hero: HeroFacts, groups: Mapping[str, Sequence[str]]) -> Item:
        skills = tuple(self._skills[name] for name in hero.skills if name in self._skills)
        return _item("hero", hero.id, {**groups, "faction": [hero.faction]}, skills, hero)

    def heroes_among(self, wanted: Sequence[str]) -> tuple[Item, ...]:
        places = {hero: place for place, hero in enumerate(wanted)}
        found = (item for item in self.heroes if item.id in places)
        return tuple(sorted(found, key=lambda item: places[item.id]))


@follows_catalogue
def index() -> Index:
    return Index()


class Query:
    def __init__(self, typed: str) -> None:
        self._name = _squeezed(typed)
        self._start, self._whole = f"|{self._name}", f"|{self._name}|"
        self._phrase = _prose([unicodedata.normalize("NFKC", typed)]).rstrip()
        # English is matched from the start of a word. Chinese has no spaces to go by.
        self._terms = [" " * term.isascii() + term for term in self._phrase.split()]

    def places_in(self, text: str) -> list[tuple[int, int]]:
        """Where its words stand in a text. A lone letter is everywhere, and is passed over."""
        terms = [term for term in self._phrase.split() if len(term) > 1 or not term.isascii()]
        pattern = "|".join("(?<![a-z])" * term.isascii() + re.escape(term) for term in terms)
        return [hit.span() for hit in re.finditer(pattern, text, re.IGNORECASE)] if terms else []

    def best_first(self, items: Iterable[Item]) -> list[Item]:
        if not self._terms:
            return list(items)
        ranked = [(rank, item) for item in items if (rank := self._rank(item))]
        return [item for _, item in sorted(ranked, key=lambda pair: pair[0])]

    def _rank(self, item: Item) -> int:
        """From 1 for the best match, or 0 for none."""
        if self._name:
            if self._whole in item.names or self._whole in item.initials:
                return 1
            if self._start in item.names or self._start in item.initials:
                return 2
            if self._whole in item.skill_names:
                return 3
            if self._name in item.names:
                return 4
            if self._start in item.skill_names:
                return 5
        rank = 7
        for term in self._terms:
            if term not in item.text:
                if term not in item.rulings:
                    return 0
                rank = 8
        return 6 if self._phrase in item.text else rank
