"""Yu Ji, the Taoist."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ATTACK,
    BASIC,
    HEART,
    MEDICINE,
    TRICK,
    YES,
    Card,
    Conversion,
    Face,
    Mind,
    Plan,
    Seat,
    Shows,
    Status,
    Until,
    answers,
    confirm,
    converts,
    discard,
    draw,
    hand_cards,
    lose_hp,
    phrase,
    plays,
    remark,
    show,
    stash,
)

claimed = Status("claimed_card", "gu_huo", Until.TURN_ENDS, shows=Shows.HIDDEN_PILE)


async def _challengers(me: Seat, face: Face, targets: Sequence[Seat]) -> list[Seat]:
    claim = {"card": face.id, "aimed_at": [seat.number for seat in targets]}
    remark(me, phrase("remark.gu_huo_claim", **claim))
    prompt, found = phrase("ask.gu_huo", skill="gu_huo", source=me.number, **claim), []
    for seat in [seat for seat in me.others if seat.hp > 0]:
        doubts = await confirm(seat, prompt)
        remark(seat, phrase("remark.gu_huo_answer", doubts=doubts))
        found += [seat] * doubts
    return found


async def _bluff(me: Seat, face: Face, targets: Sequence[Seat]) -> bool:
    card = face.cards[0]
    # Out of the hand, so that it cannot pay for anything else while challengers are settled.
    await stash(me, claimed, [card], me)
    challengers = await _challengers(me, face, targets) if me.alive else []
    show(me, [card])
    is_true = card.id == face.id
    for seat in challengers:
        await (lose_hp(seat) if is_true else draw(seat))
    if card not in me.pile(claimed):
        return False  # He died meanwhile, and the card went with him.
    if not challengers or (is_true and face.suit == HEART):
        return True
    remark(me, phrase("remark.gu_huo_fails", card=face.id))
    await discard(me, [card])
    return False


def _nameable(me: Seat) -> list[str]:
    return [kind.id for kind in me.table.kinds_in_play if kind.type in (BASIC, TRICK)]


gu_huo = Conversion(_nameable, hand_cards(), recasts=False, commit=_bluff)


def _honest_claim(mind: Mind, card: Card) -> Plan | None:
    """What the card's own advice would do with it, if it can be used as itself."""
    advice, plain = mind.view.library.card_advice.get(card.id), mind.request.options[0]
    if not (advice and advice.plan) or plain.item_bar((), card):
        return None
    mind.option, mind.spending, mind.face = plain, (card,), card.face
    plan = advice.plan(mind)
    return Plan([card], plan.targets, card.id) if plan else None


@plays("gu_huo", ATTACK - 1)
def claim_true_hearts_and_bluff_with_a_spare_card(mind: Mind) -> Plan | None:
    for card in mind.hand:
        is_safe = card.suit == HEART and card.kind.type in (BASIC, TRICK)
        if is_safe and (plan := _honest_claim(mind, card)):
            return plan
    spare = mind.cheapest(mind.hand)[:1] if mind.excess > 0 else []
    return Plan(spare, choice="windfall") if spare and not mind.me.times_used("gu_huo") else None


@converts("gu_huo")
def bluff_only_for_want_of_the_real_card(mind: Mind) -> Plan | None:
    wanted = MEDICINE if mind.request.prompt.key == "ask.rescue" else mind.facts.get("wanted")
    keeps_trying = mind.me.hp <= 1 or mind.me.times_used("gu_huo") < 2
    return YES if wanted and keeps_trying and not mind.count(wanted) else None


@answers("ask.gu_huo")
def sometimes_doubt_a_foe_with_hp_to_spare(mind: Mind) -> Plan | None:
    can_afford = mind.me.hp > 1 and mind.is_foe(mind.player("source"))
    return YES if can_afford and mind.rng.random() < 0.12 * mind.me.hp else None
