"""Joan of Arc."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    PREPARE,
    RED_SUITS,
    TOOK_DAMAGE,
    Damage,
    Face,
    Mind,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Rewiring,
    Seat,
    Status,
    Targets,
    Until,
    active,
    another,
    answers,
    begin_state,
    black,
    by_another,
    discard,
    hand_cards,
    offer,
    own_cards,
    own_gear,
    phrase,
    pick,
    plays,
    recover,
    red,
    remark,
    show,
    unmark,
    when,
)


def _copies_of_her_gear(seat: Seat, so_far: object) -> dict[str, Face]:
    giver = seat.marked_by(mirrored)
    return {slot: Face(face.kind) for slot, face in own_gear(giver).items()} if giver else {}


mirrored: Status = Status(
    "mirrored", "tong_fu", Until.GIVER_DIES, (Rewiring(gear=_copies_of_her_gear),), is_state=True
)


def _mirror_of(me: Seat) -> Seat | None:
    return next((seat for seat in me.table.order if seat.marked_by(mirrored) is me), None)


def _mirror_is_taken(me: Seat) -> Phrase | None:
    taken = any(seat.marked(mirrored) for seat in me.table.order) and not _mirror_of(me)
    return phrase("why.tong_fu_taken") if taken else None


@active(
    lambda me: own_cards() if _mirror_of(me) else None,
    lambda me: None if _mirror_of(me) else Targets(1, another),
    only=_mirror_is_taken,
)
async def tong_fu(me: Seat, picked: Picked) -> None:
    if mirror := _mirror_of(me):
        await discard(me, picked.cards)
        unmark(mirror, mirrored)
        remark(me, phrase("remark.tong_fu", target=mirror.number))
    else:
        gains = len(me.equipment) > len(picked.target.equipment)
        await begin_state(
            picked.target, mirrored, by=me, purpose=Purpose.HELP if gains else Purpose.HARM
        )


@when(TOOK_DAMAGE, only=by_another)
async def sheng_nv(me: Seat, hit: Damage) -> None:
    if not (hit.source and (shown := await offer(me, hit, hand_cards()))):
        return
    show(me, shown.cards)
    colour, test = ("black", black) if red.passes(me, shown.cards[0]) else ("red", red)
    prompt = phrase("ask.sheng_nv", skill="sheng_nv", source=me.number, colour=colour)
    if paid := await pick(hit.source, prompt, hand_cards(1, test), optional=True):
        await discard(hit.source, paid.cards)
    else:
        await recover(me, 1, me)


def _good_done(mind: Mind, player: Player) -> float:
    return (len(mind.me.worn) - len(player.worn)) * mind.attitude(player)


@plays("tong_fu", PREPARE + 5)
def arm_a_friend_or_disarm_a_foe(mind: Mind) -> Plan | None:
    me = mind.me
    for mirror in mind.others:
        if mirror.marked_by(mirrored) == me.number:
            cards = mind.payable(CHEAP)[:1]
            return Plan(cards) if cards and _good_done(mind, mirror) < -0.3 else None
    best = max(mind.others, key=lambda one: _good_done(mind, one))
    is_first_try = me.times_used("tong_fu") < 2
    return Plan(targets=[best]) if is_first_try and _good_done(mind, best) > 0.3 else None


@answers("sheng_nv")
def show_a_black_card_since_red_ones_are_dearer(mind: Mind) -> Plan | None:
    return Plan([min(mind.hand, key=lambda card: mind.me.suit_of(card) in RED_SUITS)])


@answers("ask.sheng_nv")
def pay_to_keep_a_foe_wounded(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:1]
    return Plan(cards) if cards and mind.is_foe(mind.player("source")) else None
