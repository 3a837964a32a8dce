"""Slash, Dodge and Medicine."""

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
    hit_target,
    phrase,
    range_bar,
    recover,
    slash_limit_bar,
    uses,
)


class Slash(CardRule):
    family = SLASH

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return slash_limit_bar(user, face.cards, user.table.order)

    def seat_bar(self, user: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        return super().seat_bar(user, face, chosen, seat) or slash_limit_bar(
            user, face.cards, [seat]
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
            await fire(SLASH_DODGED, aim, aim.user)
            if not aim.forced:
                return
        aim.stopped = False
        await fire(SLASH_HITS, aim, aim.user)
        await hit_target(aim)


class Dodge(CardRule):
    aiming = Aiming.NOBODY


class Medicine(CardRule):
    aiming = Aiming.SELF

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return super().bar(user, face) if user.wounded else phrase("why.full_hp")

    async def effect(self, aim: Aim) -> None:
        await recover(aim.target, 1, aim.user, aim.face)


_A_DODGE = Wanted(DODGE, used=True)
slash, dodge, medicine = Slash(), Dodge(), Medicine()


@uses(SLASH, worth=4, order=ATTACK + 5, hostility=1)
def slash_the_weakest_foes(mind: Mind) -> Plan | None:
    most = mind.option.seat_count(mind.spending, "")[1]
    targets: list[Player] = []
    for foe in mind.victims():
        if mind.can_name(foe, mind.spending, targets) and not mind.is_warned_off(foe):
            targets.append(foe)
            if len(targets) == most:
                break
    return Plan(targets=targets) if targets else None


keep_dodge = CardAdvice(DODGE, worth=6.5)


@uses(MEDICINE, worth=9, order=GATHER + 5, hostility=-2)
def heal_unless_a_friend_needs_it_more(mind: Mind) -> Plan | None:
    if mind.me.hp == 1 or mind.excess > 0:
        return YES
    needy = mind.friends() if mind.me.hp > 2 else mind.vital_at_risk()
    return None if any(one.hp == 1 for one in needy) else YES
