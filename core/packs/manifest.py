"""Checking a `pack.toml`, and putting it into the shape of a shipped pack's file."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from shaguan.core.catalogue import catalogue, may_add
from shaguan.core.files import Fields, bad, known, quote
from shaguan.core.hero_kill.card import BASIC, DELAYED_TRICK, RANKS, SLOTS, SUITS, TRICK, WEAPON
from shaguan.core.hero_kill.kit import API_VERSION
from shaguan.core.hero_kill.library import FACTIONS, FEMALE, MALE, Library
from shaguan.core.likeness import read_portrait
from shaguan.core.packs.texts import (
    LINE,
    NAME,
    PARAGRAPH,
    SECTIONS,
    read_id,
    read_lists,
    read_section,
    read_texts,
)
from shaguan.core.spelling import nearest, to_id

FORMAT = 1
MOST_ENTRIES, MOST_IN_A_DECK, MOST_SKILLS, MOST_HP = 500, 200, 8, 20
_AFTER_THE_SHIPPED = 100
_KINDS = ("hero", "skill", "card", "deck", "mark", "mode")
_SKILL_KINDS = ("active", "optional", "locked", "convert", "limited", "awaken", "lord")
_CARD_TYPES = (BASIC, TRICK, DELAYED_TRICK, *SLOTS)
RESERVED = ("all", "none", "card", "pick", "lapse")
"""Words that already mean something in a list of packs or in an answer."""
Entry = dict[str, Any]


def read_manifest(table: Mapping[str, Any], library: Library, *, has_code: bool) -> Entry:
    """Raises BadFileError. Names in it may be its own or the library's."""
    file = Fields(table, "")
    for key, newest in (("format", FORMAT), ("api", API_VERSION)):
        if file.number(key, newest, 1, 2**31) > newest:
            raise bad(key, "bad.newer_format")
    file.allow(("format", "api", "pack", *_KINDS, *SECTIONS))
    file.require("pack")
    if has_code and "api" not in file:
        raise bad("", "packs.no_api", version=API_VERSION)
    return _Reader(file, library).read()


