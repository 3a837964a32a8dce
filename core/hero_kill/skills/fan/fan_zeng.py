"""Fan Zeng."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    CHEAP,
    SLASH,
    TIDY_UP,
    TOOK_DAMAGE,
    TRICK,
    Aim,
    CardTest,
    Damage,
    Face,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    Use,
    active,
    always,
    another,
    answers,
    begin_state,
    choose,
    draw,
    equipment,
    give,
    own_cards,
    phrase,
    pick,
    plays,
    use_bar_on,
    use_card,
    virtual,
    warns,
)

_ARMS = CardTest(
    lambda me, card: card.family == SLASH or equipment.passes(me, card), phrase("why.ming_ce")
)


def _slash_bar(agent: Seat, victim: Seat, *, ranged: bool = True) -> Phrase | None:
    return use_bar_on(agent, virtual(agent, SLASH), victim, ranged=ranged)


def _agent_then_victim(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    return _slash_bar(so_far.target, seat) if so_far.targets else another(me, seat, so_far)


async def _name_a_victim(me: Seat, agent: Seat) -> Sequence[Seat]:
    """A victim may be left out only if there is none."""
    prompt = phrase("ask.ming_ce_victim", skill="ming_ce", source=agent.number)
    victims = Targets(1, lambda _, seat, so_far: _slash_bar(agent, seat))
    named = await pick(me, prompt, targets=victims, purpose=Purpose.HARM)
    return named.targets if named else ()


@active(own_cards(1, _ARMS), Targets(1, _agent_then_victim, most=2), per_turn=1)
async def ming_ce(me: Seat, picked: Picked) -> None:
    agent = picked.target
    victims = picked.targets[1:] or await _name_a_victim(me, agent)
    await give(me, picked.cards, agent, shown=True)
    if victims and not _slash_bar(agent, victims[0], ranged=False):
        prompt = phrase("ask.ming_ce", skill="ming_ce", source=me.number, target=victims[0].number)
        way = await choose(agent, prompt, ming_ce_strike=None, ming_ce_draw=None)
        if way and way.choice == "ming_ce_strike":
            await use_card(Use(agent, virtual(agent, SLASH), [*victims]))
            return
    await draw(agent)


def _is_warded_off(face: Face) -> bool:
    return face.family == SLASH or face.kind.type == TRICK


@always(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: _is_warded_off(aim.face), order=Order.FIRST)
async def _ward_off(me: Seat, aim: Aim) -> None:
    aim.cancel()


wise = Status("late_wisdom", "zhi_chi", Until.TURN_ENDS, (_ward_off,), is_state=True)


@always(TOOK_DAMAGE, only=lambda me, hit: not me.has_turn and not me.marked(wise))
async def zhi_chi(me: Seat, hit: Damage) -> None:
    await begin_state(me, wise)


@plays("ming_ce", TIDY_UP)
def arm_a_friend_who_reaches_a_foe(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP)[:1]
    friends = mind.friends() if cards else []
    for friend in friends:
        for foe in mind.victims():
            if mind.can_name(foe, cards, [friend]):
                return Plan(cards, [friend, foe])
    return Plan(cards, friends[:1]) if friends else None


@answers("ask.ming_ce")
def strike_only_at_a_foe(mind: Mind) -> Plan | None:
    return Plan(way="ming_ce_strike" if mind.may_hurt(mind.player("target")) else "ming_ce_draw")


@warns("zhi_chi")
def it_would_have_no_effect(mind: Mind, target: Player) -> bool:
    return bool(target.marked(wise.id)) and _is_warded_off(mind.face)
