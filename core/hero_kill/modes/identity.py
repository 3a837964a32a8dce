"""The identity game: a lord, and hidden loyalists, rebels and renegades."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from shaguan.core.engine.events import SPECTATOR, Secret
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import Setting, Values, switch
from shaguan.core.files import bad
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.framework.draft import deal_hands, draft, draft_seconds, open_pool
from shaguan.core.hero_kill.framework.options import DUAL, HIDDEN, NATIONS
from shaguan.core.hero_kill.modes.nations import Nations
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
    all_roles: Sequence[str] = ROLES
    switches: Sequence[str] = (DUAL, HIDDEN, NATIONS)

    def options(self) -> Sequence[Setting]:
        return (
            Setting("renegades", 1, (0, 1, 2), needs=NATIONS, needs_value=False),
            replace(switch("free_role"), needs=NATIONS, needs_value=False),
        )

    def playing(self, values: Values) -> HeroKillMode:
        return Nations(self.library) if values[NATIONS] else self

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        if values[NATIONS]:
            if not values[HIDDEN]:
                raise refuse("bad.nations_hidden")
            if values["free_role"] or values["renegades"] != 1:
                raise refuse("bad.nations_roles")
            self.playing(values).vet(values, entrants)
            return
        sizes = _SIZES_BY_RENEGADES.get(values.get("renegades", 1))
        if sizes and values["players"] not in sizes:
            allowed = ", ".join(map(str, sizes))
            raise refuse("bad.renegades", number=str(values["renegades"]), allowed=allowed)
        super().vet(values, entrants)

    def roles(self, values: Values) -> Sequence[str]:
        return list(dict.fromkeys(self.roles_dealt(values))) if values["free_role"] else ()

    def roles_dealt(self, values: Values) -> Sequence[str]:
        loyalists, rebels, renegades = _ROLE_TABLE[values["players"]]
        if values["renegades"] == 2:
            rebels, renegades = rebels - 1, 2
        elif values["renegades"] == 0:
            loyalists, renegades = loyalists + 1, 0
        return [LORD] + [LOYALIST] * loyalists + [REBEL] * rebels + [RENEGADE] * renegades

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        others = [seat.role for seat in table.seats[1:]]
        table.rng.shuffle(others)
        for seat, role in zip(table.seats[1:], others, strict=True):
            seat.role = role
        table.seats[0].role_shown = True
        super().seat_players(table, entrants)

    async def set_up(self, table: Table) -> None:
        for seat in table.seats:
            table.tell(Secret(told.RoleDealt(seat.number, seat.role), (seat.number,)))
        pool = open_pool(table)
        await draft(table, table.seats[:1], pool)
        await draft(table, table.seats[1:], pool)
        if table.values[DUAL]:
            await draft_seconds(table, pool)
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
