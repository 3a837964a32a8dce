"""What the modes of one against all have in common. The boss is the lord, and the rest rebels."""

from collections.abc import Collection, Sequence

from shaguan.core.hero_kill.kit import LORD, REBEL, Player, Seat, Setting, Table, Values
from shaguan.core.hero_kill.mode_kit import Entrant, HeroKillMode, View, bad, seat_entrants

BOSS, _NAMED = "boss", "named"


def boss_of(table: Table) -> Seat:
    return next(seat for seat in table.seats if seat.role == LORD)


def rebels_of(table: Table) -> list[Seat]:
    """The dead too, in seat order."""
    return [seat for seat in table.seats if seat.role == REBEL]


def is_boss(seat: Seat, moment: object = None) -> bool:
    return seat.role == LORD


class BossFight(HeroKillMode):
    all_roles = (LORD, REBEL)

    def options(self) -> Sequence[Setting]:
        return (Setting(BOSS, "random", ("random", _NAMED)),)

    def post(self, values: Values) -> str:
        return BOSS if values[BOSS] == _NAMED else ""

    def roles_dealt(self, values: Values) -> Sequence[str]:
        return [LORD, *[REBEL] * (int(values["players"]) - 1)]

    def wish(self, values: Values, entrant: Entrant) -> str:
        """The role that it gets if that is still free."""
        return LORD if entrant.appointed and self.post(values) else ""

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        wishes = [self.wish(table.values, entrant) for entrant in entrants]
        table.seating = seat_entrants(wishes, [seat.role for seat in table.seats], table.rng)
        for seat in table.seats:
            seat.role_shown = True

    def leads(self, seat: Seat) -> bool:
        return is_boss(seat)

    def teammates(self, seat: Seat) -> Collection[Seat]:
        return [] if is_boss(seat) else [one for one in rebels_of(seat.table) if one is not seat]

    def first_side(self, table: Table) -> set[int]:
        return {boss_of(table).number}

    def regard(self, view: View, other: Player) -> float:
        return -1.5 if other.role == LORD else 1.0 if view.role == REBEL else -1.0

    def is_vital(self, view: View, player: Player) -> bool:
        return [one for one in view.living if one.role == view.role] == [player]

    def scene_role(self, number: int, seats: int) -> str:
        return LORD if number == 1 else REBEL

    def vet_scene(self, table: Table) -> None:
        if sum(map(is_boss, table.seats)) > 1:
            raise bad("seat", "bad.two_lords")
        if len({seat.role for seat in table.seats if seat.alive}) < 2:
            raise bad("seat", "bad.one_side")
