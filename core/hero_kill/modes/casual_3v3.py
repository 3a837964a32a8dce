"""Casual 3v3: two open teams, a pool of heroes for each, and the bequest."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DIE,
    ABOUT_TO_RECOVER,
    ANY_NUMBER,
    DODGE,
    LOYALIST,
    MEDICINE,
    REBEL,
    Death,
    HpChange,
    Mind,
    Phrase,
    Plan,
    Player,
    Purpose,
    Seat,
    Setting,
    Table,
    Targets,
    Values,
    another,
    answers,
    discard,
    draw,
    end_game,
    give,
    own_cards,
    phrase,
    pick,
    switch,
)
from shaguan.core.hero_kill.mode_kit import (
    HIDDEN,
    JUST_DIED,
    NO_DRAFT,
    UNSEEN,
    Answer,
    Ask,
    DraftShape,
    Entrant,
    HeroKillMode,
    HeroQuestion,
    Label,
    Rule,
    Untaken,
    View,
    bad,
    cast,
    choose_faces,
    deal_hands,
    label,
    narrate,
    open_pool,
    rule,
)

TEAMS = (LOYALIST, REBEL)
_POOL = 9
_PICK_SECONDS, _BEQUEST_SECONDS = 40.0, 20.0
_BOUNTY = 3


def _team(table: Table, role: str) -> list[Seat]:
    return [seat for seat in table.seats if seat.role == role]


class _Untaken(Untaken):
    __slots__ = ("_me",)

    def __init__(self, me: Seat) -> None:
        super().__init__(me.table.notes["picks"])
        self._me = me

    def bar(self) -> Phrase | None:
        return phrase("why.enough") if self._picks[self._me.number - 1] else None


class _Claim(HeroQuestion):
    """The first teammate to confirm a hero has it (V4)."""

    seconds = _PICK_SECONDS

    def __init__(self, me: Seat) -> None:
        super().__init__(me, phrase("ask.hero"), me.table.notes["pools"][me.role], _Untaken(me))
        self.optional = True

    @property
    def is_contended(self) -> bool:
        return True

    def is_aside(self, answer: Answer) -> bool:
        return bool(answer.option)

    def take_aside(self, answer: Answer) -> None:
        _take(self._me, answer.items[0])


def _take(seat: Seat, hero: str) -> None:
    seat.table.notes["picks"][seat.number - 1] = hero
    words = phrase("casual.picked", seat=seat.number, hero=hero)
    narrate(seat.table, words, _team(seat.table, seat.role))


async def _draft(table: Table) -> None:
    offered = table.rng.sample(open_pool(table), 2 * _POOL)
    pools = table.notes["pools"] = dict(zip(TEAMS, (offered[:_POOL], offered[_POOL:]), strict=True))
    picks = table.notes["picks"] = [table.wanted_heroes.get(one.number, "") for one in table.seats]
    if claims := [_Claim(seat) for seat in table.seats if not picks[seat.number - 1]]:
        await Ask(claims)
    for seat in table.seats:
        if not picks[seat.number - 1]:
            _take(seat, next(hero for hero in pools[seat.role] if hero not in picks))
    faces = await choose_faces(table, dict(zip(table.seats, picks, strict=True)))
    cast(table, {seat: [hero] for seat, hero in faces.items()})
    del table.notes["pools"], table.notes["picks"]


def _roll(table: Table) -> None:
    """Seats are numbered from the winner, so the dice are thrown first and then shared out."""
    rolling = table.seats[:]
    while len(rolling) > 1:
        dice = [table.rng.randint(1, 100) for _ in rolling]
        best = dice.index(max(dice))
        dice = dice[best:] + dice[:best]
        for seat, number in zip(rolling, dice, strict=True):
            narrate(table, phrase("casual.rolled", seat=seat.number, number=number))
        rolling = [seat for seat, number in zip(rolling, dice, strict=True) if number == dice[0]]


def _has_heirs(seat: Seat, death: Death) -> bool:
    return any(other.role == seat.role for other in seat.others)


@rule(ABOUT_TO_DIE, only=_has_heirs, last=True)
async def _bequeath(seat: Seat, death: Death) -> None:
    prompt, cards, heirs = phrase("ask.bequest"), own_cards(most=ANY_NUMBER), Targets(1, another)
    while gift := await pick(
        seat, prompt, cards, heirs, purpose=Purpose.HELP, optional=True, seconds=_BEQUEST_SECONDS
    ):
        await give(seat, gift.cards, gift.target)


def _is_saved_by_a_foe(seat: Seat, change: HpChange) -> bool:
    return seat.dying and change.source is not None and change.source.role != seat.role


@rule(ABOUT_TO_RECOVER, only=_is_saved_by_a_foe)
async def _refuse_it(seat: Seat, change: HpChange) -> None:
    change.amount, change.stopped = 0, True


@rule(JUST_DIED, only=lambda seat, death: death.killer and death.killer.role != seat.role)
async def _count_the_kill(seat: Seat, death: Death) -> None:
    assert death.killer is not None
    seat.table.notes.setdefault("killers", []).append(death.killer.number)


def _points(seat: Seat) -> int:
    """Once the game is over (V12)."""
    table = seat.table
    winners = table.outcome.winners if table.outcome else []
    kills: int = table.notes.get("killers", []).count(seat.number)
    if seat.number not in winners:
        return 2 + kills * bool(winners)
    return 6 + 2 * kills + 2 * sum(other.role == seat.role for other in seat.others)


class Casual(HeroKillMode):
    id = "casual_3v3"
    all_roles = TEAMS
    sizes = (6,)
    switches = (HIDDEN,)
    fixed = NO_DRAFT

    def options(self) -> Sequence[Setting]:
        return (switch("kill_rewards"), Setting("teams", "random", ("random", "chosen")))

    def roles(self, values: Values) -> Sequence[str]:
        return TEAMS if values["teams"] == "chosen" else ()

    def heroes_needed(self, values: Values) -> int:
        return 2 * _POOL

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), _bequeath, _refuse_it, _count_the_kill)

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        teams = table.rng.sample(TEAMS, 2)
        for seat in table.seats:
            seat.role, seat.role_shown = teams[seat.number % 2], True
        super().seat_players(table, entrants)

    async def set_up(self, table: Table) -> None:
        await _draft(table)
        _roll(table)
        deal_hands(table)

    def may_save(self, helper: Seat, dying: Seat) -> bool:
        return helper.role == dying.role

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if killer.table.values["kill_rewards"]:
            is_foe = killer.role != victim.role
            await (draw(killer, _BOUNTY) if is_foe else discard(killer, killer.cards))

    def check_victory(self, table: Table) -> None:
        if len(left := {seat.role for seat in table.order}) < 2:
            team = "".join(left)
            end_game(table, _team(table, team), team or "nobody")

    def teammates(self, seat: Seat) -> Collection[Seat]:
        return [other for other in _team(seat.table, seat.role) if other is not seat]

    def first_side(self, table: Table) -> set[int]:
        return {seat.number for seat in _team(table, LOYALIST)}

    def is_vital(self, view: View, player: Player) -> bool:
        return [one for one in view.living if one.role == view.role] == [player]

    def vet_scene(self, table: Table) -> None:
        if len({seat.role for seat in table.seats}) < 2:
            raise bad("seat", "bad.one_side")

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"points": _points(seat) if seat.table.outcome else 0}

    def goal(self, seat: Seat) -> Phrase:
        return phrase("casual.goal", role=seat.role)

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        living = [seat.role for seat in table.order]
        return [label("casual.count", one, role=one, number=living.count(one)) for one in TEAMS]

    def held_heroes(self, seat: Seat, viewer: int) -> Sequence[str]:
        is_teammate = viewer and seat.veiled and seat.table.seat(viewer).role == seat.role
        return [hero for hero in seat.veiled if hero] if is_teammate else ()

    def draft_board(self, table: Table, viewer: int) -> DraftShape | None:
        team, notes = table.seat(viewer).role if viewer else "", table.notes
        if "picks" not in notes:
            heroes = [[seat.hero.id, *self.held_heroes(seat, viewer)] for seat in table.seats]
            unseen = UNSEEN * any(seat.veiled for seat in table.seats)
            return {"pool": [], "picks": ["".join(known) or unseen for known in heroes]}
        picks = zip(table.seats, notes["picks"], strict=True)
        return {
            "pool": notes["pools"].get(team, [])[:],
            "picks": [hero if seat.role == team else "" for seat, hero in picks],
        }

    def result(self, seat: Seat) -> Phrase | None:
        return phrase("casual.points", number=_points(seat))


@answers("ask.bequest")
def leave_defences_to_the_weakest_and_the_rest_to_the_next(mind: Mind) -> Plan | None:
    friends, cards = mind.friends(), mind.payable()
    if not (friends and cards):
        return None
    if defences := [card for card in cards if card.family in (DODGE, MEDICINE)]:
        return Plan(defences, friends[:1])
    return Plan(cards, [next(one for one in mind.others if one in friends)])
