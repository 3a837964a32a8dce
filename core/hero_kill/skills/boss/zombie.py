"""The zombie."""

from shaguan.core.hero_kill.kit import (
    DAMAGE_BONUS,
    DEALT_DAMAGE,
    GATHER,
    MEDICINE,
    PHASE_BEGINS,
    PLAY,
    SLASH,
    Ban,
    Card,
    CardTest,
    Conversion,
    Damage,
    Face,
    Mind,
    Modifier,
    Phase,
    Plan,
    Seat,
    always,
    draw,
    equipment,
    hand_cards,
    lose_hp,
    plays,
)

_HUMANS = ("lord", "loyalist")


def _is_an_outsiders_rescue(me: Seat, user: Seat, face: Face, target: Seat) -> bool:
    return me.has_turn and target.dying and face.family == MEDICINE and user not in (me, target)


wan_sha = Ban(target=_is_an_outsiders_rescue)


@always(DAMAGE_BONUS, only=lambda me, hit: hit.aim and hit.is_from(SLASH))
async def _maul(me: Seat, hit: Damage) -> None:
    hit.amount += 1


@always(DEALT_DAMAGE, only=lambda me, hit: hit.is_from(SLASH) and not hit.spread and me.hp >= 3)
async def _decay(me: Seat, hit: Damage) -> None:
    await lose_hp(me)


xun_meng = (_maul, _decay)


def _outnumbered_by(me: Seat) -> int:
    """How many of each role live is public, even where the roles are not."""
    return sum(1 if seat.role in _HUMANS else -1 for seat in me.table.order)


@always(PHASE_BEGINS[PLAY], only=lambda me, phase: _outnumbered_by(me) >= 0)
async def zai_bian(me: Seat, phase: Phase) -> None:
    await draw(me, _outnumbered_by(me) + 1)


def _as_alliance(me: Seat, card: Card) -> str:
    return "alliance" if card.kind.is_equipment and card in me.hand else ""


_INFECTED = CardTest(_as_alliance, equipment.why_not)
gan_ran = (Modifier(counts_as=_as_alliance), Conversion("alliance", hand_cards(1, _INFECTED)))


@plays("gan_ran", GATHER + 3)
def link_two_foes_for_a_slash_or_recast(mind: Mind) -> Plan | None:
    cards = mind.payable()[:1]
    loose = [foe for foe in mind.victims() if not foe.chained] if cards else []
    loose.sort(key=lambda foe: not mind.me.reaches(foe))
    pair = [foe for foe in loose if mind.can_name(foe, cards)][:2]
    will_strike = len(pair) == 2 and mind.count(SLASH) and mind.me.reaches(pair[0])
    return Plan(cards, pair if will_strike else ()) if cards else None
