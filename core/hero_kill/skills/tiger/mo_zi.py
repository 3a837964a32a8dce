"""Mozi."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    DODGE,
    GATHER,
    MEDICINE,
    SLASH,
    Ban,
    Conversion,
    Face,
    Mind,
    Modifier,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    another,
    begin_state,
    give,
    hand_cards,
    needs_a_hand,
    of_family,
    phrase,
    pick,
    plays,
    random_hand_card,
    take,
    with_hand,
)


def _breaks_the_truce(holder: Seat, user: Seat, face: Face, target: Seat) -> bool:
    in_own_turn = user is holder and holder.has_turn
    return in_own_turn and face.family == SLASH and target.number == holder.marked(pacified)


pacified: Status = Status(
    "pacified",
    "fei_gong",
    Until.GIVERS_NEXT_TURN,
    (Ban(target=_breaks_the_truce),),
    shows=Shows.SEAT,
    is_state=True,
)
_NO_SLASHES = Modifier(shields_from=lambda me, face: face.family == SLASH)
defended = Status("defended", "fei_gong", Until.GIVERS_NEXT_TURN, (_NO_SLASHES,), is_state=True)
_GIVE, _TAKE = "fei_gong_give", "fei_gong_take"


def _has_the_card(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    return needs_a_hand(me) if so_far.choice == _GIVE else with_hand(me, seat, so_far)


@active(targets=Targets(1, another, _has_the_card), choices=(_GIVE, _TAKE), per_turn=1)
async def fei_gong(me: Seat, picked: Picked) -> None:
    other = picked.target
    prompt = phrase("ask.fei_gong_gift", skill="fei_gong", target=other.number)
    if picked.choice == _TAKE:
        await take(me, other, random_hand_card(other))
        await begin_state(other, defended, by=me)
    elif gift := await pick(me, prompt, hand_cards()):
        await give(me, gift.cards, other)
        await begin_state(other, pacified, me.number, by=me, purpose=Purpose.HARM)


jian_ai = Conversion("recuperate", hand_cards(1, of_family(MEDICINE)), play_phase_only=True)


@plays("fei_gong", ATTACK + 9)
def shield_a_friend_or_buy_peace_or_tax_a_foe(mind: Mind) -> Plan | None:
    me = mind.me
    holders = [one for one in mind.friends() if one.hand_size]
    if holders and holders[0].hp <= 2:
        return Plan(targets=holders[:1], choice=_TAKE)
    threats = [foe for foe in mind.foes() if foe.reaches(me)]
    if threats and mind.hand and me.hp == 1 and not mind.count(DODGE) and not mind.is_stalled():
        return Plan(targets=threats[:1], choice=_GIVE)
    # Its side's Slashes are better spent on the first foe, so that one is left open.
    others = [foe for foe in mind.foes()[:0:-1] if foe.hand_size]
    alone = [one for one in mind.others if one.hand_size] if len(mind.others) == 1 else []
    return Plan(targets=(others + alone)[:1], choice=_TAKE) if others or alone else None


@plays("jian_ai", GATHER + 4)
def share_the_medicine_when_it_heals_more(mind: Mind) -> Plan | None:
    cards = mind.payable()[:1]
    wounded_seats = [one for one in mind.view.living if one.wounded] if cards else []
    healed = sum(1 if one is mind.me or mind.is_friend(one) else -1 for one in wounded_seats)
    return Plan(cards) if healed > (1 if mind.me.wounded or mind.excess <= 0 else 0) else None
