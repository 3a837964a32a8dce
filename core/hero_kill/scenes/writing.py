"""A table as the scene that lays it out again. Only what differs from the defaults is written."""

from collections.abc import Mapping
from typing import Any

from shaguan.core.engine.phrase import refuse
from shaguan.core.hero_kill.card import labels
from shaguan.core.hero_kill.library import NOBODY
from shaguan.core.hero_kill.moments import PLAY, START
from shaguan.core.hero_kill.scenes.stage import mark_value
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import TURNS, Table


def as_scene(table: Table) -> dict[str, Any]:
    at_rest = table.turn.phase == PLAY or (table.turn.phase == START and not table.turn.begun)
    if table.stage != TURNS or not at_rest or table.processing or table.resolving:
        raise refuse("scenes.not_at_rest")
    mode, ring = table.mode, [seat.number for seat in table.ring]
    own = mode.scene_state(table)
    return {
        "mode": mode.id,
        "turn": table.current.number,
        "round": table.round,
        **({"begun": True} if table.turn.phase == PLAY else {"phase": START}),
        "deck": False,
        **_those_set(
            {
                "slashes": table.turn.slashes,
                "reshuffles": table.reshuffles,
                "ring": ring * (ring != sorted(ring)),
                "pile": list(labels(table.pile[::-1])),
                "discard": list(labels(table.discard)),
                **{key: own.get(key) for key in mode.scene_keys},
            }
        ),
        "options": dict(table.values),
        "seat": [_seat(seat) for seat in table.seats],
    }


def _those_set(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _seat(seat: Seat) -> dict[str, Any]:
    mode = seat.table.mode
    own = mode.seat_state(seat)
    return {
        **_those_set({"role": seat.role, **_heroes(seat)}),
        "max_hp": max(seat.max_hp, 1),
        **({"hp": max(seat.hp, 1)} if seat.alive else {"alive": False, "hp": seat.hp}),
        **_those_set(_belongings(seat) if seat.alive else {}),
        **_those_set({key: own.get(key) for key in mode.seat_keys}),
    }


def _heroes(seat: Seat) -> dict[str, Any]:
    """A hero that a player made has no name here, and is written as its parts."""
    library = seat.table.library
    hidden = [*seat.veiled, "", ""]
    ids = [one.id or veiled for one, veiled in zip((seat.hero, seat.second), hidden, strict=False)]
    named = [library.heroes[one] for one in ids if one and not library.heroes[one].is_designed]
    shown = [hero for hero in named if hero.id not in hidden]
    printed = [skill for hero in shown for skill in hero.skills]
    main = shown[0] if shown else NOBODY
    return {
        **dict(zip(("hero", "second"), (hero.id for hero in named), strict=False)),
        "hidden": [hero.id for hero in named if hero not in shown],
        "faction": seat.faction * (seat.faction != main.faction),
        "gender": seat.gender * (seat.gender != main.gender),
        "skills": [skill for skill in seat.skills if skill not in printed],
        "lost_skills": [skill for skill in printed if skill not in seat.skills],
    }


def _belongings(seat: Seat) -> dict[str, Any]:
    library = seat.table.library
    marks = [name for name in seat.marks if not library.statuses[name].is_pile]
    named = {*library.skills, *library.kinds}
    tags = {
        one.id: seat.table.tags.get(one.cards[0])
        for one in (*seat.equipment.values(), *seat.delayed)
    }
    return {
        "revealed": seat.role_shown and bool(seat.role),
        "chained": seat.chained,
        "face_down": seat.face_down,
        "hand": list(labels(seat.hand)),
        "equipment": [face.label for face in seat.equipment.values()],
        "delayed": [face.label for face in seat.delayed],
        "marks": {name: mark_value(seat, name) for name in marks},
        "piles": {name: list(labels(pile)) for name, pile in seat.piles.items() if pile},
        "tags": _those_set(tags),
        "used": {name: count for name, count in seat.used.items() if name in named},
        "last_used": {name: when for name, when in seat.last_used.items() if name in named},
    }
