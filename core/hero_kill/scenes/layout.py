"""Laying out the table that a scene file describes (S1 to S6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.engine.settings import Setting
from shaguan.core.engine.stage import read_options, read_seed
from shaguan.core.files import Fields, bad, in_range, known, typed
from shaguan.core.hero_kill.card import DELAYED_TRICK, SLOTS, SUITS, Card
from shaguan.core.hero_kill.framework.pairs import printed_hp
from shaguan.core.hero_kill.framework.veils import show_heroes
from shaguan.core.hero_kill.library import FACTIONS, FEMALE, MALE
from shaguan.core.hero_kill.moments import PHASES, PLAY
from shaguan.core.hero_kill.position import close_position
from shaguan.core.hero_kill.rules.dealings import heap
from shaguan.core.hero_kill.rules.moves import delay, hold, wear
from shaguan.core.hero_kill.scenes.names import read_card
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Shows
from shaguan.core.hero_kill.table import OPENING, TURNS, Table
from shaguan.core.hero_kill.wiring import SUPPRESSED_BY, USER, WEAR

if TYPE_CHECKING:
    from shaguan.core.hero_kill.framework.base import HeroKillMode

TABLE_KEYS = (
    *("turn", "phase", "pile", "round", "game_start", "shuffle_seats"),
    *("deck", "discard", "ring", "begun", "slashes", "reshuffles"),
)
CHOOSE, SPARE = "choose", "spare"
"""In a mode whose seats take a spare hero, one may be left to its player's choice."""
MAX_CARDS = 1000
_MAX_SEATS = 10
_MAX_NUMBER = 999
_WORDS = {Shows.SUIT: SUITS, Shows.COLOUR: ("red", "black"), Shows.CARD: ()}
_SEAT_KEYS = (
    *("hero", "second", "hidden", "role", "faction", "skills", "marks", "hp", "max_hp", "hp_bonus"),
    *("alive", "chained", "face_down", "hand", "deal", "equipment", "delayed", "piles"),
    *("gender", "lost_skills", "revealed", "used", "last_used", "tags"),
)


def lay_out(mode: HeroKillMode, scene: Fields) -> Table:
    seats = scene.tables("seat", _MAX_SEATS, (*_SEAT_KEYS, *mode.seat_keys))
    if len(seats) < 2:
        raise bad("seat", "bad.few_seats")
    settings = [one for one in mode.settings() if one.id != "players"]
    settings.append(Setting("players", len(seats), (len(seats),)))
    values = read_options(scene, settings, players=len(seats))
    mode = mode.playing(values)
    roles = [_role(mode, fields, number, len(seats)) for number, fields in enumerate(seats, 1)]
    table = mode.new_table(values, roles, read_seed(scene))
    for seat, fields in zip(table.seats, seats, strict=True):
        describe_seat(seat, fields)
        _read_marks(seat, fields)
        _furnish(seat, fields)
    _find_givers(table)
    mode.vet_scene(table)
    if not scene.switch("deck", True):
        table.pile.clear()
    table.pile += _cards(table, scene, "pile")[::-1]
    table.discard = _cards(table, scene, "discard")
    table.reshuffles = scene.number("reshuffles", 0, 0, _MAX_NUMBER)
    _seat_in_ring(table, scene)
    table.current = table.seat(scene.number("turn", 1, 1, len(seats)))
    if not table.current.alive:
        raise bad("turn", "bad.dead_turn")
    table.passes_from = table.current.number
    table.turn.phase = scene.name("phase", "phase", PHASES, PLAY)
    table.turn.begun = scene.switch("begun")
    table.turn.slashes = scene.number("slashes", 0, 0, _MAX_NUMBER)
    table.stage = OPENING if scene.switch("game_start") else TURNS
    table.round = scene.number("round", 1, 1, _MAX_NUMBER)
    table.seating = [seat.number for seat in table.seats]
    table.reorder()
    mode.lay_out(table, scene, seats)
    close_position(table)
    return table


