"""Cleopatra."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    SUITS,
    TOOK_DAMAGE,
    YES,
    Card,
    Damage,
    Mind,
    Once,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    answers,
    ask_for_slash,
    gain,
    give,
    offer,
    own_cards,
    pick,
    plays,
    sweep,
    told,
    turn_up,
    use_card,
    when,
)

_MOST_REVEALED = 4


@active(targets=Targets(1), once=Once.A_GAME, purpose=Purpose.HARM)
async def se_you(me: Seat, picked: Picked) -> None:
    named = picked.target
    facts = {"skill": "se_you", "source": me.number}
    for man in [seat for seat in me.others if seat.male and seat is not named]:
        if not (me.alive and named.alive):
            return
        if slash := await ask_for_slash(
            man, named, Phrase("ask.se_you_slash", facts), ranged=False
        ):
            await use_card(slash)
        elif gift := await pick(man, Phrase("ask.se_you_gift", facts), own_cards()):
            await give(man, gift.cards, me)


@when(TOOK_DAMAGE)
async def she_shi(me: Seat, hit: Damage) -> None:
    if not (named := await offer(me, hit, choices=SUITS)):
        return
    me.table.tell(told.Chose(me.number, named.choice))
    won: list[Card] = []
    while len(won) < _MOST_REVEALED and (top := turn_up(me.table)):
        if top[0].suit == named.choice:
            sweep(me.table, top)
            break
        won += top
    await gain(me, won)


@plays("se_you", ATTACK - 2)
def set_the_men_on_a_weak_foe(mind: Mind) -> Plan | None:
    for foe in mind.victims()[:1]:
        men = sum(one.male and one is not foe and one.hand_size > 0 for one in mind.others)
        if men >= 3 or (men and min(foe.hp, mind.me.hp) <= 2):
            return Plan(targets=[foe])
    return None


@answers("ask.se_you_slash")
def pay_her_rather_than_strike_a_friend(mind: Mind) -> Plan | None:
    return YES if mind.may_hit_back(mind.player("target")) else None


@answers("she_shi")
def name_the_suit_that_is_most_used_up(mind: Mind) -> Plan | None:
    seen = [card.suit for card in (*mind.view.discards, *mind.hand)]
    return Plan(choice=max(SUITS, key=seen.count))