class _Reader:
    def __init__(self, file: Fields, library: Library) -> None:
        self._file = file
        self._library = library
        self._own = {kind: file.table(kind) for kind in _KINDS}
        self._skills = [*library.skills, *self._own["skill"].values]
        self._cards = [*library.kinds, *self._own["card"].values]

    def read(self) -> Entry:
        readers: dict[str, Callable[[Fields], Entry]] = {
            "skill": self._skill,
            "card": self._card,
            "hero": self._hero,
            "deck": self._deck,
            "mark": _described,
            "mode": _described,
        }
        pack: Entry = {"pack": self._head()}
        for kind, read in readers.items():
            entries = self._own[kind]
            if len(entries.values) > MOST_ENTRIES:
                raise bad(kind, "bad.too_many", limit=MOST_ENTRIES)
            pack[kind] = {
                self._new_id(entries.at(quote(name)), kind, name): read(entries.table(name))
                for name in entries.values
            }
        return pack | {name: read_section(self._file.table(name)) for name in SECTIONS}

    def _new_id(self, place: str, kind: str, name: str) -> str:
        read_id(place, name)
        # A skill and a piece of equipment are invoked alike, so they share their ids.
        rivals = ("skill", "card") if kind in ("skill", "card") else (kind,)
        for rival in rivals:
            key = f"{rival}.{name}.name"
            own_twice = rival != kind and name in self._own[rival]
            if key in catalogue() or not may_add(key) or own_twice or name in RESERVED:
                owner = catalogue().get(f"{rival}.{name}.pack", "")
                raise bad(place, "packs.id_taken", value=name, pack=owner)
        return name

    def _head(self) -> Entry:
        head = self._file.table("pack", ("id", "name", "order", "offered"))
        _require(head, "id")
        pack_id = self._new_id(head.at("id"), "pack", to_id(head.text("id")))
        name = read_texts(head, name=NAME) or {"name": {"zh": pack_id, "en": pack_id}}
        order = _AFTER_THE_SHIPPED + len(self._library.diy)
        return {"id": pack_id, "order": order, "offered": head.switch("offered", True), **name}

    def _hero(self, hero: Fields) -> Entry:
        needed = ("name", "faction", "gender", "hp", "skills")
        hero.allow((*needed, "title", "pinyin", "lines", "offered", "other_face", "portrait"))
        _require(hero, *needed)
        place = hero.at("skills")
        skills = [self._skill_id(place, one) for one in hero.texts("skills", MOST_SKILLS)]
        if len(set(skills)) < len(skills):
            raise bad(place, "bad.twice")
        return {
            "title": {"zh": "自制英雄", "en": "A DIY hero"},
            **read_texts(hero, name=NAME, title=NAME * 2),
            **read_lists(hero, "lines"),
            **_pinyin(hero),
            "faction": _one_of(hero, "faction", FACTIONS),
            "gender": _one_of(hero, "gender", (MALE, FEMALE)),
            "hp": hero.number("hp", 0, 1, MOST_HP),
            "skills": skills,
            "offered": hero.switch("offered", True),
            "other_face": hero.name("other_face", "hero", self._own["hero"].values),
            "portrait": read_portrait(hero.table("portrait")),
        }

    def _skill_id(self, place: str, name: str) -> str:
        if to_id(name) not in self._skills:
            for skill in self._library.skills:
                if name.strip() in catalogue()[f"skill.{skill}.name"].values():
                    raise bad(place, "bad.name", what="skill", value=quote(name), near=skill)
        return known(place, "skill", name, self._skills)

    def _skill(self, skill: Fields) -> Entry:
        skill.allow(("name", "kind", "brief", "text", "notes", "lines", "pinyin", "same_as"))
        entry = _rule_texts(skill) | read_lists(skill, "lines")
        if "same_as" in skill:
            self._skill_id(skill.at("same_as"), skill.text("same_as"))
            return entry | {"same_as": self._model(skill, "skill", self._skills)}
        _require(skill, "kind", "text")
        return entry | {"kind": _one_of(skill, "kind", _SKILL_KINDS)}

    def _card(self, card: Fields) -> Entry:
        card.allow(
            (
                "name",
                "short",
                "type",
                "range",
                "brief",
                "text",
                "notes",
                "lines",
                "pinyin",
                "same_as",
            )
        )
        entry: Entry = _rule_texts(card) | read_lists(card, "lines")
        short = {"zh": entry["name"]["zh"][:2], "en": entry["name"]["en"][:5]}
        entry |= {"short": short, **read_texts(card, short=8)}
        if "same_as" in card:
            return entry | {"same_as": self._model(card, "card", self._cards)}
        _require(card, "type", "text")
        entry["type"] = _one_of(card, "type", _CARD_TYPES)
        return entry | ({"range": card.number("range", 1, 1, 9)} if entry["type"] == WEAPON else {})

    def _model(self, twin: Fields, kind: str, names: Collection[str]) -> str:
        model, own = twin.name("same_as", kind, names), self._own[kind]
        if model in own and "same_as" in own.table(model):
            raise bad(twin.at("same_as"), "packs.twin_of_twin", value=model)
        return str(catalogue().get(f"{kind}.{model}.same_as", model))

    def _deck(self, deck: Fields) -> Entry:
        deck.allow(("name", "cards"))
        _require(deck, "name", "cards")
        labels = enumerate(deck.texts("cards", MOST_IN_A_DECK), 1)
        cards = [self._label(f"{deck.at('cards')} {number}", label) for number, label in labels]
        return {**read_texts(deck, name=NAME), "cards": cards}

    def _label(self, place: str, label: str) -> str:
        kind, _, corner = to_id(label).rpartition("_")
        corner = corner.upper()
        if not kind or corner[:1] not in SUITS or corner[1:] not in RANKS:
            raise bad(place, "bad.corner", value=quote(label))
        return f"{known(place, 'card', kind, self._cards)} {corner}"


def _require(fields: Fields, *keys: str) -> None:
    for key in keys:
        fields.require(key)


def _one_of(fields: Fields, key: str, allowed: Collection[str]) -> str:
    word = to_id(fields.text(key))
    if word not in allowed:
        near = nearest(word, allowed)
        facts = {"option": key, "value": quote(word), "allowed": ", ".join(allowed), "near": near}
        raise bad(fields.at(key), "bad.option_value", **facts)
    return word


def _pinyin(fields: Fields) -> Entry:
    spelt = fields.text("pinyin").lower().replace("ü", "v")
    if not re.fullmatch(r"[a-z ]{0,64}", spelt):
        raise bad(fields.at("pinyin"), "packs.bad_pinyin")
    return {"pinyin": spelt} if spelt else {}


def _rule_texts(fields: Fields) -> Entry:
    _require(fields, "name")
    texts: Entry = read_texts(fields, name=NAME, brief=LINE, text=PARAGRAPH)
    if "text" in texts:
        texts.setdefault("brief", {key: said[:LINE] for key, said in texts["text"].items()})
    return texts | read_lists(fields, "notes") | _pinyin(fields)


def _described(fields: Fields) -> Entry:
    fields.allow(("name", "brief"))
    _require(fields, "name")
    texts = read_texts(fields, name=NAME, brief=LINE)
    return {"brief": texts["name"], **texts}
