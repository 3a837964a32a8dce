"""The order of turns, and of a card that reaches the whole table (R9 to R14).

`notes["moved"]` lists the seats that have had a turn in this round, or are having it.
"""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    TARGETS_ORDERED,
    Aim,
    Purpose,
    Seat,
    SeatTest,
    Table,
    Targets,
    Use,
    phrase,
    pick,
)
from shaguan.core.hero_kill.mode_kit import PICK, Question, Terms, ask, narrate, rule
from shaguan.core.hero_kill.modes.ranked_3v3.teams import (
    DEPUTY,
    commander_of,
    members,
    rival_of,
    team_of,
)

COMMANDER_MOVES, DEPUTIES_MOVE = "commander_moves", "deputies_move"
CLOCKWISE, COUNTER_CLOCKWISE = "clockwise", "counter_clockwise"
_EITHER_WAY = ("beacon_fire", "arrow_volley", "recuperate", "harvest")
_SECONDS = 10.0


async def next_to_move(table: Table) -> Seat:
    moved: list[int] = table.notes["moved"]
    last = table.seat(moved[-1])
    due = _yet_to_move(table, team_of(last))
    if last.role == DEPUTY and (partners := [seat for seat in due if seat.role == DEPUTY]):
        due = partners[:1]
    else:
        due = _yet_to_move(table, rival_of(team_of(last))) or due
    if not due:
        starts = team_of(table.seat(moved[0]))
        moved.clear()
        table.round += 1
        due = _yet_to_move(table, starts)
    seat = await _ask_the_commander(due)
    moved.append(seat.number)
    return seat


def _yet_to_move(table: Table, team: str) -> list[Seat]:
    moved = table.notes["moved"]
    return [seat for seat in members(table, team) if seat.alive and seat.number not in moved]


class _WhichDeputy(Question):
    seconds = _SECONDS

    @property
    def seats(self) -> Sequence[int]:
        """So that the default is the lower seat, whoever had the last turn."""
        return sorted(super().seats)


async def _ask_the_commander(due: Sequence[Seat]) -> Seat:
    table = due[0].table
    commander = commander_of(table, team_of(due[0]))
    deputies = [seat for seat in due if seat is not commander]
    if not deputies:
        return commander
    if commander in due:
        moves = (COMMANDER_MOVES, DEPUTIES_MOVE)
        move = await pick(commander, phrase("ask.which_move"), choices=moves, seconds=_SECONDS)
        if move is None or move.choice == COMMANDER_MOVES:
            return commander
    if len(deputies) == 1:
        return deputies[0]
    is_due = SeatTest(lambda me, seat: seat in deputies, phrase("why.not_your_deputy"))
    terms = Terms(PICK, commander, None, Targets(1, is_due))
    question = _WhichDeputy(commander, phrase("ask.which_deputy"), terms, Purpose.HELP, items=())
    return table.seat((await ask(question)).seats[0])


@rule(TARGETS_ORDERED, only=lambda user, use: use.face.family in _EITHER_WAY)
async def choose_direction(user: Seat, use: Use) -> None:
    table = user.table
    ring = table.ring

    def steps_clockwise(aim: Aim) -> int:
        return (ring.index(table.current) - ring.index(aim.target)) % len(ring)

    turned = sorted(use.aims, key=steps_clockwise)
    if turned == use.aims:
        return
    usual, other = ([aim.target.number for aim in aims] for aims in (use.aims, turned))
    prompt = phrase("ask.direction", card=use.face.id, usual=usual, other=other)
    terms = Terms(PICK, user, choices=(COUNTER_CLOCKWISE, CLOCKWISE))
    terms.listed = (CLOCKWISE, COUNTER_CLOCKWISE)  # The default leads, but not in the rule's text.
    if user.alive:
        answer = await ask(Question(user, prompt, terms, Purpose.GAIN, items=()))
        if answer.choice == CLOCKWISE:
            use.aims[:] = turned
            narrate(table, phrase("ranked.clockwise", card=use.face.id, order=other))
