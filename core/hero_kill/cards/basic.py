"""The Slashes, Dodge, Medicine and Talisman."""

from collections.abc import Sequence
from dataclasses import replace

from shaguan.core.hero_kill.cards.armour import armour_stops
from shaguan.core.hero_kill.kit import (
    ATTACK,
    DODGE,
    GATHER,
    MEDICINE,
    SLASH,
    SLASH_DODGED,
    SLASH_HITS,
    YES,
    Aim,
    Aiming,
    CardAdvice,
    CardRule,
    Conversion,
    Damage,
    Face,
    Mind,
    Phrase,
    Plan,
    Player,
    Seat,
    Wanted,
    answer_with,
    extra_targets,
    fire,
    hand_cards,
    hit_target,
    of_family,
    phrase,
    range_bar,
    recover,
    slash_limit_bar,
    target_bar,
    uses,
)

_FULL_HP = phrase("why.full_hp")


class Slash(CardRule):
    family = SLASH

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return slash_limit_bar(user, face.cards, user.table.order)

    def seat_bar(self, user: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        why = target_bar(user, face, seat)
        return why or (
            slash_limit_bar(user, face.cards, [seat]) if user.table.turn.slashes else None
        )

    def reach_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return range_bar(user, target, face.cards)

    def seat_count(self, user: Seat, face: Face) -> tuple[int, int]:
        return 1, 1 + extra_targets(user, face)

    async def effect(self, aim: Aim) -> None:
        aim.dodges = 0
        if aim.use.dodgeable and aim.dodgeable:
            aim.dodges = await answer_with(
                aim.target, _A_DODGE, "ask.dodge", aim.facts(), aim.answers, aim.pierced
            )
        if aim.dodges == aim.answers:
            aim.stopped = False
            if SLASH_DODGED in aim.user.windows:
                await fire(SLASH_DODGED, aim, aim.user)
            if not aim.forced:
                return
        aim.stopped = False
        if SLASH_HITS in aim.user.windows:
            await fire(SLASH_HITS, aim, aim.user)
        await hit_target(aim)


class BloodSlash(Slash):
    async def after_damage(self, hit: Damage) -> None:
        if hit.source:
            await recover(hit.source, hit.amount, hit.source, hit.face)


class DarkSlash(Slash):
    drains = True


class FireSlash(Slash):
    burns = True


class Dodge(CardRule):
    aiming = Aiming.NOBODY


class Medicine(CardRule):
    aiming = Aiming.SELF

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return super().bar(user, face) if user.hp < user.max_hp else _FULL_HP

    async def effect(self, aim: Aim) -> None:
        await recover(aim.target, 1, aim.user, aim.face)


def _basic_cards(me: Seat) -> Sequence[str]:
    has_fire = any(kind.id == "fire_slash" for kind in me.table.kinds_in_play)
    slashes = [SLASH, "blood_slash", "dark_slash", *["fire_slash"] * has_fire]
    return [*slashes, DODGE, MEDICINE, "poison"]


class Talisman(CardRule):
    aiming = Aiming.NOBODY
    conversion = Conversion(_basic_cards, hand_cards(1, of_family("talisman")))

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return phrase("why.talisman")


_A_DODGE = Wanted(DODGE, used=True)
slash, dodge, medicine = Slash(), Dodge(), Medicine()
blood_slash, dark_slash, fire_slash = BloodSlash(), DarkSlash(), FireSlash()
talisman = Talisman()


def _is_worth_a_slash(mind: Mind, foe: Player) -> bool:
    if mind.is_warned_off(foe) or armour_stops(mind, foe):
        return False
    if not foe.chained or mind.face.kind.rule.drains:
        return True
    linked = [one for one in mind.view.living if one.chained]
    spares_the_vital = not any(one.chained for one in mind.vital_at_risk())
    return spares_the_vital and sum(mind.attitude(one) / max(one.hp, 1) for one in linked) < 0.1


@uses(SLASH, worth=4, order=ATTACK + 5, hostility=1)
def slash_the_weakest_foes(mind: Mind) -> Plan | None:
    foes = [foe for foe in mind.victims() if mind.can_name(foe, mind.spending)]
    if len(foes) > 1:
        # A Slash that is dodged still costs its target a card.
        foes.sort(key=lambda foe: -mind.harm(foe) * (0.6 + mind.would_land(foe)))
    targets: list[Player] = []
    for foe in foes:
        fits = not targets or mind.can_name(foe, mind.spending, targets)
        if fits and _is_worth_a_slash(mind, foe):
            targets.append(foe)
            if len(targets) == mind.option.seat_count(mind.spending, "")[1]:
                break
    return Plan(targets=targets) if targets else None


use_blood_slash = replace(slash_the_weakest_foes, card="blood_slash", worth=5, order=ATTACK + 4)
use_dark_slash = replace(slash_the_weakest_foes, card="dark_slash", worth=4.2)
use_fire_slash = replace(slash_the_weakest_foes, card="fire_slash", worth=4.2)
keep_talisman = CardAdvice("talisman", worth=7.5)


keep_dodge = CardAdvice(DODGE, worth=6.5)


@uses(MEDICINE, worth=9, order=GATHER + 5, hostility=-2)
def heal_unless_a_friend_needs_it_more(mind: Mind) -> Plan | None:
    if mind.me.hp == 1 or mind.excess > 0:
        return YES
    needy = mind.friends() if mind.me.hp > 2 else mind.vital_at_risk()
    if mind.count(MEDICINE) > 1:
        return YES
    return None if any(one.hp <= 1 + mind.beliefs.is_vital(one) for one in needy) else YES
