"""Li Kui."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    NOT_A_HEART,
    SLASH,
    TOOK_DAMAGE,
    Damage,
    Mind,
    Plan,
    Player,
    Purpose,
    Seat,
    answers,
    choose,
    deal,
    discard,
    hand_cards,
    judge,
    may,
    phrase,
    warns,
)


@may(
    TOOK_DAMAGE,
    only=lambda me, hit: hit.source and hit.source.alive and hit.source is not me,
    purpose=Purpose.HARM,
)
async def fu_chou(me: Seat, hit: Damage) -> None:
    culprit = hit.source
    if not await judge(me, NOT_A_HEART) or culprit is None:
        return
    prompt = phrase("ask.vengeance", skill=me.table.resolving[-1], source=me.number)
    way = await choose(culprit, prompt, pay=hand_cards(2), suffer=None)
    if way and way.choice == "pay":
        await discard(culprit, way.cards)
    else:
        await deal(Damage(culprit, 1, me))


@answers("ask.vengeance")
def pay_if_it_is_cheap_or_life_is_short(mind: Mind) -> Plan | None:
    cards = mind.payable(99 if mind.me.hp <= 2 else CHEAP)[:2]
    return Plan(cards) if len(cards) == 2 else Plan(way="suffer")


@warns("fu_chou")
def his_vengeance_would_kill(mind: Mind, target: Player) -> bool:
    hurts = mind.face.family in (SLASH, "duel", "arrow_volley", "beacon_fire")
    return hurts and mind.me.hp == 1 < target.hp and len(mind.hand) - len(mind.spending) < 2
