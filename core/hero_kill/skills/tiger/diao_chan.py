"""Diao Chan."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    TOOK_DAMAGE,
    YES,
    Damage,
    Mind,
    Once,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    Use,
    active,
    answers,
    ask_for_any_slash,
    ask_for_slash,
    distance,
    draw,
    lose_hp,
    offer,
    phrase,
    plays,
    use_card,
    when,
)


def _men_besides(seat: Seat) -> list[Seat]:
    return [other for other in seat.others if other.male]


async def _slash_at_the_nearest(man: Seat) -> Use | None:
    steps = {other: distance(man, other) for other in _men_besides(man)}
    nearest = [other for other in steps if steps[other] == min(steps.values())]
    prompt = phrase("ask.li_jian_slash", skill="li_jian", nearest=[one.number for one in nearest])
    if len(nearest) == 1:
        return await ask_for_slash(man, nearest[0], prompt)
    return await ask_for_any_slash(man, nearest, prompt)


@active(only=lambda me: None if _men_besides(me) else phrase("why.no_target"), once=Once.A_GAME)
async def li_jian(me: Seat, picked: Picked) -> None:
    for man in _men_besides(me):
        slash = await _slash_at_the_nearest(man) if man.alive else None
        await (use_card(slash) if slash else lose_hp(man))


_FULLEST_HAND = 5


@when(TOOK_DAMAGE, times=lambda hit: hit.amount)
async def bi_yue(me: Seat, hit: Damage) -> None:
    if picked := await offer(me, hit, targets=Targets(1), purpose=Purpose.HELP):
        await draw(
            picked.target, min(picked.target.max_hp, _FULLEST_HAND) - len(picked.target.hand)
        )


@plays("li_jian", ATTACK + 8)
def sow_discord_when_foes_suffer_most(mind: Mind) -> Plan | None:
    men = [one for one in mind.others if one.male]
    if any(one.hp == 1 and not mind.may_hurt(one) for one in men):
        return None
    balance = -sum(mind.attitude(one) * (1 + 2 / max(one.hp, 1)) for one in men)
    return YES if balance > (1 if mind.me.hp == 1 or len(men) == 1 else 3) else None


@answers("ask.li_jian_slash")
def strike_unless_a_weaker_friend_would_suffer(mind: Mind) -> Plan | None:
    nearest = [mind.view.players[number - 1] for number in mind.facts["nearest"]]
    return YES if any(mind.may_hit_back(one) or one.hp > mind.me.hp for one in nearest) else None


@answers("bi_yue")
def fill_the_emptiest_friendly_hand(mind: Mind) -> Plan | None:
    def room(player: Player) -> int:
        return min(player.max_hp, _FULLEST_HAND) - player.hand_size

    best = max([mind.me, *mind.friends()], key=room)
    return Plan(targets=[best]) if room(best) > 0 else None
