"""The rules of a stage (G5 to G8, G20), and what the table notes of it."""

from dataclasses import replace

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    ABOUT_TO_TAKE_DAMAGE,
    REBEL,
    Damage,
    Death,
    Draw,
    Moment,
    Seat,
    Table,
    draw,
    phrase,
)
from shaguan.core.hero_kill.mode_kit import DEATH_SETTLED, JUST_DIED, narrate, rule
from shaguan.core.hero_kill.modes.boss_fight import boss_of
from shaguan.core.hero_kill.modes.campaign import items
from shaguan.core.hero_kill.modes.campaign.disciple import Disciple
from shaguan.core.hero_kill.modes.campaign.lessons import SECOND_LIFE
from shaguan.core.hero_kill.modes.campaign.road import SOLDIER, SPOILS

STAGE, LAP, RANKS, GAINS = "stage", "lap", "ranks", "gains"
"""In `table.notes`. The last two go by seat: an enemy's rank, and what its death has brought."""
DISCIPLE, DEALT_FROM = "disciple", "dealt_from"
"""In `table.notes`: the character as it began the stage, and the save that it came from."""
BOUNTY = 3

player_of = boss_of
"""Here the one against all is the player."""


def rank(seat: Seat) -> str:
    return str(seat.table.notes.get(RANKS, {}).get(str(seat.number), ""))


def gains(table: Table) -> tuple[int, int]:
    """Experience and ingots so far."""
    rolls = table.notes.get(GAINS, {}).values()
    return sum(roll[0] for roll in rolls), sum(roll[1] for roll in rolls)


def victor(table: Table) -> Disciple:
    """The character once it has cleared this stage."""
    me, began = player_of(table), Disciple.read(table.library, table.notes[DISCIPLE])
    spent = replace(began, items=items.held(me), has_returned=SECOND_LIFE in me.last_used)
    return spent.onward(*gains(table))


def _is_an_enemy(seat: Seat, moment: Moment) -> bool:
    return seat.role == REBEL


@rule(ABOUT_TO_DRAW, only=_is_an_enemy)
async def _draw_by_rank_and_lap(seat: Seat, due: Draw) -> None:
    due.count += seat.table.notes[LAP] // 2 - (rank(seat) == SOLDIER)


def _is_a_fresh_blast(seat: Seat, hit: Damage) -> bool:
    return hit.is_from("bomb") and not (hit.transferred_by or hit.spread)


@rule(ABOUT_TO_TAKE_DAMAGE, only=_is_a_fresh_blast)
async def _dampen_the_bomb(seat: Seat, hit: Damage) -> None:
    hit.amount -= 1


# Before the check for victory, which the last enemy's death does not come back from.
@rule(JUST_DIED, only=_is_an_enemy)
async def _take_the_spoils(seat: Seat, death: Death) -> None:
    table = seat.table
    experience, ingots = (table.rng.randint(*SPOILS[rank(seat)]) for _ in range(2))
    table.notes.setdefault(GAINS, {})[str(seat.number)] = [experience, ingots]
    facts = {"seat": seat.number, "experience": experience, "ingots": ingots}
    narrate(table, phrase("campaign.spoils", **facts))


@rule(DEATH_SETTLED, only=_is_an_enemy)
async def _draw_the_bounty(seat: Seat, death: Death) -> None:
    await draw(player_of(seat.table), BOUNTY)


RULES = (_draw_by_rank_and_lap, _dampen_the_bomb, _take_the_spoils, _draw_the_bounty)
