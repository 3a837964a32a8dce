"""Yu Ji."""

from shaguan.core.hero_kill.kit import (
    ENTERS_DYING,
    MEDICINE,
    TOOK_DAMAGE,
    Damage,
    Death,
    Mind,
    Plan,
    Purpose,
    Seat,
    Targets,
    among,
    another,
    answers,
    die,
    draw,
    give,
    hand_cards,
    male,
    may,
    offer,
    pass_delayed,
    phrase,
    pick,
    when,
)


@may(TOOK_DAMAGE, times=lambda hit: hit.amount)
async def she_shen(me: Seat, hit: Damage) -> None:
    drawn = await draw(me, 2)
    while new := [card for card in drawn if card in me.hand]:
        cards = hand_cards(1, among(new), most=len(new))
        prompt = phrase("ask.share", skill=me.table.resolving[-1])
        gift = await pick(me, prompt, cards, Targets(1, another), optional=True)
        if gift is None:
            return
        await give(me, gift.cards, gift.target)


@when(ENTERS_DYING)
async def jue_bie(me: Seat, death: Death) -> None:
    picked = await offer(me, death, targets=Targets(1, another, male), purpose=Purpose.HELP)
    if picked is None:
        return
    heir = picked.target
    await give(me, me.cards, heir)
    for face in me.delayed[:]:
        await pass_delayed(face, heir)
    await die(me, death.killer)


@answers("ask.share")
def share_with_a_friend_in_need(mind: Mind) -> Plan | None:
    needy = [one for one in mind.friends() if one.hand_size < len(mind.hand) - 1]
    return Plan(mind.payable()[:1], needy[:1]) if needy else None


@answers("jue_bie")
def leave_it_to_a_friend_when_all_is_lost(mind: Mind) -> Plan | None:
    needs = 1 - mind.me.hp
    friends = mind.friends()
    hope = mind.count(MEDICINE) + sum(friend.hand_size for friend in friends) / 10
    if hope >= needs or mind.beliefs.is_vital(mind.me) or len(mind.hand) + len(mind.me.worn) < 2:
        return None
    heir = mind.first(friends)
    return Plan(targets=[heir]) if heir else None
