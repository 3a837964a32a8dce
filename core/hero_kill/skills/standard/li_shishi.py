"""Li Shishi."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    HEART,
    SLASH,
    SPADE,
    Damage,
    Mind,
    Modifier,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    another,
    answers,
    discard,
    draw,
    hand_cards,
    of_suit,
    offer,
    transfer,
    warns,
    when,
)

hong_zhuang = Modifier(suits={SPADE: HEART})


@when(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: me not in hit.transferred_by)
async def man_wu(me: Seat, hit: Damage) -> None:
    heart = hand_cards(1, of_suit(HEART))
    if picked := await offer(me, hit, heart, Targets(1, another), purpose=Purpose.HARM):
        await discard(me, picked.cards)
        await transfer(hit, picked.target)
        await draw(picked.target, picked.target.missing_hp)


@answers("man_wu")
def pass_it_to_a_foe_who_gains_little(mind: Mind) -> Plan | None:
    amount, cards = mind.facts["amount"], mind.payable()[:1]
    foes = sorted(mind.victims(), key=lambda foe: foe.max_hp - foe.hp if foe.hp > amount else -1)
    return Plan(cards, foes[:1]) if cards and foes else None


@warns("man_wu")
def she_would_pass_it_to_a_failing_friend(mind: Mind, target: Player) -> bool:
    is_attack = mind.face.family in (SLASH, "duel") and target.hand_size > 1
    return is_attack and any(one.hp == 1 for one in (mind.me, *mind.friends()))
