"""A table at a resting point as plain data, and back. Saved games and scenes both use it."""

from collections.abc import Mapping
from copy import copy, deepcopy
from dataclasses import fields as fields_of
from typing import Any

from shaguan.core.hero_kill.card import Face, labels
from shaguan.core.hero_kill.designs import designs_in
from shaguan.core.hero_kill.library import NOBODY
from shaguan.core.hero_kill.rules.moves import delay, hold, wear
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Deed, Table, Turn

FORMAT = 1
_SEAT_FIELDS = (
    *("role_shown", "faction", "gender", "lord_skill", "hp", "max_hp", "bonus_hp"),
    *("alive", "chained", "face_down"),
)
_SEAT_NOTES = ("mark_words", "mark_givers", "last_used")
_SEAT_LISTS = ("skills", "hurt_by", "veiled", "spared")
_TABLE_FIELDS = ("stage", "turns", "round", "passes_from", "reshuffles", "capped")
_TURN_FIELDS = [one.name for one in fields_of(Turn)]


def save(table: Table) -> dict[str, Any]:
    version, words, _ = table.rng.getstate()
    turn = {name: copy(getattr(table.turn, name)) for name in _TURN_FIELDS}
    turn["deeds"] = [list(deed) for deed in table.turn.deeds]
    return {
        "format": FORMAT,
        "mode": table.mode.id,
        "values": dict(table.values),
        "rng": [version, list(words)],
        "seating": table.seating[:],
        "wanted_heroes": [list(pair) for pair in table.wanted_heroes.items()],
        "designs": designs_in(table.library),
        "switched_off": table.switched_off[:],
        "seats": [_save_seat(seat) for seat in table.seats],
        "ring": [seat.number for seat in table.ring],
        "current": table.current.number,
        "turn": turn,
        "extra_turns": table.extra_turns[:],
        "notes": deepcopy(table.notes),
        "pile": list(labels(table.pile)),
        "discard": list(labels(table.discard)),
        **{name: getattr(table, name) for name in _TABLE_FIELDS},
    }


def _save_seat(seat: Seat) -> dict[str, Any]:
    return {
        "role": seat.role,
        "hero": seat.hero.id,
        "second": seat.second.id,
        **{name: getattr(seat, name)[:] for name in _SEAT_LISTS},
        "marks": dict(seat.marks),
        "used": dict(seat.used),
        **{name: dict(getattr(seat, name)) for name in _SEAT_NOTES},
        "piles": {name: list(labels(pile)) for name, pile in seat.piles.items()},
        "hand": list(labels(seat.hand)),
        "equipment": [_save_face(seat.table, face) for face in seat.equipment.values()],
        "delayed": [_save_face(seat.table, face) for face in seat.delayed],
        **{name: getattr(seat, name) for name in _SEAT_FIELDS},
    }


def _save_face(table: Table, face: Face) -> list[Any]:
    return [face.id, face.cards[0].label, dict(table.tags.get(face.cards[0], {})), face.suit]


def load(table: Table, saved: Mapping[str, Any]) -> None:
    """Fills a new table that has the saved mode, values and roles."""
    if saved["format"] > FORMAT:
        raise ValueError("the checkpoint was saved by a newer release")
    for name in _TABLE_FIELDS:
        setattr(table, name, saved[name])
    table.rng.setstate((saved["rng"][0], tuple(saved["rng"][1]), None))
    table.switched_off = list(saved.get("switched_off", ()))
    table.notes = deepcopy(saved.get("notes", {}))
    table.seating = list(saved["seating"])
    table.wanted_heroes = dict(saved["wanted_heroes"])
    table.ring = [table.seat(number) for number in saved["ring"]]
    table.current = table.seat(saved["current"])
    turn = saved["turn"]
    lists = {name: list(turn[name]) for name in ("skipped", "refused")}
    table.turn = Turn(**{**turn, **lists, "deeds": [Deed(*deed) for deed in turn["deeds"]]})
    table.extra_turns = list(saved["extra_turns"])
    table.pile = [table.library.card(label) for label in saved["pile"]]
    table.discard = [table.library.card(label) for label in saved["discard"]]
    for seat, fields in zip(table.seats, saved["seats"], strict=True):
        _load_seat(seat, fields)
    close_position(table)


def _load_seat(seat: Seat, saved: Mapping[str, Any]) -> None:
    library = seat.table.library
    seat.hero = library.heroes[saved["hero"]] if saved["hero"] else NOBODY
    seat.second = library.heroes[saved["second"]] if saved.get("second") else NOBODY
    for name in _SEAT_LISTS:
        setattr(seat, name, list(saved.get(name, ())))
    seat.marks, seat.used = dict(saved["marks"]), dict(saved["used"])
    for name in _SEAT_FIELDS:
        setattr(seat, name, saved[name])
    for name in _SEAT_NOTES:
        setattr(seat, name, dict(saved.get(name, {})))
    for name, pile in saved.get("piles", {}).items():
        seat.piles[name] = [library.card(label) for label in pile]
        seat.table.holder.update(dict.fromkeys(seat.piles[name], seat))
    # Last, because equipping a card reads the marks.
    hold(seat, [library.card(label) for label in saved["hand"]])
    for area, put in (("equipment", wear), ("delayed", delay)):
        for kind, label, *more in saved[area]:
            card = library.card(label)
            tags, suit = more or ({}, card.suit)
            put(seat, Face(library.kinds[kind], (card,), (suit,)), tags)


def close_position(table: Table) -> None:
    """Works out what follows from a position that has just been laid out."""
    table.card_total = len(table.pile) + len(table.discard) + len(table.holder)
    table.reorder()
    for seat in table.seats:
        table.rewire(seat)
