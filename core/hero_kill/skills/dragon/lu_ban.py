"""Lu Ban."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    ATTACK_HORSE,
    CHEAP,
    DEFENCE_HORSE,
    DISARM,
    WEAPON,
    YES,
    Card,
    Face,
    Mind,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    active,
    answers,
    convert,
    draw,
    equip,
    hand_cards,
    loss,
    lying_as,
    needs_a_hand,
    phrase,
    pick,
    pick_among,
    plays,
    strip,
)


def _worn_by(seats: Sequence[Seat]) -> list[Card]:
    return [face.cards[0] for seat in seats for face in seat.equipment.values()]


@active(only=lambda me: None if _worn_by(me.others) else phrase("why.gui_fu_bare"), per_turn=1)
async def gui_fu(me: Seat, picked: Picked) -> None:
    prompt = phrase("ask.gui_fu_card", skill="gui_fu")
    if chosen := await pick_among(me, prompt, _worn_by(me.others), purpose=Purpose.HARM):
        owner, _ = lying_as(me.table, chosen.cards[0])
        await strip(me, owner, chosen.cards[0])
        await draw(me)
        await draw(owner)


def _needs_a_model_and_a_card(me: Seat) -> Phrase | None:
    return needs_a_hand(me) if _worn_by(me.table.order) else phrase("why.shen_gong_bare")


@active(only=_needs_a_model_and_a_card, per_turn=1)
async def shen_gong(me: Seat, picked: Picked) -> None:
    prompt = phrase("ask.shen_gong_model", skill="shen_gong")
    if model := await pick_among(me, prompt, _worn_by(me.table.order)):
        kind = lying_as(me.table, model.cards[0])[1].id
        prompt = phrase("ask.shen_gong_copy", skill="shen_gong", card=kind)
        if made := await pick(me, prompt, hand_cards(), Targets(1)):
            await equip(made.target, convert(me, made.cards, kind))


def _gain_by_breaking(mind: Mind, owner: Player, card: Card) -> float:
    """The owner draws a card too, which makes up for most of what it loses."""
    return 2 - mind.attitude(owner) * (loss(owner, card) - 3) - 3 * mind.is_friend(owner)


def _best_to_break(mind: Mind) -> tuple[float, Card]:
    gains = [(_gain_by_breaking(mind, one, card), card) for one in mind.others for card in one.worn]
    return max(gains, key=lambda gain: gain[0])


@plays("gui_fu", DISARM - 1)
def break_something_worth_breaking(mind: Mind) -> Plan | None:
    return YES if _best_to_break(mind)[0] > 0 else None


@answers("ask.gui_fu_card")
def break_what_gains_most(mind: Mind) -> Plan | None:
    return Plan([_best_to_break(mind)[1]])


def _best_to_copy(mind: Mind) -> tuple[Face, Player] | None:
    """For an empty slot: defence for anyone on its side, and then attack for itself."""
    for slot in (ARMOUR, DEFENCE_HORSE, WEAPON, ATTACK_HORSE):
        models = [face for one in mind.view.living if (face := one.wearing(slot))]
        for wearer in [mind.me, *mind.friends()] if slot in (ARMOUR, DEFENCE_HORSE) else [mind.me]:
            if models and not wearer.wearing(slot):
                return max(models, key=lambda face: face.kind.range), wearer
    return None


@plays("shen_gong", DISARM - 2)
def turn_a_cheap_card_into_missing_equipment(mind: Mind) -> Plan | None:
    can_spare = mind.excess > 0 or any(mind.worth(card) <= CHEAP for card in mind.hand)
    return YES if can_spare and _best_to_copy(mind) else None


@answers("ask.shen_gong_model")
def copy_what_is_missing(mind: Mind) -> Plan | None:
    best = _best_to_copy(mind)
    return Plan(best[0].cards[:1]) if best else None


@answers("ask.shen_gong_copy")
def fit_it_to_whoever_lacks_it(mind: Mind) -> Plan | None:
    best = _best_to_copy(mind)
    return Plan(mind.payable()[:1], [best[1] if best else mind.me])
