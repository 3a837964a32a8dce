"""Bao Zheng."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    JUDGEMENT_SHOWN,
    RECOVERED,
    SUITS,
    TIDY_UP,
    TOOK_DAMAGE,
    Hope,
    Judgement,
    Mind,
    Moment,
    Phrase,
    Picked,
    Plan,
    Seat,
    Status,
    Until,
    active,
    always,
    answers,
    discard,
    draw,
    hand_cards,
    mark,
    offer,
    phrase,
    plays,
    remark,
    when,
)


async def _draw_one(me: Seat, moment: Moment) -> None:
    await draw(me)


ping_yuan = (always(TOOK_DAMAGE)(_draw_one), always(RECOVERED)(_draw_one))

verdict = Status("verdict", "shen_duan_bao", Until.REMOVED)
_MOST_VERDICTS = 2


def _has_room(me: Seat) -> Phrase | None:
    return None if me.marked(verdict) < _MOST_VERDICTS else phrase("why.shen_duan_bao_full")


@active(hand_cards(), only=_has_room)
async def _prepare(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    mark(me, verdict, me.marked(verdict) + 1)


@when(JUDGEMENT_SHOWN, anyone=True, only=lambda me, judgement: me.marked(verdict))
async def _overrule(me: Seat, judgement: Judgement) -> None:
    facts = {"rank": judgement.card.rank if judgement.card else 0}
    if picked := await offer(me, judgement, choices=SUITS, facts=facts):
        mark(me, verdict, me.marked(verdict) - 1)
        judgement.named_suit = picked.choice
        remark(me, phrase("remark.shen_duan_bao", suit=picked.choice))


shen_duan_bao = (_prepare, _overrule)


@plays("shen_duan_bao", TIDY_UP + 6)
def buy_with_spare_cards_or_when_a_judgement_looms(mind: Mind) -> Plan | None:
    looms = not mind.me.marked(verdict.id) and any(one.delayed for one in mind.view.living)
    cards = mind.payable()[:1] if mind.excess > 0 else mind.payable(CHEAP)[:1] if looms else []
    return Plan(cards) if cards else None


@answers("shen_duan_bao")
def rule_for_a_friend_or_against_a_foe(mind: Mind) -> Plan | None:
    liking, hope = mind.attitude(mind.player("target")), Hope(*mind.facts["hope"])
    if abs(liking) < 0.3 or mind.facts["good"] == (liking > 0):
        return None
    suits = [suit for suit in SUITS if hope.met_by(suit, mind.facts["rank"]) == (liking > 0)]
    return Plan(choice=suits[0]) if suits else None