def _seat_in_ring(table: Table, scene: Fields) -> None:
    size = len(table.seats)
    if ring := [in_range("ring", one, 1, size) for one in scene.several("ring", size)]:
        if len(set(ring)) < size:
            raise bad("ring", "bad.ring")
        table.ring = [table.seat(number) for number in ring]
    if scene.switch("shuffle_seats"):
        table.rng.shuffle(table.ring)


def _role(mode: HeroKillMode, fields: Fields, number: int, seats: int) -> str:
    usual = mode.scene_role(number, seats)
    if mode.all_roles and not usual:
        fields.require("role")
    return fields.name("role", "role", mode.all_roles, usual)


def _cast(seat: Seat, fields: Fields) -> None:
    known_heroes, values = seat.table.library.heroes, seat.table.values
    names = [*known_heroes, *[CHOOSE] * (SPARE in seat.table.mode.seat_keys)]
    ids = [fields.name(key, "hero", names) for key in ("hero", "second") if key in fields]
    if "second" in fields or "hidden" in fields:
        fields.require("hero")
    if CHOOSE in ids:  # The mode asks, and then describes the seat again.
        return
    if len(set(ids)) < len(ids):
        raise bad(fields.at("second"), "bad.same_hero")
    if isinstance(fields.values.get("hidden"), list):
        hidden = [known(fields.at("hidden"), "hero", one, ids) for one in fields.texts("hidden", 2)]
    else:
        hidden = ids * fields.switch("hidden")
    if hidden and not values["hidden"]:
        raise bad(fields.at("hidden"), "bad.not_hidden")
    seat.veiled = ids[:]
    if shown := [hero for hero in ids if hero not in hidden]:
        show_heroes(seat, shown)
    if ids:
        seat.max_hp = printed_hp(values, [known_heroes[hero] for hero in ids])


def describe_seat(seat: Seat, fields: Fields) -> None:
    """All but its cards and marks."""
    library = seat.table.library
    _cast(seat, fields)
    printed = seat.max_hp
    factions = {*FACTIONS, *(hero.faction for hero in library.heroes.values())}
    seat.faction = fields.name("faction", "faction", sorted(factions), seat.faction)
    seat.gender = fields.name("gender", "value", (MALE, FEMALE), seat.gender)
    added, lost = (
        [known(fields.at(key), "skill", one, library.skills) for one in fields.texts(key, 50)]
        for key in ("skills", "lost_skills")
    )
    seat.skills = [one for one in dict.fromkeys(seat.skills + added) if one not in lost]
    seat.used, seat.last_used = _counts(seat, fields, "used"), _counts(seat, fields, "last_used")
    due = seat.table.mode.invest(seat)
    seat.skills = [skill for skill in seat.skills if skill != seat.lord_skill]
    seat.max_hp = fields.number("max_hp", seat.max_hp, 1, _MAX_NUMBER)
    seat.max_hp += fields.number("hp_bonus", 0, 1 - seat.max_hp, _MAX_NUMBER)
    # A scene gives no bonus, but a lord written with more than its printed HP has had one.
    seat.bonus_hp = due if seat.max_hp > printed else 0
    seat.alive = fields.switch("alive", True)
    seat.role_shown = seat.role_shown or not seat.alive or fields.switch("revealed")
    full, least = (seat.max_hp, 1) if seat.alive else (0, -_MAX_NUMBER)
    seat.hp = min(fields.number("hp", full, least, _MAX_NUMBER), seat.max_hp)
    seat.chained, seat.face_down = fields.switch("chained"), fields.switch("face_down")


def _counts(seat: Seat, fields: Fields, key: str) -> dict[str, int]:
    if key not in fields:
        return {}
    counts = fields.table(key, [*seat.table.library.skills, *seat.table.library.kinds])
    return {name: counts.number(name, 0, 0, _MAX_NUMBER) for name in counts.values}


