"""The mode's options, deaths and victory, and what it shows."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    Card,
    Phrase,
    Player,
    Seat,
    Setting,
    Table,
    Values,
    allowed_bonus_hp,
    draw,
    end_game,
    phrase,
    switch,
)
from shaguan.core.hero_kill.mode_kit import (
    HIDDEN,
    NO_DRAFT,
    UNSEEN,
    DraftShape,
    Entrant,
    Fields,
    HeroKillMode,
    Label,
    Rule,
    View,
    bad,
    bounded,
    label,
    seat_entrants,
)
from shaguan.core.hero_kill.modes.ranked_3v3.opening import open_game
from shaguan.core.hero_kill.modes.ranked_3v3.order import choose_direction, next_to_move
from shaguan.core.hero_kill.modes.ranked_3v3.teams import (
    BLUE,
    COMMANDER,
    DEPUTY,
    RED,
    ROLES,
    TEAMS,
    commander_of,
    members,
    rival_of,
    role_at,
    team_at,
    team_of,
)

_SEATS = 6
_PLACES = tuple(f"seat_{number}" for number in range(1, _SEATS + 1))
_INKS = {RED: "killer", BLUE: "police"}
_BOUNTY = 3


class Ranked(HeroKillMode):
    id = "ranked_3v3"
    all_roles = ROLES
    sizes = (_SEATS,)
    switches = (HIDDEN,)
    fixed = NO_DRAFT
    scene_keys = ("moved",)

    def options(self) -> Sequence[Setting]:
        return (
            Setting("teams", "random", ("random", "chosen")),
            Setting("pool_size", 12, range(12, 17)),
            switch("bombs"),
        )

    def roles(self, values: Values) -> Sequence[str]:
        return _PLACES if values["teams"] == "chosen" else ()

    def heroes_needed(self, values: Values) -> int:
        return int(values["pool_size"])

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), choose_direction)

    def deck(self, values: Values) -> list[Card]:
        return [card for card in super().deck(values) if values["bombs"] or card.family != "bomb"]

    def roles_dealt(self, values: Values) -> Sequence[str]:
        return [role_at(number, _SEATS) for number in range(1, _SEATS + 1)]

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        offered = self.roles(table.values)
        wishes = [one.role if one.role in offered else "" for one in entrants]
        table.seating = seat_entrants(wishes, _PLACES, table.rng)
        for seat in table.seats:
            seat.role_shown = True

    async def set_up(self, table: Table) -> None:
        await open_game(table)

    def invest(self, seat: Seat) -> int:
        super().invest(seat)
        return allowed_bonus_hp(seat, int(self.leads(seat)))

    def leads(self, seat: Seat) -> bool:
        return seat.role == COMMANDER

    async def next_seat(self, table: Table) -> Seat:
        return await next_to_move(table)

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if victim.role == DEPUTY:
            await draw(killer, _BOUNTY)

    def check_victory(self, table: Table) -> None:
        for team in TEAMS:
            if not commander_of(table, rival_of(team)).alive:
                end_game(table, members(table, team), team)

    def side(self, seat: Seat) -> str:
        return team_of(seat)

    def teammates(self, seat: Seat) -> Collection[Seat]:
        return [other for other in members(seat.table, team_of(seat)) if other is not seat]

    def first_side(self, table: Table) -> set[int]:
        return {seat.number for seat in members(table, RED)}

    def regard(self, view: View, other: Player) -> float:
        seats, weight = len(view.players), 1.5 if other.role == COMMANDER else 1.0
        return weight if team_at(other.number, seats) == team_at(view.viewer, seats) else -weight

    def is_vital(self, view: View, player: Player) -> bool:
        return player.role == COMMANDER and self.regard(view, player) > 0

    def scene_role(self, number: int, seats: int) -> str:
        return role_at(number, seats)

    def vet_scene(self, table: Table) -> None:
        for team in TEAMS:
            if [seat.alive for seat in members(table, team) if self.leads(seat)] != [True]:
                raise bad("seat", "bad.one_commander")

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        size = len(seats)
        earlier = [bounded("moved", one, 1, size) for one in scene.several("moved", size)]
        moved = table.notes["moved"] = [*earlier, table.current.number]
        if len(set(moved)) < len(moved):
            raise bad("moved", "bad.moved_twice")

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        return {"moved": table.notes["moved"][:-1]}

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"team": team_of(seat)}

    def goal(self, seat: Seat) -> Phrase:
        target = commander_of(seat.table, rival_of(team_of(seat)))
        return phrase("ranked.goal", team=team_of(seat), role=seat.role, target=target.number)

    def title(self, seat: Seat, viewer: int) -> Label | None:
        return label(f"ranked.{seat.role}", _INKS[team_of(seat)], team=team_of(seat))

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        has_moved = seat.number in seat.table.notes.get("moved", ()) and not seat.has_turn
        return [label("ranked.moved", "faint")] if has_moved and seat.alive else ()

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        living = [team_of(seat) for seat in table.order]
        return [
            label("ranked.count", _INKS[one], team=one, left=living.count(one)) for one in TEAMS
        ]

    def draft_board(self, table: Table, viewer: int) -> DraftShape | None:
        def seen(seat: Seat) -> str:
            if seat.veiled:
                return "".join(self.held_heroes(seat, viewer)) or UNSEEN
            # The pool lists a hero with two faces by the first, whichever it starts with.
            return table.notes["picks"][seat.number - 1] if seat.hero.id else ""

        pool = self.known(table, viewer)["pool"]
        return {"pool": pool, "picks": [seen(seat) for seat in table.seats]}

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        return {"pool": [] if table.values[HIDDEN] else table.notes.get("pool", [])[:]}
