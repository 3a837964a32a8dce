"""Dismantle and Snatch, which can reach a hero card (T14 to T16)."""

from shaguan.core.hero_kill.kit import Aim, Face, Phrase, Purpose, Seat, phrase, pick, set_max_hp
from shaguan.core.hero_kill.mode_kit import NOBODY, Dismantle, Snatch, narrate
from shaguan.core.hero_kill.modes.triangle.deck import area, discarded, take_from_area
from shaguan.core.hero_kill.modes.triangle.heroes import (
    card_of,
    discard_a_hero_card,
    put_on,
    take_off,
)

WAYS = A_CARD, WORN_HERO, HELD_HERO = "a_card", "worn_hero", "held_hero"


class HeroDismantle(Dismantle):
    prompt, report = "ask.dismantle_way", "triangle.strips"

    def reaches_heroes(self, user: Seat) -> bool:
        return bool(area(user))

    async def finish(self, user: Seat, hero: str) -> None:
        """With a hero card that has left the target."""
        discarded(user.table).append(hero)
        await discard_a_hero_card(user, phrase("ask.pay_hero"))

    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        if target is not user and self._ways(user, target):
            return None
        return super().target_bar(user, face, target)

    async def effect(self, aim: Aim) -> None:
        user, target = aim.user, aim.target
        way = await self._choose_way(user, target)
        if way == A_CARD:
            await super().effect(aim)
            return
        is_worn = way == WORN_HERO
        hero = card_of(target) if is_worn else user.table.rng.choice(area(target))
        facts = {"seat": user.number, "target": target.number, "hero": hero, "worn": is_worn}
        narrate(user.table, Phrase(self.report, facts))
        if is_worn:
            await take_off(target)
            await set_max_hp(target, NOBODY.hp)
        else:
            take_from_area(target, hero)
        await self.finish(user, hero)

    def _ways(self, user: Seat, target: Seat) -> list[str]:
        ways = [A_CARD] if target.hand or target.equipment or target.within_reach else []
        if self.reaches_heroes(user):
            ways += [WORN_HERO] * bool(target.hero.id) + [HELD_HERO] * bool(area(target))
        return ways

    async def _choose_way(self, user: Seat, target: Seat) -> str:
        ways = self._ways(user, target)
        if len(ways) < 2:
            return "".join(ways) or A_CARD
        prompt = phrase(self.prompt, target=target.number)
        barred = [way for way in WAYS if way not in ways]
        chosen = await pick(user, prompt, choices=WAYS, barred=barred, purpose=Purpose.HARM)
        return chosen.choice if chosen else A_CARD


class HeroSnatch(HeroDismantle, Snatch):
    prompt, report = "ask.snatch_way", "triangle.takes"

    def reaches_heroes(self, user: Seat) -> bool:
        return bool(user.table.values["snatch_hero"] and user.hero.id)

    async def finish(self, user: Seat, hero: str) -> None:
        await put_on(user, hero)
