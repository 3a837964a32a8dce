"""Shen Wanshan."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ANY_NUMBER,
    DISCARDED_PERFORCE,
    RED_SUITS,
    TIDY_UP,
    YES,
    Card,
    Mind,
    Move,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Until,
    active,
    answers,
    confirm,
    gain,
    give,
    may,
    needs_a_hand,
    phrase,
    pick,
    pick_among,
    plays,
    remark,
    stash,
)

treasure = Status("treasure", "ju_bao", Until.REMOVED, shows=Shows.PILE)
_BOWL_SIZE = 5


def _room(me: Seat) -> int:
    return _BOWL_SIZE - me.marked(treasure)


def _overflows(me: Seat, chosen: Sequence[Card], card: Card) -> Phrase | None:
    added = sum(1 if one in me.hand else -1 for one in (*chosen, card))
    return phrase("why.ju_bao_full") if added > _room(me) else None


@active(only=lambda me: None if me.marked(treasure) else needs_a_hand(me))
async def _move_treasure(me: Seat, picked: Picked) -> None:
    prompt, pile = phrase("ask.ju_bao_move", skill="ju_bao"), me.pile(treasure)
    moved = await pick_among(
        me, prompt, pile + me.hand, 1, ANY_NUMBER, together=_overflows, optional=True
    )
    if moved:
        await gain(me, [card for card in moved.cards if card in pile], me)
        await stash(me, treasure, [card for card in moved.cards if card not in pile], me)


def _on_offer(me: Seat) -> list[Card]:
    owners = (seat for seat in me.others if seat.piles and "ju_bao" in seat.working_skills)
    return [card for owner in owners for card in owner.pile(treasure)]


@active(
    only=lambda me: None if _on_offer(me) else phrase("why.ju_bao_empty"),
    per_turn=2,
    for_others=True,
)
async def _ask_for_treasure(me: Seat, picked: Picked) -> None:
    if wish := await pick_among(me, phrase("ask.ju_bao_wish", skill="ju_bao"), _on_offer(me)):
        owner = me.table.holder[wish.cards[0]]
        facts = {"source": me.number, "shown": wish.cards[0].label}
        if await confirm(owner, phrase("ask.ju_bao_grant", skill="ju_bao", **facts), Purpose.HELP):
            await give(owner, wish.cards, me, shown=True)
        else:
            remark(owner, phrase("remark.ju_bao_refused", **facts))


ju_bao = (_move_treasure, _ask_for_treasure)


def _red_discards(me: Seat, move: Move) -> list[Card]:
    return [card for card in move.cards if card.suit in RED_SUITS and card in me.table.discard]


async def _put_away(me: Seat, cards: Sequence[Card]) -> None:
    prompt = phrase("ask.shang_ji_where", skill="shang_ji", number=_room(me))
    where = (
        await pick(me, prompt, choices=("shang_ji_hand", "shang_ji_pile")) if _room(me) else None
    )
    stored = _room(me) if where and where.choice == "shang_ji_pile" else 0
    await stash(me, treasure, cards[:stored])
    await gain(me, cards[stored:])


@may(
    DISCARDED_PERFORCE,
    only=lambda me, move: move.seat is not me and _red_discards(me, move),
    anyone=True,
)
async def shang_ji(me: Seat, move: Move) -> None:
    prompt, has_taken = phrase("ask.shang_ji_take", skill="shang_ji"), False
    while taken := await pick_among(
        me, prompt, _red_discards(me, move), 1, ANY_NUMBER, optional=has_taken
    ):
        await _put_away(me, taken.cards)
        has_taken = True


def _a_friend_has_treasure(mind: Mind) -> bool:
    return any(friend.marked(treasure.id) for friend in mind.friends())


@plays("ju_bao", TIDY_UP + 8)
def empty_the_bowl_once_then_store_the_excess_or_else_ask_a_friend(mind: Mind) -> Plan | None:
    me = mind.me
    if "ju_bao" not in me.skills:
        return YES if mind.excess < 0 and _a_friend_has_treasure(mind) else None
    stored = me.marked(treasure.id)
    empties = stored and not me.times_used("ju_bao")
    return YES if empties or (mind.excess > 0 and stored < _BOWL_SIZE) else None


@answers("ask.ju_bao_move")
def take_all_out_or_put_the_excess_in(mind: Mind) -> Plan | None:
    pile = mind.me.pile(treasure)
    if pile and mind.me.times_used("ju_bao") == 1:
        return Plan(pile)
    return Plan(mind.cheapest(mind.hand)[: mind.excess][len(pile) - _BOWL_SIZE :])


@answers("ask.ju_bao_grant")
def give_only_to_a_friend(mind: Mind) -> Plan | None:
    return YES if mind.is_friend(mind.player("source")) else None


@answers("ask.shang_ji_take")
def take_them_all(mind: Mind) -> Plan | None:
    return Plan(mind.request.items)


@answers("ask.shang_ji_where")
def store_what_a_full_hand_does_not_need(mind: Mind) -> Plan | None:
    return Plan(choice="shang_ji_pile" if mind.excess > 2 else "shang_ji_hand")
