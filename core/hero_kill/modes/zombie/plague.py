"""The ward, the outbreak, and who rises as what (Z4 to Z15)."""

import random

from shaguan.core.hero_kill.kit import (
    BEFORE_TURN,
    LORD,
    LOYALIST,
    PHASE_BEGINS,
    REBEL,
    RENEGADE,
    START,
    Death,
    Phase,
    Seat,
    Status,
    Table,
    Until,
    allowed_bonus_hp,
    die,
    draw,
    mark,
    phrase,
    unmark,
)
from shaguan.core.hero_kill.mode_kit import (
    DEATH_SETTLED,
    JUST_DIED,
    narrate,
    revive,
    rule,
    tell_story,
)

ZOMBIE = "zombie"
HUMANS = (LORD, LOYALIST)
OUTBREAK_ROUND = 2

# The keys of `table.notes`.
PICKS = "picks"
"""The seats that wait to turn. It is secret, and is there once the outbreak has begun."""
MOVED = "moved"
"""The seats whose turn has come since then."""
RISING = "rising"
"""The dead who are about to rise."""
TURNING = "turning"
"""A picked seat is between its two lives, so nobody can win."""

_FIRST_ZOMBIES = 2
_FIRST_HP = _FIRST_HAND = 5

ward = Status("ward", "ward", Until.REMOVED)


def is_human(seat: Seat) -> bool:
    return seat.role in HUMANS


def draw_lots(table: Table, count: int, rng: random.Random) -> None:
    """Adds up to that many picks, from the loyalists who can still get one (Z6, Z8)."""
    picks = table.notes[PICKS]
    spared = (*picks, *table.notes.get(MOVED, ()))
    loyalists = [seat.number for seat in table.seats if seat.alive and seat.role == LOYALIST]
    free = [number for number in loyalists if number not in spared]
    picks += rng.sample(free, min(count, len(free)))


@rule(PHASE_BEGINS[START], only=lambda seat, phase: seat.role == LORD)
async def _gain_a_ward(lord: Seat, phase: Phase) -> None:
    table = lord.table
    mark(lord, ward, lord.marked(ward) + 1)
    goal = table.values["wards_to_win"]
    narrate(table, phrase("zombie.warded", seat=lord.number, number=lord.marked(ward), goal=goal))
    table.mode.check_victory(table)


@rule(BEFORE_TURN, only=lambda seat, phase: seat.table.round >= OUTBREAK_ROUND)
async def _break_out(seat: Seat, phase: Phase) -> None:
    table, notes = seat.table, seat.table.notes
    if PICKS not in notes:
        notes[PICKS] = []
        draw_lots(table, _FIRST_ZOMBIES, table.rng)
        tell_story(table, "zombie_outbreak")
        table.mode.check_victory(table)
    if seat.number not in notes.setdefault(MOVED, []):
        notes[MOVED].append(seat.number)
    if seat.number in notes[PICKS]:
        notes[PICKS].remove(seat.number)
        notes[TURNING] = True
        await die(seat)
        _rise(seat, REBEL, _FIRST_HP)
        tell_story(table, "zombie_first", seat=seat.number)
        del notes[TURNING]
        table.mode.check_victory(table)
        await draw(seat, _FIRST_HAND)


def _rise(seat: Seat, role: str, hp: int) -> None:
    zombie = seat.table.library.heroes[ZOMBIE]
    seat.role, seat.second, seat.max_hp, seat.bonus_hp = role, zombie, hp, 0
    seat.skills = list(dict.fromkeys((*seat.skills, *zombie.skills)))
    revive(seat, hp)
    seat.table.mode.invest(seat)


def _crown_an_heir(old: Seat) -> None:
    table, place = old.table, old.table.ring.index(old)
    after = table.ring[place:] + table.ring[:place]
    heir = next((seat for seat in after if seat.alive and seat.role == LOYALIST), None)
    if heir is None:
        return
    heir.role = LORD
    heir.bonus_hp = allowed_bonus_hp(heir, 1)
    heir.max_hp += heir.bonus_hp
    heir.hp += heir.bonus_hp
    heir.dying = heir.dying and heir.hp <= 0
    table.mode.invest(heir)
    mark(heir, ward, max(old.marked(ward) - 1, 0))
    unmark(old, ward)
    narrate(table, phrase("zombie.crowned", seat=heir.number, number=heir.marked(ward)))


def _pass_on_lost_picks(table: Table) -> None:
    picks = table.notes.get(PICKS, [])
    kept = [one for one in picks if table.seat(one).alive and table.seat(one).role == LOYALIST]
    if lost := len(picks) - len(kept):
        table.notes[PICKS] = kept
        draw_lots(table, lost, table.rng)


@rule(JUST_DIED, only=lambda seat, death: is_human(seat))
async def _lose_a_human(seat: Seat, death: Death) -> None:
    table, killer = seat.table, death.killer
    if seat.role == LORD:
        seat.lord_skill = ""
        _crown_an_heir(seat)
    if killer and not is_human(killer):
        seat.role, death.rewarded = RENEGADE, False
        death.notes[RISING] = max((killer.max_hp + 1) // 2, 1)
        table.notes.setdefault(RISING, []).append(seat.number)
        if killer.role == RENEGADE:
            killer.role = REBEL
            narrate(table, phrase("zombie.blooded", seat=killer.number))
    _pass_on_lost_picks(table)


@rule(DEATH_SETTLED, only=lambda seat, death: RISING in death.notes)
async def _rise_infected(seat: Seat, death: Death) -> None:
    seat.table.notes[RISING].remove(seat.number)
    _rise(seat, RENEGADE, death.notes[RISING])
    narrate(seat.table, phrase("zombie.infected", seat=seat.number, number=seat.hp))


RULES = (_gain_a_ward, _break_out, _lose_a_human, _rise_infected)
