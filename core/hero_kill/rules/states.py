"""Marks, chains, turning over, places and skills: changes to a seat that move no card."""

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.effects import Status, Until
from shaguan.core.hero_kill.library import Hero
from shaguan.core.hero_kill.seat import Seat


def mark(seat: Seat, status: Status, number: int = 1) -> None:
    if seat.alive:
        seat.marks[status.id] = number
        seat.table.rewire(seat)


def expire_marks(seat: Seat, until: Until) -> None:
    statuses = seat.table.library.statuses
    lasting = {key: value for key, value in seat.marks.items() if statuses[key].until is not until}
    if len(lasting) != len(seat.marks):
        seat.marks = lasting
        seat.table.rewire(seat)


def set_chained(seat: Seat, chained: bool) -> None:
    if seat.alive:
        seat.chained = chained
        seat.table.tell(told.Chained(seat.number, chained))


def turn_over(seat: Seat) -> None:
    if seat.alive:
        seat.face_down = not seat.face_down
        seat.table.tell(told.TurnedOver(seat.number, seat.face_down))


def skip_phase(seat: Seat, phase: str) -> None:
    if seat.has_turn:
        seat.table.turn.skipped.append(phase)


def swap_places(me: Seat, other: Seat) -> None:
    ring = me.table.ring
    mine, theirs = ring.index(me), ring.index(other)
    ring[mine], ring[theirs] = other, me
    me.table.reorder()
    me.table.tell(told.Swapped(me.number, other.number))


def take_skills_of(seat: Seat, hero: Hero) -> None:
    seat.skills = list(hero.skills)
    seat.table.rewire(seat)
    seat.table.tell(told.TookSkills(seat.number, hero.id))


def allowed_bonus_hp(seat: Seat, bonus: int) -> int:
    """As much of a mode's extra max HP as the seat's skills let it have."""
    for modifier in seat.modifiers:
        if bonus and modifier.no_bonus_hp:
            seat.table.skill_tally[modifier.id] += 1
            return 0
    return bonus
