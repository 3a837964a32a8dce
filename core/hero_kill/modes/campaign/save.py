"""What the campaign remembers of a player (G15 to G18), and all that its pages are shown.

A save has its `format`, and one character under the name of each fight that has been prepared.
"""

from collections.abc import Mapping
from typing import Any

from shaguan.core.hero_kill.kit import Phrase, Table, phrase, refuse
from shaguan.core.hero_kill.mode_kit import (
    BadFileError,
    Career,
    Fields,
    Game,
    Library,
    RefusedError,
    Saved,
)
from shaguan.core.hero_kill.modes.campaign import road
from shaguan.core.hero_kill.modes.campaign.battle import DEALT_FROM, DISCIPLE, victor
from shaguan.core.hero_kill.modes.campaign.disciple import Disciple
from shaguan.core.hero_kill.modes.campaign.road import CAMPAIGN, FIGHTS, LESSONS, PRICES, STAGES
from shaguan.core.hero_kill.modes.campaign.thrift import equipped

FORMAT = 1
_DEEDS = ("create", "delete", "learn", "buy", "sell")


def _is_ours(saved: object) -> bool:
    return saved == {} or (isinstance(saved, Mapping) and saved.get("format") == FORMAT)


def _with(saved: Saved, fight: str, disciple: Disciple | None) -> Saved:
    others = {name: one for name, one in saved.items() if name != fight} if _is_ours(saved) else {}
    return others | {"format": FORMAT} | ({fight: disciple.written()} if disciple else {})


def _as_refusal(key: str, error: BadFileError) -> RefusedError:
    return refuse(key, place=error.place, why=error.why)


class Save(Career):
    bot_games = 60

    def __init__(self, library: Library) -> None:
        self._library = library

    def disciple(self, saved: Saved, fight: str) -> Disciple | None:
        """Raises RefusedError if there is one that cannot be read."""
        if not _is_ours(saved):
            raise refuse("campaign.unreadable", why=phrase("campaign.other_format"))
        try:
            return Disciple.read(self._library, saved[fight]) if fight in saved else None
        except BadFileError as error:
            raise _as_refusal("campaign.unreadable", error) from None

    def change(self, saved: Saved, wanted: Mapping[str, Any]) -> Saved:
        try:
            if not all(isinstance(word, str) for pair in wanted.items() for word in pair):
                raise refuse("host.not_understood")
            return self._change(saved, Fields(wanted, "", ("fight", "do", "what")))
        except BadFileError as error:
            raise _as_refusal("campaign.bad_change", error) from None

    def _change(self, saved: Saved, wanted: Fields) -> Saved:
        wanted.require("do")
        fight = wanted.name("fight", "value", FIGHTS, CAMPAIGN)
        deed = wanted.name("do", "value", _DEEDS)
        if fight != CAMPAIGN:  # Only the campaign itself may replace a save of another format.
            self.disciple({} if _is_ours(saved) else saved, fight)
        if deed == "delete":
            return _with(saved, fight, None)
        wanted.require("what")
        if deed == "create":
            master = wanted.name("what", "hero", road.masters(self._library))
            return _with(saved, fight, Disciple.new(master, fight))
        disciple = self.disciple(saved, fight)
        if disciple is None:
            raise refuse("campaign.no_character")
        if deed == "learn":
            skill = wanted.name("what", "skill", LESSONS)
            return _with(saved, fight, disciple.learn(self._library, skill))
        trade = disciple.buy if deed == "buy" else disciple.sell
        return _with(saved, fight, trade(wanted.name("what", "ware", PRICES)))

    def after(self, saved: Saved, game: Game, seat: int) -> Saved:
        """Only a stage that was dealt from the save as it still stands can move it on."""
        assert isinstance(game, Table) and game.outcome
        notes = game.notes
        is_its_own = _is_ours(saved) and notes.get(DEALT_FROM) == saved.get(CAMPAIGN, {})
        if not is_its_own or game.values["fight"] != CAMPAIGN or seat != 1:
            return saved
        if seat in game.outcome.winners:
            return _with(saved, CAMPAIGN, victor(game))
        return _with(saved, CAMPAIGN, Disciple.read(self._library, notes[DISCIPLE]))

    def prepare(self, saved: Saved) -> Saved:
        disciple = self.disciple(saved, CAMPAIGN)
        return _with(saved, CAMPAIGN, equipped(self._library, disciple)) if disciple else saved

    def show(self, saved: Saved) -> dict[str, Any]:
        fights = {fight: self._show_fight(saved, fight) for fight in FIGHTS}
        return {"masters": road.masters(self._library), "hp": road.OWN_HP, "fights": fights}

    def _show_fight(self, saved: Saved, fight: str) -> dict[str, Any]:
        fault: Phrase | None = None
        try:
            disciple = self.disciple(saved, fight)
        except RefusedError as refusal:
            disciple, fault = None, refusal.why
        start = disciple or Disciple.new("", fight)
        numbers = list(STAGES) if fight == CAMPAIGN else [start.stage]
        return {
            **start.written(),
            "fault": fault,
            "purse": Disciple.new("", fight).ingots,
            "stages": [self._show_stage(number, start.lap) for number in numbers],
            "lessons": self._show_lessons(disciple) if disciple else [],
            "wares": [_show_ware(disciple, item) for item in PRICES] if disciple else [],
        }

    def _show_stage(self, number: int, lap: int) -> dict[str, Any]:
        heroes = self._library.heroes
        enemies = [
            {"hero": one.hero, "rank": one.rank, "hp": heroes[one.hero].hp + one.extra_hp(lap)}
            for one in STAGES[number]
        ]
        return {"number": number, "enemies": enemies}

    def _show_lessons(self, disciple: Disciple) -> list[dict[str, Any]]:
        return [
            {
                "id": skill,
                "cost": LESSONS[skill].cost,
                "replaces": LESSONS[skill].replaces,
                "known": disciple.knows(skill),
                "why_not": disciple.learning_bar(self._library, skill),
            }
            for skill in disciple.lessons(self._library)
        ]


def _show_ware(disciple: Disciple, item: str) -> dict[str, Any]:
    return {
        "id": item,
        "price": PRICES[item],
        "resale": road.resale(item),
        "held": disciple.items.get(item, 0),
        "most": road.MOST_OF_AN_ITEM,
        "why_not": disciple.buying_bar(item),
    }