def _tags(seat: Seat, fields: Fields, card: Card) -> dict[str, int]:
    size = len(seat.table.seats)
    most = {USER: size, SUPPRESSED_BY: size, WEAR: _MAX_NUMBER}
    tags = fields.table("tags", seat.table.library.kinds).table(card.id, most)
    return {name: tags.number(name, 0, 0, most[name]) for name in tags.values}


def _read_marks(seat: Seat, fields: Fields) -> None:
    statuses, place = seat.table.library.statuses, fields.at("marks")
    if isinstance(fields.values.get("marks"), list):
        given = dict.fromkeys(fields.texts("marks", 50), 1)
    else:
        given = fields.table("marks").values
    for name, value in given.items():
        status = statuses[known(place, "mark", name, statuses)]
        if status.shows in _WORDS:
            words = seat.table.library.kinds if status.shows is Shows.CARD else _WORDS[status.shows]
            word = known(place, "value", typed(place, value, str), [one.lower() for one in words])
            seat.marks[status.id] = 1
            seat.mark_words[status.id] = word.upper() if status.shows is Shows.SUIT else word
            continue
        if status.shows is Shows.COUNT and isinstance(value, str) and value.isascii():
            # A count that may be 0 is kept as a word.
            count = in_range(place, int(value[:9]) if value.isdecimal() else value, 0, _MAX_NUMBER)
            seat.marks[status.id], seat.mark_words[status.id] = 1, str(count)
            continue
        size = len(seat.table.seats)
        if status.shows is Shows.SEATS:
            number = sum({1 << in_range(place, one, 1, size) for one in typed(place, value, list)})
        else:
            most = size if status.shows is Shows.SEAT else _MAX_NUMBER
            number = in_range(place, int(value) if isinstance(value, bool) else value, 0, most)
        if status.is_pile:
            heap(seat, status, _from_the_deck(seat.table, place, number))
        elif number:
            seat.marks[status.id] = number


def _from_the_deck(table: Table, place: str, count: int) -> list[Card]:
    return [table.pile.pop() for _ in range(in_range(place, count, 0, len(table.pile)))]


def _fill_piles(seat: Seat, fields: Fields) -> None:
    statuses = seat.table.library.statuses
    piles = fields.table("piles", [name for name in statuses if statuses[name].is_pile])
    for name in piles.values:
        heap(seat, statuses[name], _cards(seat.table, piles, name))


def _find_givers(table: Table) -> None:
    """A mark that a scene starts with comes from whoever could have given it."""
    for seat in table.seats:
        others = [*(one for one in table.seats if one.alive and one is not seat), seat]
        for name in seat.marks:
            skill = table.library.statuses[name].skill
            giver = next((one for one in others if skill in one.skills), seat)
            seat.mark_givers[name] = giver.number


def _furnish(seat: Seat, fields: Fields) -> None:
    table = seat.table
    hold(seat, _cards(table, fields, "hand"))
    hold(seat, [table.pile.pop() for _ in range(fields.number("deal", 0, 0, len(table.pile)))])
    for card in _cards(table, fields, "equipment"):
        if card.kind.type not in SLOTS:
            raise bad(fields.at("equipment"), "bad.area", value=card.label)
        if card.kind.type in seat.equipment:
            raise bad(fields.at("equipment"), "bad.slot_taken", value=card.label)
        wear(seat, card.face, _tags(seat, fields, card))
    for card in _cards(table, fields, "delayed"):
        if card.kind.type != DELAYED_TRICK:
            raise bad(fields.at("delayed"), "bad.area", value=card.label)
        if any(face.id == card.id for face in seat.delayed):
            raise bad(fields.at("delayed"), "bad.slot_taken", value=card.label)
        delay(seat, card.face, _tags(seat, fields, card))
    _fill_piles(seat, fields)
    if not seat.alive and (seat.cards or seat.delayed or seat.marks):
        raise bad(fields.place, "bad.dead_holds")


def _cards(table: Table, fields: Fields, key: str) -> list[Card]:
    library, texts = table.library, fields.texts(key, MAX_CARDS)
    return [read_card(library, fields.at(key), text).make(library) for text in texts]
