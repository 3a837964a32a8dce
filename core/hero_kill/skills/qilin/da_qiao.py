"""Da Qiao."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DEAL_DAMAGE,
    BECOMES_TARGET,
    CHEAP,
    DIAMOND,
    DODGE,
    JUDGEMENT,
    PHASE_BEGINS,
    SLASH,
    TIDY_UP,
    YES,
    Aim,
    Damage,
    Mind,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Shows,
    Status,
    Targets,
    Until,
    active,
    always,
    answers,
    discard,
    draw,
    gain,
    hand_cards,
    may,
    must_discard,
    of_suit,
    offer,
    own_cards,
    phrase,
    plays,
    stash,
    when,
)


@always(PHASE_BEGINS[JUDGEMENT])
async def _take_it_all(me: Seat, phase: Phase) -> None:
    await gain(me, me.pile(smile) + me.delayed_cards, me)


smile: Status = Status(
    "smile", "yan_xiao", Until.REMOVED, (_take_it_all,), shows=Shows.PILE, like_delayed=True
)
_unsmiling = SeatTest(lambda me, seat: not seat.marked(smile), phrase("why.yan_xiao_has_one"))


@active(own_cards(1, of_suit(DIAMOND)), Targets(1, _unsmiling), purpose=Purpose.HELP)
async def yan_xiao(me: Seat, picked: Picked) -> None:
    await stash(picked.target, smile, picked.cards, me)


@may(ABOUT_TO_DEAL_DAMAGE, only=lambda me, hit: hit.aim and hit.is_from(SLASH))
async def _relent(me: Seat, hit: Damage) -> None:
    hit.prevent()
    prompt = phrase("ask.an_xian", skill="an_xian", source=me.number)
    await must_discard(hit.target, prompt, hand_cards())
    await draw(me)


@when(BECOMES_TARGET, only=lambda me, aim: aim.face.family == SLASH)
async def _stay_serene(me: Seat, aim: Aim) -> None:
    if paid := await offer(me, aim, hand_cards()):
        await discard(me, paid.cards)
        aim.cancel()
        await draw(aim.user)


an_xian = (_relent, _stay_serene)


@plays("yan_xiao", TIDY_UP + 3)
def free_a_friend_or_save_a_spare_card(mind: Mind) -> Plan | None:
    cards = mind.payable()[:1]
    if not cards:
        return None
    allies = [mind.me, *mind.friends()]
    wanting = [one for one in allies if one.delayed]
    if mind.excess > 0 and cards[0] in mind.hand:
        wanting += allies
    target = mind.first(wanting, cards)
    return Plan(cards, [target]) if target else None


@answers("an_xian")
def spare_a_friend_and_ward_off_what_cannot_be_dodged(mind: Mind) -> Plan | None:
    if "amount" in mind.facts:
        return YES if mind.is_friend(mind.player("target")) else None
    cards = mind.payable(99 if mind.me.hp == 1 else CHEAP + 3)
    would_dodge = mind.count(DODGE) and not mind.is_friend(mind.player("source"))
    return Plan(cards[:1]) if cards and not would_dodge else None


@answers("ask.an_xian")
def part_with_the_cheapest(mind: Mind) -> Plan | None:
    return Plan(mind.payable()[:1])
