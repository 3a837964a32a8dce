"""Cheng Yaojin."""

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    ATTACK,
    SLASH,
    SLASH_HITS,
    TARGET_FIXED,
    Aim,
    Cards,
    Face,
    Mind,
    Phrase,
    Picked,
    Plan,
    Seat,
    Targets,
    active,
    ask_for_slash,
    hand_cards,
    lose_hp,
    must_discard,
    of_family,
    phrase,
    plays,
    slash_limit_bar,
    start_card,
    use_bar,
    use_bar_on,
    virtual,
    when,
)


def _a_slash(me: Seat) -> Cards:
    """One who could make a Slash some other way may name no card, and is then asked for it."""
    has_ways = me.conversions or me.supplies or any(one.kind.rule.conversion for one in me.hand)
    return hand_cards(0 if has_ways else 1, of_family(SLASH), most=1)


def _can_be_slashed(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    face = me.face_of(so_far.cards[0]) if so_far.cards else virtual(me, SLASH)
    return use_bar_on(me, face, seat) or slash_limit_bar(me, face.cards, [seat])


@active(
    _a_slash,
    Targets(1, _can_be_slashed),
    only=lambda me: use_bar(me, SLASH) or slash_limit_bar(me, (), me.others),
    per_turn=1,
)
async def _swing(me: Seat, picked: Picked) -> None:
    face = await _slash_for(me, picked)
    use = await start_card(me, face, [picked.target]) if face else None
    for aim in use.aims if use else ():
        prompt = phrase("ask.san_ban_fu_discard", skill="san_ban_fu")
        if aim.dodges:
            await lose_hp(me)
        elif aim.dodges == 0:
            await must_discard(me, prompt, hand_cards())


async def _slash_for(me: Seat, picked: Picked) -> Face | None:
    if picked.cards:
        return me.face_of(picked.cards[0])
    slash = await ask_for_slash(me, picked.target, phrase("ask.follow_up", skill="san_ban_fu"))
    return slash.face if slash else None


def _is_the_axe(me: Seat, aim: Aim) -> bool:
    return aim.use.free and "san_ban_fu" in me.table.resolving


@when(TARGET_FIXED, only=_is_the_axe)
async def _takes_two_dodges(me: Seat, aim: Aim) -> None:
    aim.answers = 2


@when(SLASH_HITS, only=_is_the_axe)
async def _bites_deep_unless_dodged(me: Seat, aim: Aim) -> None:
    aim.bonus += not aim.dodges


san_ban_fu = (_swing, _takes_two_dodges, _bites_deep_unless_dodged)


@plays("san_ban_fu", ATTACK + 4)
def swing_unless_a_dodge_would_cost_too_much(mind: Mind) -> Plan | None:
    me, cards = mind.me, mind.payable()[:1]
    for foe in mind.victims() if cards else ():
        is_safe = me.hp > 2 or not foe.hand_size + bool(foe.wearing(ARMOUR))
        may_die = foe.hp > 2 or mind.beliefs.dare_kill(foe)
        if is_safe and may_die and mind.can_name(foe, cards):
            return Plan(cards, [foe])
    return None
