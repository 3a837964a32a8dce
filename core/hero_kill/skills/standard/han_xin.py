"""Han Xin."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    HAND,
    MEDICINE,
    SUITS,
    TIDY_UP,
    Damage,
    Draw,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    always,
    another,
    deal,
    discard,
    gain,
    needs_a_hand,
    phrase,
    pick,
    pick_from,
    plays,
    told,
)


@always(ABOUT_TO_DRAW)
async def bing_xian(me: Seat, due: Draw) -> None:
    due.count += 1


@active(
    targets=Targets(1, another),
    only=needs_a_hand,
    per_turn=1,
    purpose=Purpose.HARM,
)
async def gong_xin(me: Seat, picked: Picked) -> None:
    guesser = picked.target
    prompt = phrase("ask.suit", skill=me.table.resolving[-1], source=me.number)
    guess = await pick(guesser, prompt, choices=SUITS)
    if guess is None:
        return
    me.table.tell(told.Chose(guesser.number, guess.choice))
    card = await pick_from(guesser, me, phrase("ask.blind"), [HAND])
    if card is None:
        return
    me.table.tell(told.Shown(me.number, (card.label,)))
    if me.suit_of(card) != guess.choice:
        await deal(Damage(guesser, 1, me))
    if card in me.hand:
        await (gain(guesser, [card], me) if guesser.alive else discard(me, [card]))


@plays("gong_xin", TIDY_UP)
def risk_a_card_for_a_hit(mind: Mind) -> Plan | None:
    foes = mind.victims()
    if foes and (foes[0].hp == 1 or not mind.count(MEDICINE) or len(mind.hand) > 3):
        return Plan(targets=foes[:1])
    return None
