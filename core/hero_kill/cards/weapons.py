"""The weapons from outside the standard deck."""

from shaguan.core.hero_kill.kit import (
    CARD_USED,
    CHEAP,
    DAMAGE_BONUS,
    DEALT_DAMAGE,
    SLASH,
    TARGET_FIXED,
    Aim,
    CardTest,
    Conversion,
    Damage,
    Effect,
    Mind,
    Order,
    Plan,
    Seat,
    Use,
    always,
    answers,
    choose,
    discard,
    draw,
    hand_cards,
    may,
    phrase,
)

_plain_slash = CardTest(lambda me, card: card.id == SLASH, phrase("why.plain_slash"))


def _varies_a_slash(kind: str, *, converted_too: bool) -> tuple[Effect, ...]:
    """It can be declared together with a Slash from the hand, or is offered once one is used."""

    def applies(me: Seat, use: Use) -> bool:
        face = use.face
        return face.id == SLASH and (converted_too or [one.id for one in face.cards] == [SLASH])

    @may(CARD_USED, only=applies, order=Order.VERY_FIRST)
    async def vary(me: Seat, use: Use) -> None:
        use.become(me.table.library.kinds[kind])

    card = hand_cards(1, _plain_slash)
    at_will = Conversion(kind, card, play_phase_only=True)
    return at_will, Conversion(kind, card, answering=("ask.blade",)), vary


blood_sword = _varies_a_slash("blood_slash", converted_too=True)
vermilion_fan = _varies_a_slash("fire_slash", converted_too=False)


@may(DEALT_DAMAGE, only=lambda me, hit: hit.is_from(SLASH))
async def sky_halberd(me: Seat, hit: Damage) -> None:
    await draw(me)


@always(DAMAGE_BONUS, only=lambda me, hit: hit.aim and hit.is_from(SLASH) and not hit.target.hand)
async def ancient_blade(me: Seat, hit: Damage) -> None:
    hit.amount += 1


def _slashes_the_other_sex(me: Seat, aim: Aim) -> bool:
    differ = (me.male and aim.target.female) or (me.female and aim.target.male)
    return differ and aim.face.family == SLASH


@may(TARGET_FIXED, only=_slashes_the_other_sex)
async def twin_swords(me: Seat, aim: Aim) -> None:
    prompt = phrase("ask.twin_swords", skill="twin_swords", source=me.number)
    way = aim.target.hand and await choose(
        aim.target, prompt, optional=True, twin_swords_discard=hand_cards(), twin_swords_draw=None
    )
    await (discard(aim.target, way.cards) if way and way.cards else draw(me))


@answers("ask.twin_swords")
def pay_a_foe_only_with_a_poor_card(mind: Mind) -> Plan | None:
    cards = [] if mind.is_friend(mind.player("source")) else mind.payable(CHEAP - 1)[:1]
    return Plan(cards) if cards else None
