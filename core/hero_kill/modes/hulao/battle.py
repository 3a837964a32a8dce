"""The order of turns, Lü Bu's change, and retreat and regrouping (L5 to L14)."""

from functools import partial

from shaguan.core.hero_kill.kit import (
    YES,
    Death,
    HpChange,
    Mind,
    Plan,
    Seat,
    Status,
    Table,
    Until,
    answers,
    confirm,
    discard,
    draw,
    labels,
    mark,
    phrase,
    told,
    unmark,
)
from shaguan.core.hero_kill.mode_kit import (
    DEATH_SETTLED,
    HP_FELL,
    JUST_DIED,
    BreakIn,
    Secret,
    clear_away,
    hold,
    narrate,
    revive,
    rule,
    tell_story,
)
from shaguan.core.hero_kill.modes.boss_fight import boss_of, is_boss, rebels_of

FIRST_FORM, SECOND_FORM = "god_lv_bu_1", "god_lv_bu_2"
REGROUPING = "regrouping"
"""In `table.notes`: each retreated ally's count, by seat."""
FULL_COUNT = 6
CHANGE_AT = 4

returned = Status("returned", "returned", Until.REMOVED)


def is_stage_two(table: Table) -> bool:
    return boss_of(table).hero.id == SECOND_FORM


def count_of(seat: Seat) -> int:
    """0 unless it is regrouping."""
    count: int = seat.table.notes.get(REGROUPING, {}).get(str(seat.number), 0)
    return count


def set_count(seat: Seat, count: int) -> None:
    seat.table.notes.setdefault(REGROUPING, {})[str(seat.number)] = count


def next_to_move(table: Table) -> Seat:
    """`passes_from` is the last place that the order came to; Lü Bu's is after the general's."""
    boss, allies = boss_of(table), rebels_of(table)
    if table.current is not boss and not is_stage_two(table):
        return boss
    places = [*allies, boss]
    place = places.index(table.seat(table.passes_from))
    while True:
        place = (place + 1) % len(places)
        if place == 0:
            _begin_round(table)
        seat = places[place]
        if is_stage_two(table) if seat is boss else seat.alive and not seat.marked(returned):
            table.passes_from = seat.number
            return seat


def _begin_round(table: Table) -> None:
    table.round += 1
    for ally in rebels_of(table):
        if ally.alive:
            unmark(ally, returned)
        else:
            _regroup(ally)


def _regroup(ally: Seat) -> None:
    """No window opens for any of it."""
    table, number = ally.table, ally.number
    set_count(ally, count_of(ally) - 1)
    heals = ally.wounded
    ally.hp += heals
    narrate(table, phrase("hulao.regroups", seat=number, number=count_of(ally), hp=ally.hp * heals))
    if not heals and (cards := table.mode.pile.deal_to(ally, 1)):
        hold(ally, cards)
        table.tell(Secret(told.Drew(number, 1, labels(cards)), (number,), told.Drew(number, 1, ())))
    if not count_of(ally):
        revive(ally, ally.hp)
        mark(ally, returned)
        narrate(table, phrase("hulao.returns", seat=number))


def _must_change(seat: Seat, change: HpChange) -> bool:
    return is_boss(seat) and seat.hp <= CHANGE_AT and not is_stage_two(seat.table)


@rule(HP_FELL, only=_must_change)
async def _stop_everything(boss: Seat, change: HpChange) -> None:
    raise BreakIn(partial(_change, boss))


async def _change(boss: Seat) -> None:
    table = boss.table
    boss.cast_as(table.library.heroes[SECOND_FORM])
    boss.chained = boss.face_down = False
    table.rewire(boss)
    table.tell(told.Became(boss.number, SECOND_FORM))
    tell_story(table, "hulao_change")
    await discard(boss, boss.delayed_cards)
    for ally in rebels_of(table):
        if count_of(ally) == FULL_COUNT:  # Its retreat may have been cut short.
            await clear_away(ally)
    table.extra_turns, table.passes_from = [boss.number], boss.number


@rule(JUST_DIED, only=lambda seat, death: not is_boss(seat))
async def _retreat(ally: Seat, death: Death) -> None:
    ally.hp, ally.max_hp = 0, max(ally.max_hp, 1)
    set_count(ally, FULL_COUNT)


@rule(DEATH_SETTLED)
async def _rally_the_rest(ally: Seat, death: Death) -> None:
    narrate(ally.table, phrase("hulao.retreats", seat=ally.number, number=FULL_COUNT))
    for other in ally.others:
        if not is_boss(other) and await confirm(other, phrase("ask.rally", target=ally.number)):
            await draw(other)


RULES = (_stop_everything, _retreat, _rally_the_rest)


@answers("ask.rally")
def take_the_card(mind: Mind) -> Plan | None:
    return YES
