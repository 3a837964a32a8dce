"""Chains, turning over, places and skills: changes to a seat that move no card."""

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.library import Hero
from shaguan.core.hero_kill.moments import PHASES
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table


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


def will_skip(seat: Seat, phase: str) -> bool:
    return seat.has_turn and phase in seat.table.turn.skipped


def skip_ahead(seat: Seat, phase: str) -> None:
    """Once what is resolving has finished, its turn goes straight on to this phase."""
    for earlier in PHASES[: PHASES.index(phase)]:
        skip_phase(seat, earlier)


def gain_skills(seat: Seat, *skills: str) -> None:
    if seat.alive and (new := tuple(skill for skill in skills if skill not in seat.skills)):
        seat.skills += new
        seat.table.rewire(seat)
        seat.table.tell(told.GainedSkills(seat.number, new))


def set_faction(seat: Seat, faction: str) -> None:
    """A lord's skill follows its faction."""
    if seat.alive and faction != seat.faction and not seat.table.mode.fixes_factions:
        seat.faction = faction
        seat.table.mode.invest(seat)
        seat.table.tell(told.Defected(seat.number, faction))


def change_form(seat: Seat, old: str, new: str) -> None:
    """Swaps one hero's skills and faction for another's. A mere borrower keeps its face."""
    if seat.alive:
        was, now = seat.table.library.heroes[old], seat.table.library.heroes[new]
        kept = [skill for skill in seat.skills if skill not in (*was.skills, *now.skills)]
        if seat.second is was:
            seat.skills, seat.second = [*kept, *now.skills], now
        else:
            seat.skills, seat.hero = [*now.skills, *kept], now if seat.hero is was else seat.hero
            seat.faction = seat.faction if seat.table.mode.fixes_factions else now.faction
        seat.table.mode.invest(seat)
        seat.table.tell(told.Became(seat.number, new))


def swap_places(me: Seat, other: Seat) -> None:
    ring = me.table.ring
    mine, theirs = ring.index(me), ring.index(other)
    ring[mine], ring[theirs] = other, me
    me.table.reorder()
    me.table.tell(told.Swapped(me.number, other.number))


def acting_hero(seat: Seat) -> Hero:
    """Of two heroes, the one whose skill is resolving (D7)."""
    is_second = any(skill in seat.second.skills for skill in seat.table.resolving[-1:])
    return seat.second if is_second else seat.hero


def take_skills_of(seat: Seat, hero: Hero) -> None:
    other = seat.hero if acting_hero(seat) is seat.second else seat.second
    kept = [skill for skill in seat.skills if skill in other.skills]
    seat.skills = list(dict.fromkeys((*hero.skills, *kept)))
    seat.table.rewire(seat)
    seat.table.tell(told.TookSkills(seat.number, hero.id))


def switch_off(table: Table, effect_id: str) -> None:
    if effect_id not in table.switched_off:
        table.switched_off.append(effect_id)
        for seat in table.seats:
            table.rewire(seat)
        table.tell(told.SwitchedOff(effect_id))


def switch_off_failing(table: Table) -> None:
    while table.failing:
        switch_off(table, table.failing.pop(0))


def allowed_bonus_hp(seat: Seat, bonus: int) -> int:
    """As much of a mode's extra max HP as the seat's skills let it have."""
    for modifier in seat.modifiers:
        if bonus and modifier.no_bonus_hp:
            seat.table.skill_tally[modifier.id] += 1
            return 0
    return bonus
