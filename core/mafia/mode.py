"""Mafia's options and its deal (M1 to M6, M48)."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shaguan.core.engine.events import events_in
from shaguan.core.engine.game import Bot, Entrant, Game, Mode
from shaguan.core.engine.hints import Coach
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.random_bot import RandomBot
from shaguan.core.engine.seating import seat_entrants
from shaguan.core.engine.settings import CLOCK, RECORD, Setting, Values, switch
from shaguan.core.engine.stage import Stage
from shaguan.core.files import Fields
from shaguan.core.mafia import position, told
from shaguan.core.mafia.bots.beliefs import Evidence
from shaguan.core.mafia.bots.coach import MafiaCoach
from shaguan.core.mafia.bots.normal import AutomaticJudge, NormalBot
from shaguan.core.mafia.bots.styles import STYLES
from shaguan.core.mafia.game import Mafia
from shaguan.core.mafia.shapes import CIVILIAN, DOCTOR, KILLER, POLICE, SNIPER
from shaguan.core.mafia.stage import MafiaStage, as_scene
from shaguan.core.mafia.view import View

_KILLERS = {6: 1, 7: 1, 8: 2, 9: 2, 10: 2, 11: 3, 12: 3, 13: 3, 14: 3, 15: 4, 16: 4}
_SEATS_FOR_SNIPER = 10


class MafiaMode(Mode):
    id = game = "mafia"
    bot_levels = ("random", *STYLES)
    event_types = events_in(told)
    stand_in_seconds = 60.0
    idle_limit = 2
    guards_talk = True

    def settings(self) -> Sequence[Setting]:
        return (
            Setting("players", 8, tuple(_KILLERS)),
            Setting("rules", "police", ("simple", "police")),
            switch("doctor"),
            switch("sniper"),
            Setting("judge", "auto", ("auto", "human")),
            replace(CLOCK, allowed=("fast", "normal", "slow")),
            switch("free_talk"),
            switch("dead_see_all"),
            switch("doctor_may_pass"),
            switch("reveal_night"),
            Setting("reveal_executed", "camp", ("camp", "role")),
            Setting("max_ballots", 3, range(2, 6)),
            switch("free_role"),
            RECORD,
        )

    def has_referee(self, values: Values) -> bool:
        return bool(values["judge"] == "human")

    def roles(self, values: Values) -> Sequence[str]:
        return list(dict.fromkeys(_roles_dealt(values))) if values["free_role"] else ()

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        if values["sniper"] and values["players"] < _SEATS_FOR_SNIPER:
            raise refuse("bad.sniper", least=_SEATS_FOR_SNIPER)
        if any(entrant.character for entrant in entrants):
            raise refuse("bad.no_heroes")

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        self.vet(values, entrants)
        rng, roles = random.Random(seed), _roles_dealt(values)
        rng.shuffle(roles)
        game = Mafia(values, roles, str(seed))
        judge = _choose_judge(entrants, rng) if game.referee else None
        players = [entrant for place, entrant in enumerate(entrants) if place != judge]
        wishes = [entrant.role if values["free_role"] else "" for entrant in players]
        game.seating = seat_entrants(wishes, roles, rng)
        if judge is not None:
            game.seating.insert(judge, game.referee)
        return game

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        game = Mafia(checkpoint["values"], checkpoint["roles"], checkpoint["seed"])
        position.load(game, checkpoint)
        return game

    def stage(self, scene: Fields) -> Stage:
        return MafiaStage(self.settings(), scene)

    def as_scene(self, game: Game) -> dict[str, Any]:
        assert isinstance(game, Mafia)
        return as_scene(game)

    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        assert isinstance(game, Mafia)
        styles = {level: STYLES[level] for level in set(levels.values()) - {"random"}}
        evidence = {level: Evidence(game.record, styles[level].weights) for level in styles}

        def bot(seat: int) -> Bot:
            if seat == game.referee:
                return AutomaticJudge()
            # Sums of seeds would give the next deal's bots the same chances, one seat along.
            own_seed = seed * 100 + seat
            if (level := levels[seat]) == "random":
                return RandomBot(own_seed)
            return NormalBot(View(game, seat), evidence[level], own_seed, styles[level])

        return {seat: bot(seat) for seat in levels}

    def coach(self, game: Game, seat: int) -> Coach:
        assert isinstance(game, Mafia)
        return MafiaCoach(View(game, seat))


def _roles_dealt(values: Values) -> list[str]:
    killers = _KILLERS[values["players"]]
    roles: list[str] = [KILLER] * killers + [POLICE] * killers * (values["rules"] == "police")
    roles += [role for role in (DOCTOR, SNIPER) if values[role]]
    return roles + [CIVILIAN] * (int(values["players"]) - len(roles))


def _choose_judge(entrants: Sequence[Entrant], rng: random.Random) -> int:
    """A place in the list. With no person to be had, the program judges from that seat."""
    appointed = [place for place, entrant in enumerate(entrants) if entrant.appointed]
    people = [place for place, entrant in enumerate(entrants) if entrant.is_person]
    return rng.choice(appointed or people or [len(entrants) - 1])
