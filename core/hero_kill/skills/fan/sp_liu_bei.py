"""SP Liu Bei."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    CHEAP,
    DREW,
    TIDY_UP,
    YES,
    Draw,
    Mind,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    active,
    another,
    answers,
    discard,
    exchange,
    give,
    hand_cards,
    may,
    own_cards,
    phrase,
    pick,
    plays,
    when,
)

_MOST_KEPT = 5


@may(ABOUT_TO_DRAW)
async def _draw_two_more(me: Seat, due: Draw) -> None:
    due.count += 2
    due.notes["ren_de_sp"] = True


@when(
    DREW, only=lambda me, due: "ren_de_sp" in due.notes and len(me.hand) > _MOST_KEPT and me.others
)
async def _give_half(me: Seat, due: Draw) -> None:
    half, fewest = len(me.hand) // 2, min(len(seat.hand) for seat in me.others)
    needy = [seat for seat in me.others if len(seat.hand) == fewest]
    tied = (
        Targets(1, SeatTest(lambda _, seat: seat in needy, phrase("why.ren_de_sp")))
        if needy[1:]
        else None
    )
    prompt = phrase(
        "ask.ren_de_sp", skill="ren_de_sp", number=half, target=0 if tied else needy[0].number
    )
    if gift := await pick(me, prompt, hand_cards(half), tied, purpose=Purpose.HELP):
        await give(me, gift.cards, gift.target if tied else needy[0])


ren_de_sp = (_draw_two_more, _give_half)


def _can_pair(me: Seat, one: Seat, other: Seat) -> bool:
    return bool(one.hand or other.hand) and abs(len(one.hand) - len(other.hand)) <= len(me.cards)


def _pact_bar(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    partners = so_far.targets or [one for one in me.others if one is not seat]
    return None if any(_can_pair(me, seat, one) for one in partners) else phrase("why.jie_yi_sp")


@active(targets=Targets(2, another, _pact_bar), per_turn=1)
async def jie_yi_sp(me: Seat, picked: Picked) -> None:
    one, other = picked.targets
    cost = abs(len(one.hand) - len(other.hand))
    prompt = phrase("ask.jie_yi_sp", skill="jie_yi_sp", number=cost)
    if cost and (paid := await pick(me, prompt, own_cards(cost))):
        await discard(me, paid.cards)
    await exchange(one, one.hand[:], other, other.hand[:])


@answers("ren_de_sp")
def draw_unless_a_foe_would_get_half(mind: Mind) -> Plan | None:
    fewest = min(one.hand_size for one in mind.others)
    to_a_friend = any(one.hand_size == fewest for one in mind.friends())
    return YES if to_a_friend or len(mind.hand) + mind.facts["number"] + 2 <= _MOST_KEPT else None


@answers("ask.ren_de_sp")
def give_the_cheapest_to_the_best_liked(mind: Mind) -> Plan | None:
    cards = mind.payable()[: mind.facts["number"]]
    liked = sorted(mind.others, key=mind.attitude, reverse=True)
    receiver = None if mind.facts["target"] else mind.first(liked, cards)
    return Plan(cards, [receiver] if receiver else [])


@plays("jie_yi_sp", TIDY_UP)
def hand_a_foes_cards_to_a_friend(mind: Mind) -> Plan | None:
    spare = max(mind.excess, sum(mind.worth(card) <= CHEAP for card in mind.hand))
    pairs = [
        (friend, foe)
        for friend in mind.friends()
        for foe in mind.foes()
        if 0 < foe.hand_size - friend.hand_size <= spare
    ]
    best = max(pairs, key=lambda pair: pair[1].hand_size - pair[0].hand_size, default=None)
    return Plan(targets=best) if best else None
