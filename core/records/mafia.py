"""The results and achievements of Mafia (K2, K5)."""

from datetime import date

from shaguan.core.engine.game import Game
from shaguan.core.mafia import told
from shaguan.core.mafia.shapes import CIVILIAN, DOCTOR, EVIL, GOOD, KILLER, POLICE, SNIPER, camp_of
from shaguan.core.mafia.table import Table
from shaguan.core.records.achievement import Achievement, group_of, met_by, result_of
from shaguan.core.records.shapes import WON, Row, Sheet


class Facts:
    """One seat's game. The table's record and nights are its events, already sorted."""

    def __init__(self, table: Table, seat: int) -> None:
        assert table.outcome is not None
        self.table, self.seat, self.role = table, seat, table.roles[seat]
        self.result = result_of(seat, table.outcome.winners)
        self.won_alive = self.result == WON and seat in table.record.living
        self.voted = [self.camp(one.target) for one in table.record.votes if one.seat == seat]
        self.nights = [night for night in table.nights if seat in night.living]

    def camp(self, seat: int) -> str:
        return camp_of(self.table.roles[seat])


def _was_voted_for(me: Facts) -> bool:
    return any(vote.target == me.seat for vote in me.table.record.votes)


def _foiled_attacks(me: Facts) -> int:
    return sum(night.attacked == night.injected != 0 for night in me.nights)


def _shot_true(me: Facts) -> bool:
    shot = [me.camp(night.shot) for night in me.nights if night.shot]
    return shot.count(GOOD) >= 2 and EVIL not in shot


def _faced_a_run_off(me: Facts) -> bool:
    return any(isinstance(one, told.RunOff) and me.seat in one.seats for one in me.table.events)


ACHIEVEMENTS: list[Achievement[Facts]] = group_of(
    "mafia",
    mafia_clean_hands=lambda me: me.role == KILLER and me.won_alive and not _was_voted_for(me),
    mafia_sharp_eye=lambda me: me.role == CIVILIAN and len(me.voted) >= 3 and GOOD not in me.voted,
    mafia_first_check=lambda me: (
        me.role == POLICE and any(one.number == 1 and one.found == EVIL for one in me.nights)
    ),
    mafia_lifesaver=lambda me: me.role == DOCTOR and _foiled_attacks(me) >= 2,
    mafia_marksman=lambda me: me.role == SNIPER and _shot_true(me),
    mafia_silver_tongue=lambda me: me.won_alive and _faced_a_run_off(me),
)


def score(table: Game, day: date) -> Sheet:
    assert isinstance(table, Table)
    return Sheet(table.record.day, [_row(Facts(table, seat)) for seat in table.roles])


def _row(me: Facts) -> Row:
    counters = {"votes": len(me.voted), "true_votes": me.voted.count(EVIL)}
    row = Row(me.seat, me.role, "", me.result, counters, achievements=met_by(me, ACHIEVEMENTS))
    for death in me.table.record.deaths:
        if death.seat == me.seat and not death.day:  # A scene began after it.
            row.fell_at = -1
        elif death.seat == me.seat:
            row.fate = _fate_at_night(me) if death.at_night else "executed"
            row.fate_round, row.fell_at = death.day, _announcement(me)
    return row


def _fate_at_night(me: Facts) -> str:
    night = me.nights[-1]
    if night.attacked == me.seat != night.injected:
        return "murdered"
    return "shot" if night.shot == me.seat else "overdosed"


def _announcement(me: Facts) -> int:
    return next(
        place
        for place, event in enumerate(me.table.events)
        if (isinstance(event, told.Mourned) and me.seat in event.dead)
        or (isinstance(event, told.Executed) and me.seat == event.seat)
    )
