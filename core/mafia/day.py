"""The day: last words, accusations, defences and ballots (M20 to M31)."""

from collections import Counter

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.interval import Interval
from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.settings import CLOCK, CLOCK_FACTORS
from shaguan.core.mafia import told
from shaguan.core.mafia.ending import check_stalemate, check_victory, die
from shaguan.core.mafia.questions import Ballot, Reveal
from shaguan.core.mafia.record import clockwise, counter_clockwise
from shaguan.core.mafia.shapes import (
    ACCUSATION,
    BALLOT,
    DEFENCE,
    LAST_WORDS,
    NIGHT,
    RUNOFF,
    Vote,
    camp_of,
)
from shaguan.core.mafia.speech import FAREWELL, Speech
from shaguan.core.mafia.table import Table

BETWEEN, MILESTONE = phrase("ask.between"), phrase("ask.milestone")
"""The gaps between steps. A milestone follows a dawn or a ballot, or comes before a night."""
_REVEAL_SECONDS = 10.0


async def pass_day(table: Table) -> None:
    record = table.record
    await _last_words(table)
    if len(record.living) > 2:
        await _accusations(table)
        await _defences(table)
        await _ballots(table)
    else:
        table.tell(told.TooFew(tuple(record.living)))
        check_stalemate(table)
    record.day += 1
    table.phase, table.step, table.ballot = NIGHT, "", 0


async def _speak(table: Table, seat: int, kind: str) -> None:
    await Ask([Interval(BETWEEN)])
    await Speech(table, seat, kind).give()
    if seat in table.owed_words:
        table.owed_words.remove(seat)


async def _last_words(table: Table) -> None:
    record, table.step = table.record, LAST_WORDS
    for seat in record.died_on(record.day):
        record.last_words.append((seat, camp_of(table.roles[seat])))
        if seat in table.owed_words:
            table.tell(told.LastWords(seat, must_name=True))
            await _speak(table, seat, LAST_WORDS)
        else:
            table.tell(told.NoLastWords(seat))


async def _accusations(table: Table) -> None:
    order, table.step = clockwise(table.record.living, table.anchor), ACCUSATION
    table.tell(told.Accusations(order[0], table.record.day - 1))
    for seat in order:
        await _speak(table, seat, ACCUSATION)


async def _defences(table: Table) -> None:
    record, table.step = table.record, DEFENCE
    order = clockwise(record.suspects(), table.anchor)
    table.tell(told.Defences(tuple(order), record.day - 1))
    # The list grows while it is walked.
    for seat in order:
        await _speak(table, seat, DEFENCE)
        order += [suspect for suspect in record.suspects() if suspect not in order]


async def _ballots(table: Table) -> None:
    table.candidates = table.record.suspects()
    while True:
        tally = await _ballot(table)
        most, *fewer = sorted(tally.values(), reverse=True)
        leaders = sorted(seat for seat in tally if tally[seat] == most)
        if most * 2 > tally.total() or table.ballot == table.values["max_ballots"]:
            break
        table.candidates = sorted(seat for seat in tally if tally[seat] >= fewer[0])
        table.step = RUNOFF
        order = clockwise(table.candidates, table.anchor)
        table.tell(told.RunOff(tuple(order)))
        await Ask([Interval(MILESTONE)])
        for seat in order:
            await _speak(table, seat, RUNOFF)
    if len(leaders) == 1:
        await _execute(table, leaders[0])
    else:
        table.candidates = []
        table.tell(told.Deadlocked(tuple(leaders)))
        # The round is over, and a scene that stops at this ballot must see a draw.
        check_stalemate(table)
        await Ask([Interval(MILESTONE)])


async def _ballot(table: Table) -> Counter[int]:
    await Ask([Interval(BETWEEN)])
    record, table.step = table.record, BALLOT
    table.ballot += 1
    order = counter_clockwise(record.living, table.anchor)
    is_last = table.ballot == table.values["max_ballots"]
    table.tell(told.BallotOpened(table.ballot, order[0], len(order) // 2 + 1, is_last))
    for seat in order:
        ballot = Ballot(table, seat)
        answer = await ballot.put()
        allowed, named = ballot.targets(), record.last_named_by(seat)
        by_default = named if named in allowed else table.chance(BALLOT, seat).choice(allowed)
        target, automatic = answer.seats[0] if answer.seats else by_default, not answer.seats
        record.votes.append(Vote(record.day, table.ballot, seat, target, automatic))
        table.tell(told.Voted(seat, target, automatic))
    tally, votes = record.tally(table.ballot), record.ballot(record.day, table.ballot)
    for seat, count in tally.most_common():
        voters = sorted(vote.seat for vote in votes if vote.target == seat)
        table.tell(told.Counted(seat, count, tuple(voters)))
    return tally


async def _execute(table: Table, seat: int) -> None:
    values, role = table.values, table.roles[seat]
    form = values["reveal_executed"] if values["rules"] == "police" else "role"
    if table.referee and values["rules"] == "police":
        # The room's clock stretches the players' times, and not the judge's.
        seconds = _REVEAL_SECONDS / CLOCK_FACTORS[values[CLOCK.id]]
        form = (await Reveal(table, seat, seconds).put()).choice or form
    table.tell(told.Executed(seat, table.record.day - 1))
    shown = role if form == "role" else camp_of(role)
    die(table, seat, at_night=False, shown=shown)
    table.candidates = []
    table.tell(told.Unmasked(seat, shown))
    check_victory(table)
    await Ask([Interval(MILESTONE)])
    if seat in table.owed_words:
        table.step = LAST_WORDS
        table.tell(told.LastWords(seat, must_name=False))
        await _speak(table, seat, FAREWELL)
