"""The zombie mode: its setup, rewards and victory, and what the screen and the bots are told."""

import random
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    LORD,
    LOYALIST,
    REBEL,
    RENEGADE,
    Phrase,
    Player,
    Seat,
    Setting,
    Table,
    Values,
    allowed_bonus_hp,
    discard,
    draw,
    end_game,
    phrase,
    recover,
)
from shaguan.core.hero_kill.mode_kit import (
    Entrant,
    Fields,
    Hero,
    HeroKillMode,
    Label,
    Rule,
    View,
    bad,
    deal_hands,
    draft,
    label,
    open_pool,
)
from shaguan.core.hero_kill.modes.zombie.plague import (
    HUMANS,
    MOVED,
    OUTBREAK_ROUND,
    PICKS,
    RISING,
    RULES,
    TURNING,
    ZOMBIE,
    draw_lots,
    is_human,
    ward,
)

_BOUNTY = 3


def _wards(table: Table) -> int:
    return sum(seat.marked(ward) for seat in table.order if seat.role == LORD)


class Zombies(HeroKillMode):
    id = "zombie"
    all_roles = (LORD, LOYALIST, REBEL, RENEGADE)
    sizes = (8,)
    seat_keys = ("picked",)

    def options(self) -> Sequence[Setting]:
        return (Setting("wards_to_win", 8, range(4, 13)),)

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), *RULES)

    def admits(self, values: Values, hero: Hero) -> bool:
        return hero.id != ZOMBIE and super().admits(values, hero)

    def roles_dealt(self, values: Values) -> Sequence[str]:
        return [LORD, *[LOYALIST] * (int(values["players"]) - 1)]

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        for seat in table.seats:
            seat.role_shown = True
        super().seat_players(table, entrants)

    async def set_up(self, table: Table) -> None:
        pool = open_pool(table)
        await draft(table, table.seats[:1], pool)
        await draft(table, table.seats[1:], pool)
        deal_hands(table)

    def is_lord(self, seat: Seat) -> bool:
        return seat.role == LORD

    def invest(self, seat: Seat) -> int:
        seat.lord_skill = self.library.lord_skill(seat.faction) if self.is_lord(seat) else ""
        super().invest(seat)
        return allowed_bonus_hp(seat, self.is_lord(seat))

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if not is_human(victim):
            await draw(killer, _BOUNTY)
            await recover(killer, killer.max_hp - killer.hp)
        elif killer.role == LORD and victim.role == LOYALIST:
            await discard(killer, killer.cards)

    def check_victory(self, table: Table) -> None:
        notes = table.notes
        if TURNING in notes:
            return
        if not any(map(is_human, table.order)):
            rebels = [seat for seat in table.seats if seat.role == REBEL]
            end_game(table, rebels, "zombies" if rebels else "zombies_none")
        humans = filter(is_human, table.seats)
        if _wards(table) >= table.values["wards_to_win"]:
            end_game(table, humans, "humans_warded")
        if notes.get(PICKS) == [] and not notes.get(RISING) and all(map(is_human, table.order)):
            end_game(table, humans, "humans")

    def is_out(self, seat: Seat) -> bool:
        notes = seat.table.notes
        will_rise = seat.number in notes.get(RISING, ()) or (TURNING in notes and seat.has_turn)
        return not (seat.alive or will_rise)

    def teammates(self, seat: Seat) -> Collection[Seat]:
        others = (other for other in seat.table.seats if other is not seat)
        return [other for other in others if is_human(other) == is_human(seat)]

    def guess_secrets(self, table: Table, viewer: int, rng: random.Random) -> None:
        """How many picks wait follows from what everyone has seen. Whose they are does not."""
        super().guess_secrets(table, viewer, rng)
        if waiting := len(table.notes.get(PICKS, ())):
            table.notes[PICKS] = []
            draw_lots(table, waiting, rng)

    def regard(self, view: View, other: Player) -> float:
        if (view.role in HUMANS) == (other.role in HUMANS):
            return 1.2 if other.role == LORD else 0.8 if other.role == RENEGADE else 1.0
        # An heir makes up a dead lord's ward on the way round, so the lord is no special prize.
        return -1.0

    def is_vital(self, view: View, player: Player) -> bool:
        side = [one for one in view.living if (one.role in HUMANS) == (view.role in HUMANS)]
        return side == [player]

    def scene_role(self, number: int, seats: int) -> str:
        return LORD if number == 1 else LOYALIST

    def vet_scene(self, table: Table) -> None:
        if sum(seat.alive and seat.role == LORD for seat in table.seats) > 1:
            raise bad("seat", "bad.two_lords")
        if not any(seat.alive and is_human(seat) for seat in table.seats):
            raise bad("seat", "bad.one_side")

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        """The outbreak is behind a scene that has a zombie or a pick, or is past round 1."""
        picks = []
        for seat, fields in zip(table.seats, seats, strict=True):
            if fields.switch("picked"):
                if not seat.alive or seat.role != LOYALIST:
                    raise bad(fields.at("picked"), "bad.zombie_pick")
                picks.append(seat.number)
        if picks or table.round >= OUTBREAK_ROUND or not all(map(is_human, table.seats)):
            table.notes[PICKS] = picks
        if table.round >= OUTBREAK_ROUND:
            moved = table.current.number if table.round == OUTBREAK_ROUND else len(seats)
            table.notes[MOVED] = list(range(1, moved + 1))

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"picked": seat.number in seat.table.notes.get(PICKS, ())}

    def goal(self, seat: Seat) -> Phrase:
        if is_human(seat):
            return phrase("zombie.goal_human", goal=seat.table.values["wards_to_win"])
        return phrase("zombie.goal_rebel" if seat.role == REBEL else "zombie.goal_renegade")

    def title(self, seat: Seat, viewer: int) -> Label | None:
        return None if seat.role == LORD else label(f"zombie.title.{seat.role}", seat.role)

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        humans = sum(map(is_human, table.order))
        return [
            label("zombie.humans", LOYALIST, number=humans),
            label("zombie.zombies", REBEL, number=len(table.order) - humans),
            label("zombie.wards", number=_wards(table), goal=table.values["wards_to_win"]),
        ]
