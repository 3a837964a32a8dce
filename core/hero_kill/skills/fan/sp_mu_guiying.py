"""SP Mu Guiying."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    BEFORE_TURN,
    CARDS_LOST,
    CHEAP,
    COMMONER,
    DEALT_DAMAGE,
    DISARM,
    GAME_STARTS,
    HAND,
    MEDICINE,
    MINISTER,
    SLASH,
    TARGET_FIXED,
    TIDY_UP,
    TRICK,
    Aim,
    Damage,
    Draw,
    Mind,
    Modifier,
    Move,
    Order,
    Phase,
    Picked,
    Plan,
    Player,
    Purpose,
    Rewiring,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    answers,
    begin_state,
    contest,
    discard,
    draw,
    give,
    hand_cards,
    male,
    needs_a_hand,
    of_family,
    offer,
    own_cards,
    phrase,
    pick,
    plays,
    recover,
    set_faction,
    when,
    with_hand,
)

_COMMONER_SKILLS, _MINISTER_SKILLS = ("jin_guo", "po_zhen_sp"), ("gua_shuai_sp", "dian_jiang")
_FULLEST_HAND = 5
_ENOUGH_TO_HEAL = 3


@always(GAME_STARTS, only=lambda me, phase: me.faction != COMMONER)
async def _start_as_a_commoner(me: Seat, phase: Phase) -> None:
    set_faction(me, COMMONER)


@always(
    CARDS_LOST,
    only=lambda me, move: me.faction != MINISTER and len(me.hand) <= 1 and HAND in move.areas,
)
async def _take_office(me: Seat, move: Move) -> None:
    set_faction(me, MINISTER)


@when(BEFORE_TURN, anyone=True, only=lambda me, phase: me.faction == MINISTER and len(me.hand) >= 3)
async def _leave_office(me: Seat, phase: Phase) -> None:
    if paid := await offer(me, phase, own_cards()):
        await discard(me, paid.cards)
        set_faction(me, COMMONER)


jiang_men = (
    Rewiring(skills=lambda me: _MINISTER_SKILLS if me.faction == MINISTER else _COMMONER_SKILLS),
    _start_as_a_commoner,
    _take_office,
    _leave_office,
)


@when(DEALT_DAMAGE, only=lambda me, hit: hit.distance <= 1, times=lambda hit: hit.amount)
async def jin_guo(me: Seat, hit: Damage) -> None:
    barred = () if me.wounded else ("jin_guo_recover",)
    if picked := await offer(me, hit, choices=("jin_guo_recover", "jin_guo_draw"), barred=barred):
        await (recover(me) if picked.choice == "jin_guo_recover" else draw(me))


def _is_breached(me: Seat, other: Seat) -> bool:
    return me.marked(breach) == other.number


@always(
    TARGET_FIXED, only=lambda me, aim: aim.face.kind.type == TRICK and _is_breached(me, aim.target)
)
async def _forbid_nullify(me: Seat, aim: Aim) -> None:
    aim.nullifiable = False


_CLOSE_IN = Modifier(distance=lambda me, other, steps: 1 if _is_breached(me, other) else steps)
breach: Status = Status(
    "breached_line",
    "po_zhen_sp",
    Until.TURN_ENDS,
    (_CLOSE_IN, _forbid_nullify),
    shows=Shows.SEAT,
    is_state=True,
)


@active(targets=Targets(1, another, with_hand), only=needs_a_hand, per_turn=1, purpose=Purpose.HARM)
async def po_zhen_sp(me: Seat, picked: Picked) -> None:
    if await contest(me, picked.target):
        await begin_state(me, breach, picked.target.number)


@when(ABOUT_TO_DRAW, order=Order.FIRST)
async def gua_shuai_sp(me: Seat, due: Draw) -> None:
    if picked := await offer(me, due, targets=Targets(1), purpose=Purpose.HELP):
        due.give_up()
        short = min(picked.target.max_hp, _FULLEST_HAND) - len(picked.target.hand)
        if len(await draw(picked.target, short)) >= _ENOUGH_TO_HEAL:
            await recover(me)


@active(
    hand_cards(1, of_family(SLASH)), Targets(1, another, male), per_turn=1, purpose=Purpose.HELP
)
async def dian_jiang(me: Seat, picked: Picked) -> None:
    await give(me, picked.cards, picked.target, shown=True)
    prompt = phrase("ask.dian_jiang", skill="dian_jiang", target=picked.target.number)
    if who := await pick(me, prompt, choices=("dian_jiang_me", "dian_jiang_him")):
        await draw(me if who.choice == "dian_jiang_me" else picked.target)


@answers("jiang_men")
def ride_out_for_her_own_turn_with_a_full_hand(mind: Mind) -> Plan | None:
    ready = mind.me.has_turn and mind.count(SLASH) and len(mind.hand) > 3
    cards = mind.payable(CHEAP)[:1] if ready else []
    return Plan(cards) if cards else None


@answers("jin_guo")
def heal_before_drawing(mind: Mind) -> Plan | None:
    return Plan(choice="jin_guo_recover" if mind.me.wounded else "jin_guo_draw")


@plays("po_zhen_sp", DISARM - 2)
def break_through_with_a_high_card(mind: Mind) -> Plan | None:
    high = any(card.rank >= 10 and card.family != MEDICINE for card in mind.hand)
    armed = len(mind.hand) > 2 and (mind.count(SLASH) or mind.count("snatch"))
    foe = mind.first(mind.victims()) if high and armed else None
    return Plan(targets=[foe]) if foe else None


@answers("gua_shuai_sp")
def refill_whoever_gains_more_than_a_draw(mind: Mind) -> Plan | None:
    def short(player: Player) -> int:
        return min(player.max_hp, _FULLEST_HAND) - player.hand_size

    best = max([mind.me, *mind.friends()], key=short)
    return Plan(targets=[best]) if short(best) >= _ENOUGH_TO_HEAL else None


@plays("dian_jiang", TIDY_UP)
def pass_a_spare_slash_to_a_friend(mind: Mind) -> Plan | None:
    cards = mind.payable()[:1]
    friend = mind.first(mind.friends()) if cards else None
    return Plan(cards, [friend]) if friend else None


@answers("ask.dian_jiang")
def draw_unless_it_would_be_discarded(mind: Mind) -> Plan | None:
    return Plan(choice="dian_jiang_me" if mind.excess < 0 else "dian_jiang_him")
