"""Su Qin and Zhang Yi."""

from shaguan.core.hero_kill.kit import (
    CLUB,
    DISCARD,
    PHASE_ENDS,
    YES,
    Conversion,
    Mind,
    Phase,
    Phrase,
    Plan,
    Seat,
    answers,
    choose,
    fresh_discards,
    gain,
    hand_cards,
    labels,
    of_suit,
    offer,
    phrase,
    pick_among,
    when,
)

he_zong = Conversion("alliance", hand_cards(1, of_suit(CLUB)), play_phase_only=True)


@when(
    PHASE_ENDS[DISCARD],
    anyone=True,
    only=lambda me, phase: phase.seat is not me and phase.seat.alive and fresh_discards(me.table),
)
async def gu_zheng(me: Seat, phase: Phase) -> None:
    cards = fresh_discards(me.table)
    facts = {"skill": "gu_zheng", "target": phase.seat.number, "cards": labels(cards)}
    if not await offer(me, phase, facts=facts):
        return
    if returned := await pick_among(me, Phrase("ask.gu_zheng_return", facts), cards):
        await gain(phase.seat, returned.cards)
        if rest := [card for card in fresh_discards(me.table) if card not in returned.cards]:
            prompt = phrase("ask.gu_zheng_rest", skill="gu_zheng", cards=labels(rest))
            way = await choose(me, prompt, gu_zheng_take=None, gu_zheng_leave=None)
            if way and way.choice == "gu_zheng_take":
                await gain(me, rest)


@answers("gu_zheng")
def help_a_friend_or_profit_by_a_foe(mind: Mind) -> Plan | None:
    return YES if len(mind.facts["cards"]) > 1 or mind.is_friend(mind.player("target")) else None


@answers("ask.gu_zheng_return")
def return_the_best_only_to_a_friend(mind: Mind) -> Plan | None:
    cards = mind.cheapest(mind.request.items)
    return Plan(cards[-1:] if mind.is_friend(mind.player("target")) else cards[:1])


@answers("ask.gu_zheng_rest")
def keep_the_rest(mind: Mind) -> Plan | None:
    return YES
