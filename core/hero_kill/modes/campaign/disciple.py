"""The player's character between stages: what it owns, and what it may buy (G12 to G15, G19)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from shaguan.core.hero_kill.kit import Phrase, phrase
from shaguan.core.hero_kill.mode_kit import Fields, Library, RefusedError, known
from shaguan.core.hero_kill.modes.campaign.road import (
    LEGENDS,
    LESSONS,
    MOST_OF_AN_ITEM,
    PRICES,
    STAGES,
    masters,
    resale,
)

_EXPERIENCE_OF_A_NEW_LAP = 50
_LARGEST = 10**9


@dataclass(frozen=True)
class Disciple:
    """Its sex and faction are its master's."""

    master: str
    lap: int = 1
    stage: int = 1
    experience: int = 0
    ingots: int = 0
    learnt: tuple[str, ...] = ()
    has_returned: bool = False
    """The learnt Banished Immortal is spent for this lap."""
    items: Mapping[str, int] = field(default_factory=dict)
    last_experience: int = 0
    last_ingots: int = 0
    """These two are what the stage before brought."""

    @classmethod
    def new(cls, master: str, fight: str) -> Disciple:
        if legend := LEGENDS.get(fight):
            return cls(master, stage=legend.stage, experience=legend.purse, ingots=legend.purse)
        return cls(master)

    @classmethod
    def read(cls, library: Library, saved: object) -> Disciple:
        """Raises BadFileError."""
        fields = Fields(saved, "", cls.__dataclass_fields__)
        fields.require("master")
        learnt = fields.texts("learnt", len(LESSONS))
        items = fields.table("items")
        return cls(
            fields.name("master", "hero", masters(library)),
            fields.number("lap", 1, 1, _LARGEST),
            fields.number("stage", 1, 1, len(STAGES)),
            fields.number("experience", 0, 0, _LARGEST),
            fields.number("ingots", 0, 0, _LARGEST),
            tuple(known("learnt", "skill", skill, LESSONS) for skill in learnt),
            fields.switch("has_returned"),
            {
                known("items", "ware", item, PRICES): items.number(item, 0, 1, MOST_OF_AN_ITEM)
                for item in items.values
            },
            fields.number("last_experience", 0, 0, _LARGEST),
            fields.number("last_ingots", 0, 0, _LARGEST),
        )

    def written(self) -> dict[str, Any]:
        return asdict(self) | {"learnt": list(self.learnt)}

    def lessons(self, library: Library) -> list[str]:
        """Those that it is offered, whether or not it has learnt them."""
        return [skill for skill in LESSONS if skill not in library.heroes[self.master].skills]

    def knows(self, skill: str) -> bool:
        return any(skill in (one, LESSONS[one].replaces) for one in self.learnt)

    def learning_bar(self, library: Library, skill: str) -> Phrase | None:
        cost, lower = LESSONS[skill]
        if self.knows(skill) or skill not in self.lessons(library):
            return phrase("campaign.known_already", skill=skill)
        if lower and lower not in self.learnt:
            return phrase("campaign.needs_lower", lower=lower)
        if cost > self.experience:
            return phrase("campaign.short_of_experience", number=cost - self.experience)
        return None

    def buying_bar(self, item: str) -> Phrase | None:
        if self.items.get(item, 0) >= MOST_OF_AN_ITEM:
            return phrase("campaign.bag_full", number=MOST_OF_AN_ITEM)
        if PRICES[item] > self.ingots:
            return phrase("campaign.short_of_ingots", number=PRICES[item] - self.ingots)
        return None

    def learn(self, library: Library, skill: str) -> Disciple:
        if why := self.learning_bar(library, skill):
            raise RefusedError(why)
        cost, lower = LESSONS[skill]
        kept = [one for one in self.learnt if one != lower]
        return replace(self, experience=self.experience - cost, learnt=(*kept, skill))

    def buy(self, item: str) -> Disciple:
        if why := self.buying_bar(item):
            raise RefusedError(why)
        return self._traded(item, 1, -PRICES[item])

    def sell(self, item: str) -> Disciple:
        if item not in self.items:
            raise RefusedError(phrase("campaign.none_to_sell", skill=item))
        return self._traded(item, -1, resale(item))

    def _traded(self, item: str, count: int, ingots: int) -> Disciple:
        held = {one: self.items.get(one, 0) + count * (one == item) for one in PRICES}
        items = {one: number for one, number in held.items() if number}
        return replace(self, items=items, ingots=self.ingots + ingots)

    def onward(self, experience: int, ingots: int) -> Disciple:
        """With its stage cleared, and these spoils."""
        richer = replace(
            self, ingots=self.ingots + ingots, last_experience=experience, last_ingots=ingots
        )
        if self.stage < len(STAGES):
            return replace(richer, stage=self.stage + 1, experience=self.experience + experience)
        anew = replace(richer, experience=_EXPERIENCE_OF_A_NEW_LAP, learnt=(), has_returned=False)
        return replace(anew, lap=self.lap + 1, stage=1)
