"""The identity game: a lord, and hidden loyalists, rebels and renegades."""

from collections.abc import Mapping, Sequence

from shaguan.core.engine.events import SPECTATOR, Secret
from shaguan.core.engine.game import Entrant, Game
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.seating import seat_entrants
from shaguan.core.engine.settings import Setting, Values, switch
from shaguan.core.files import bad
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.modes.base import HeroKillMode
from shaguan.core.hero_kill.modes.draft import deal_hands, draft
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE, ROLES
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.rules.moves import discard, draw
from shaguan.core.hero_kill.rules.states import allowed_bonus_hp
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

# Loyalists, rebels and renegades, by the number of players (C2).
_ROLE_TABLE = {
    2: (0, 1, 0),
    3: (0, 1, 1),
    4: (0, 2, 1),
    5: (1, 2, 1),
    6: (1, 3, 1),
    7: (2, 3, 1),
    8: (2, 4, 1),
    9: (3, 4, 1),
    10: (3, 5, 1),
}
_SIZES_BY_RENEGADES = {0: (8, 10), 2: (6, 8, 10)}
_SEATS_FOR_BONUS = 5
_REBEL_BOUNTY = 3


class Identity(HeroKillMode):
    id = "identity"
    all_roles = ROLES

    def settings(self) -> Sequence[Setting]:
        return (
            Setting("players", 8, tuple(_ROLE_TABLE)),
            Setting("renegades", 1, (0, 1, 2)),
            switch("free_role"),
            *super().settings(),
        )

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        sizes = _SIZES_BY_RENEGADES.get(values["renegades"])
        if sizes and values["players"] not in sizes:
            allowed = ", ".join(map(str, sizes))
            raise refuse("bad.renegades", number=str(values["renegades"]), allowed=allowed)
        super().vet(values, entrants)

    def roles(self, values: Values) -> Sequence[str]:
        return list(dict.fromkeys(_roles_dealt(values))) if values["free_role"] else ()

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        self.vet(values, entrants)
        table = self.new_table(values, _roles_dealt(values), seed)
        others = [seat.role for seat in table.seats[1:]]
        table.rng.shuffle(others)
        for seat, role in zip(table.seats[1:], others, strict=True):
            seat.role = role
        table.seats[0].role_shown = True
        wishes = [entrant.role if values["free_role"] else "" for entrant in entrants]
        table.seating = seat_entrants(wishes, [seat.role for seat in table.seats], table.rng)
        self.cast_as_wished(table, entrants)
        return table

    async def set_up(self, table: Table) -> None:
        for seat in table.seats:
            table.tell(Secret(told.RoleDealt(seat.number, seat.role), (seat.number,)))
        taken, heroes = {*table.wanted_heroes.values()}, self.library.heroes
        pool = self.hero_pool(table.values)
        pool = [hero for hero in pool if not taken & {hero, heroes[hero].other_face}]
        await draft(table, table.seats[:1], pool)
        await draft(table, table.seats[1:], pool)
        deal_hands(table)

    def is_lord(self, seat: Seat) -> bool:
        return seat.role == LORD

    def invest(self, seat: Seat) -> int:
        is_lord = self.is_lord(seat)
        seat.role_shown = seat.role_shown or is_lord
        seat.lord_skill = self.library.lord_skill(seat.faction) if is_lord else ""
        seat.table.rewire(seat)
        return allowed_bonus_hp(seat, is_lord and len(seat.table.seats) >= _SEATS_FOR_BONUS)

    def vet_scene(self, table: Table) -> None:
        if sum(seat.role == LORD for seat in table.seats) > 1:
            raise bad("seat", "bad.two_lords")
        if len({_side(seat) for seat in table.seats}) < 2:
            raise bad("seat", "bad.one_side")

    def check_victory(self, table: Table) -> None:
        living = table.order
        sides = {_side(seat) for seat in living}
        lord = next((seat for seat in table.seats if seat.role == LORD), None)
        if lord and not lord.alive:
            lone_renegade = len(living) == 1 and living[0].role == RENEGADE
            sides = sides if lone_renegade else {REBEL}
        if len(sides) <= 1:
            winners = [seat for seat in table.seats if _side(seat) in sides]
            end_game(table, winners, str(sides.pop()).partition(" ")[0] if winners else "nobody")

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if victim.role == REBEL:
            await draw(killer, _REBEL_BOUNTY)
        elif victim.role == LOYALIST and killer.role == LORD:
            await discard(killer, killer.cards)

    def first_side(self, table: Table) -> set[int]:
        return {seat.number for seat in table.seats if _side(seat) == LORD}

    def beliefs(self, table: Table, views: Mapping[int, View]) -> Mapping[int, Beliefs]:
        evidence = Evidence(View(table, SPECTATOR))
        return {seat: RoleBeliefs(view, evidence) for seat, view in views.items()}


def _side(seat: Seat) -> str:
    """Each renegade is a side of its own."""
    if seat.role == RENEGADE:
        return f"{RENEGADE} {seat.number}"
    return REBEL if seat.role == REBEL else LORD


def _roles_dealt(values: Values) -> list[str]:
    loyalists, rebels, renegades = _ROLE_TABLE[values["players"]]
    if values["renegades"] == 2:
        rebels, renegades = rebels - 1, 2
    elif values["renegades"] == 0:
        loyalists, renegades = loyalists + 1, 0
    return [LORD] + [LOYALIST] * loyalists + [REBEL] * rebels + [RENEGADE] * renegades
