"""The facts of the campaign: its stages, their enemies, and what things cost."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from shaguan.core.hero_kill.kit import COMMONER, MINISTER, RULER
from shaguan.core.hero_kill.mode_kit import Hero, Library, shipped

_FACTS = shipped("hero_kill/modes/campaign.toml")
_OWN_HEROES = shipped("hero_kill/modes/campaign_enemies.toml")["hero"]

CAMPAIGN = "campaign"
SOLDIER, HERO, BOSS = "soldier", "hero", "boss"
SPOILS = {SOLDIER: (2, 6), HERO: (4, 12), BOSS: (8, 24)}
"""The least and the most experience for an enemy, and the same of ingots (G8)."""
OWN_HP = 5
MASTER_FACTIONS = (RULER, MINISTER, COMMONER)
MOST_OF_AN_ITEM = 9
_BOSS_HP = 2
_RESALE_PERCENT = 60
_LAP_HP = ((9, 4), (5, 3), (3, 2), (2, 1), (1, 0))
"""From which lap an enemy has how much more max HP (G20)."""


class Enemy(NamedTuple):
    hero: str
    rank: str

    def extra_hp(self, lap: int) -> int:
        by_lap = next(extra for first, extra in _LAP_HP if lap >= first)
        return by_lap + _BOSS_HP * (self.rank == BOSS)


class Lesson(NamedTuple):
    cost: int
    replaces: str = ""
    """For a level II, its level I."""


class Legend(NamedTuple):
    stage: int
    purse: int
    """Of experience, and as many ingots."""


def rank_of(hero: str) -> str:
    """Unless a stage makes it the boss."""
    return SOLDIER if _OWN_HEROES.get(hero, {}).get("soldier") else HERO


STAGES: Mapping[int, tuple[Enemy, ...]] = {
    int(number): tuple(
        Enemy(hero, BOSS if hero == stage.get("boss") else rank_of(hero))
        for hero in stage["enemies"]
    )
    for number, stage in _FACTS["stage"].items()
}
LESSONS = {skill: Lesson(**facts) for skill, facts in _FACTS["lesson"].items()}
PRICES: Mapping[str, int] = {item: facts["price"] for item, facts in _FACTS["ware"].items()}
LEGENDS = {boss: Legend(**facts) for boss, facts in _FACTS["legend"].items()}
FIGHTS = (CAMPAIGN, *LEGENDS)


def resale(item: str) -> int:
    return PRICES[item] * _RESALE_PERCENT // 100


def with_soldiers(library: Library) -> Library:
    """A copy with the enemies that no other mode can seat."""
    own = {
        name: Hero(name, "", one["faction"], one["gender"], one["hp"], tuple(one["skills"]), False)
        for name, one in _OWN_HEROES.items()
    }
    return replace(library, heroes=library.heroes | own)


def masters(library: Library) -> list[str]:
    """Of every pack that a room may enable (G2). Each face that can start a game is one."""
    offered = [hero for hero in library.heroes.values() if hero.offered and hero.id not in LEGENDS]
    faces = dict.fromkeys(face for hero in offered for face in (hero.id, hero.other_face) if face)
    return [face for face in faces if library.heroes[face].faction in MASTER_FACTIONS]
