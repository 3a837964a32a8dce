"""The night and its dawn (M8 to M19)."""

from collections import Counter
from collections.abc import Sequence

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.interval import Interval
from shaguan.core.engine.phrase import phrase
from shaguan.core.mafia import told
from shaguan.core.mafia.ending import check_victory, die
from shaguan.core.mafia.questions import NightPick
from shaguan.core.mafia.shapes import DAY, DOCTOR, KILLER, POLICE, SNIPER, Night, camp_of
from shaguan.core.mafia.table import Table

SECONDS = {KILLER: 30.0, SNIPER: 10.0, POLICE: 20.0, DOCTOR: 10.0}
FATAL_INJECTIONS = 2


async def pass_night(table: Table) -> None:
    record = table.record
    table.dark = True
    table.nights.append(Night(record.day, tuple(record.living)))
    table.tell(told.NightFell(record.day))
    table.tell(told.EyesClosed(record.day - 1))
    for role in SECONDS:
        if role in record.counts:
            await _wake(table, role)
    _dawn(table)


async def _wake(table: Table, role: str) -> None:
    """Whether or not anyone of that role lives (M9)."""
    table.step = role
    table.tell(told.Woken(role))
    asked = [NightPick(table, seat, SECONDS[role]) for seat in table.living(role)]
    await Ask([*asked, Interval(phrase("ask.night", role=role), SECONDS[role])])
    if asked:
        _act(table, role, _settle(table, asked[0]))
    table.step, table.picks = "", {}
    table.tell(told.Slept(role))


def _settle(table: Table, pick: NightPick) -> int:
    """The most picked (M12), or else the role's default (M14, M42). 0 is nobody."""
    counts = Counter(filter(None, table.picks.values()))
    among: Sequence[int] = sorted(seat for seat in counts if counts[seat] == max(counts.values()))
    if not among and not pick.optional:
        among = pick.targets()
        if pick.role == POLICE:
            checked = [night.checked for night in table.nights]
            among = [seat for seat in among if seat not in checked] or among
        elif pick.role == DOCTOR:
            fewest = min(table.injections[seat] for seat in among)
            among = [seat for seat in among if table.injections[seat] == fewest]
    return table.chance(pick.role).choice(among) if among else 0


def _act(table: Table, role: str, target: int) -> None:
    night, found = table.nights[-1], ""
    if role == KILLER:
        night = night._replace(attacked=target)
    elif role == SNIPER:
        night = night._replace(shot=target)
    elif role == POLICE and target:
        found = camp_of(table.roles[target])
        night = night._replace(checked=target, found=found)
    elif role == DOCTOR and target:
        night = night._replace(injected=target)
        table.injections[target] += 1
        table.empty_injections[target] += target != night.attacked
    table.nights[-1] = night
    table.whisper(role, told.Acted(role, target, found))


def _dawn(table: Table) -> None:
    record, values = table.record, table.values
    needles = table.empty_injections
    overdosed = tuple(seat for seat in record.living if needles[seat] >= FATAL_INJECTIONS)
    night = table.nights[-1] = table.nights[-1]._replace(overdosed=overdosed)
    slain = night.attacked if night.attacked != night.injected else 0
    dead = sorted({slain, night.shot, *overdosed} - {0})
    table.phase, table.dark = DAY, False
    table.tell(told.DayBroke(record.day))
    reveals = values["rules"] == "simple" and values["reveal_night"]
    for seat in dead:
        die(table, seat, at_night=True, shown=table.roles[seat] if reveals else "")
    table.anchor = _anchor(table, dead)
    table.tell(told.Mourned(tuple(dead), record.day - 1) if dead else told.Spared(record.day - 1))
    for seat in dead if reveals else ():
        table.tell(told.Unmasked(seat, table.roles[seat]))
    check_victory(table)


def _anchor(table: Table, dead: Sequence[int]) -> int:
    record = table.record
    executed = [one.seat for one in record.deaths if not one.at_night and one.day == record.day - 1]
    by_lot = table.rigged_anchor or table.chance("anchor").choice(record.seats)
    return (dead or executed or [by_lot])[0]
