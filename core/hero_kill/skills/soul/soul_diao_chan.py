"""Soul Diao Chan."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    AFTER_JUDGEMENT,
    DISCARD,
    END,
    NOT_A_HEART,
    PHASE_BEGINS,
    TOOK_DAMAGE,
    YES,
    Damage,
    Draw,
    Judgement,
    Mind,
    Order,
    Phase,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    always,
    announce,
    another,
    answers,
    gain,
    judge,
    mark,
    may,
    phrase,
    pick,
    remark,
    skip_ahead,
    take,
    when,
    with_hand,
)


@may(TOOK_DAMAGE, only=lambda me, hit: hit.source and hit.source is not me)
async def feng_yi(me: Seat, hit: Damage) -> None:
    culprit = hit.source
    if (
        await judge(me, NOT_A_HEART)
        and culprit
        and culprit.has_turn
        and me.table.turn.phase not in (DISCARD, END)
    ):
        skip_ahead(culprit, DISCARD)
        remark(me, phrase("remark.feng_yi", target=culprit.number))


async def _how_many(me: Seat, victim: Seat) -> int:
    counts = [str(count) for count in range(min(me.missing_hp, len(victim.hand)), 0, -1)]
    prompt = phrase("ask.wan_ge_count", skill="wan_ge", target=victim.number)
    named = await pick(me, prompt, choices=counts) if len(counts) > 1 else None
    return int(named.choice) if named else 1


@when(PHASE_BEGINS[END], only=lambda me, phase: me.wounded)
async def _collect(me: Seat, phase: Phase) -> None:
    prompt = phrase("ask.wan_ge", skill="wan_ge", number=me.missing_hp)
    if picked := await pick(me, prompt, None, Targets(1, another, with_hand), optional=True):
        announce(me, picked.targets, Purpose.HARM)
        count = await _how_many(me, picked.target)
        await take(me, picked.target, *me.table.rng.sample(picked.target.hand, count))


singing = Status("wan_ge_singing", "wan_ge", Until.TURN_ENDS, (_collect,))


@may(ABOUT_TO_DRAW, only=lambda me, due: due.count > 0)
async def wan_ge(me: Seat, due: Draw) -> None:
    due.count -= 1
    mark(me, singing)


@always(
    AFTER_JUDGEMENT, only=lambda me, result: result.card in me.table.processing, order=Order.FIRST
)
async def kui_xin(me: Seat, result: Judgement) -> None:
    await gain(me, [result.card] if result.card else ())


@answers("feng_yi")
def judge_unless_it_cuts_a_friend_short(mind: Mind) -> Plan | None:
    source = mind.player("source")
    return None if source.has_turn and mind.is_friend(source) and source.hand_size > 1 else YES


@answers("wan_ge")
def sing_when_wounded(mind: Mind) -> Plan | None:
    return YES if mind.me.wounded and any(foe.hand_size for foe in mind.foes()) else None


@answers("ask.wan_ge")
def take_all_that_a_foe_can_give(mind: Mind) -> Plan | None:
    most = mind.facts["number"]
    foe = max(mind.foes(), key=lambda foe: min(foe.hand_size, most), default=None)
    return Plan(targets=[foe]) if foe else None


@answers("ask.wan_ge_count")
def take_the_most(mind: Mind) -> Plan | None:
    return Plan(choice=str(min(mind.me.missing_hp, mind.player("target").hand_size)))
