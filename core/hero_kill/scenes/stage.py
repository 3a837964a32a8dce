"""A Hero Kill scene as the runner sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import Answer, Request
from shaguan.core.engine.stage import SCENE_KEYS, Reading, Stage
from shaguan.core.files import Fields, bad, in_range, known, quote, typed
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.moments import PHASES
from shaguan.core.hero_kill.questions import Question
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.scenes.layout import MAX_CARDS, TABLE_KEYS, lay_out
from shaguan.core.hero_kill.scenes.names import read_card
from shaguan.core.hero_kill.scenes.reading import Reader
from shaguan.core.hero_kill.scenes.steps import Move, read_steps
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Shows
from shaguan.core.hero_kill.table import Table
from shaguan.core.spelling import to_id

if TYPE_CHECKING:
    from shaguan.core.hero_kill.framework.base import HeroKillMode

_MOST_HELD, _MOST_IN_PLAY, _MOST_SKILLS = 40, 500, 12
"""In a scene that people play. Menus and bots take longer with each card and skill."""
_CARD_LISTS = ("hand", "equipment", "delayed", "discard", "processing", "pile")


class HeroKillStage(Stage):
    def __init__(self, mode: HeroKillMode, scene: Fields) -> None:
        scene.allow((*SCENE_KEYS, *TABLE_KEYS, *mode.scene_keys))
        self.game = self._table = lay_out(mode, scene)
        self.steps = read_steps(self._table, scene)

    def read(self, step: Move, following: Move | None, request: Request) -> Reading | Phrase:
        assert isinstance(request, Question)
        return Reader(self._table, request).read(step, following)

    def needs_a_step(self, request: Request) -> bool:
        return isinstance(request, PlayQuestion)

    def same(self, request: Request, one: Answer, other: Answer) -> bool:
        def kinds(answer: Answer) -> list[str]:
            return sorted(item.id for item in answer.items if isinstance(item, Card))

        return kinds(one) == kinds(other) and one._replace(items=()) == other._replace(items=())

    def open_to_people(self) -> None:
        table = self._table
        if table.card_total > _MOST_IN_PLAY:
            raise bad("", "bad.too_many_cards", limit=_MOST_IN_PLAY)
        for seat in table.seats:
            if len(seat.hand) + sum(map(len, seat.piles.values())) > _MOST_HELD:
                raise bad(f"seat {seat.number}", "bad.too_many_cards", limit=_MOST_HELD)
            if len(seat.skills) > _MOST_SKILLS:
                raise bad(f"seat {seat.number}.skills", "bad.too_many", limit=_MOST_SKILLS)
        if len(table.order) < 2:
            raise bad("seat", "bad.few_living")

    def state(self) -> dict[str, Any]:
        return state_of(self._table)

    def matches(self, key: str, place: str, expected: Any, actual: Any) -> bool:
        library = self._table.library
        if key in _CARD_LISTS:
            return self._same_cards(key, place, expected, actual)
        if key == "piles":
            piles = Fields(expected, place, library.statuses).values
            fit = (self._same_cards(key, place, piles[one], actual.get(one, [])) for one in piles)
            return all(fit) if piles else not actual
        if key == "marks":
            marks = Fields(expected, place).values
            wanted = {known(place, "mark", mark, library.statuses): marks[mark] for mark in marks}
            return (
                all(actual.get(mark, 0) == wanted[mark] for mark in wanted)
                if wanted
                else not actual
            )
        names = {"hero": library.heroes, "role": self._table.mode.all_roles, "phase": PHASES}
        if key in names:
            text = typed(place, expected, str)
            return (known(place, key, text, names[key]) if text else None) == (actual or None)
        if key == "hidden" and isinstance(expected, bool):
            return expected == bool(actual)
        typed(place, expected, type(actual))
        if key == "winners":
            seats = len(self._table.seats)
            return bool(sorted(in_range(place, one, 1, seats) for one in expected) == actual)
        if key == "skills":
            named = [
                known(place, "skill", typed(place, one, str), library.skills) for one in expected
            ]
            return sorted(named) == sorted(actual)
        return bool((to_id(expected) if isinstance(expected, str) else expected) == actual)

    def _same_cards(self, key: str, place: str, expected: Any, actual: list[str]) -> bool:
        if len(typed(place, expected, list)) > MAX_CARDS * 2:
            raise bad(place, "bad.too_many", limit=MAX_CARDS * 2, value=quote(expected))
        library = self._table.library
        names = [read_card(library, place, typed(place, text, str)) for text in expected]
        if key == "pile" and names:
            # Only the top is named, since a shuffled deck lies below; no names means no pile.
            top = zip(names, actual, strict=False)
            return len(names) <= len(actual) and all(name.fits(label) for name, label in top)
        left = actual[:]
        for name in sorted(names, key=lambda name: not name.corner):
            label = next((label for label in left if name.fits(label)), None)
            if label is None:
                return False
            left.remove(label)
        return not left


def mark_value(seat: Seat, name: str) -> Any:
    status = seat.table.library.statuses[name]
    if status.shows is Shows.SEATS:
        return [one.number for one in seat.marked_seats(status)]
    return seat.marked_word(status) or seat.marked(status)


def _seat_state(seat: Seat) -> dict[str, Any]:
    return {
        "seat": seat.number,
        "hero": seat.hero.id or "".join(seat.veiled[:1]) or None,
        "role": seat.role,
        "alive": seat.alive,
        "hp": seat.hp,
        "max_hp": seat.max_hp,
        "hand": list(labels(seat.hand)),
        "equipment": [face.label for face in seat.equipment.values()],
        "delayed": [face.label for face in seat.delayed],
        "marks": {name: mark_value(seat, name) for name in seat.marks},
        "piles": {name: list(labels(pile)) for name, pile in seat.piles.items() if pile},
        "faction": seat.faction,
        "hand_size": len(seat.hand),
        "skills": list(dict.fromkeys([*seat.skills, *seat.working_skills])),
        "chained": seat.chained,
        "face_down": seat.face_down,
        "second": seat.second.id or "".join(seat.veiled[1:]),
        "hidden": [hero for hero in seat.veiled if hero],
        "gender": seat.gender,
        **seat.table.mode.seat_state(seat),
    }


def state_of(table: Table) -> dict[str, Any]:
    return {
        "over": table.outcome is not None,
        "winners": table.outcome.winners if table.outcome else [],
        "turn": table.current.number,
        "phase": table.turn.phase,
        "seats": [_seat_state(seat) for seat in table.seats],
        "discard": list(labels(table.discard)),
        "processing": list(labels(table.processing)),
        "pile": list(labels(table.pile[::-1])),
        "ring": [seat.number for seat in table.ring],
        "round": table.round,
        "reshuffles": table.reshuffles,
        **table.mode.scene_state(table),
    }
