"""Chu against Han: eight fixed parts, and three events that turn the war."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    ANY_DRAW,
    BASIC,
    BEFORE_PHASE,
    DISARM,
    LORD,
    LOYALIST,
    MEDICINE,
    PLAY,
    REBEL,
    RENEGADE,
    SEAT_DIED,
    TOOK_DAMAGE,
    YES,
    Card,
    Damage,
    Death,
    Draw,
    Face,
    Mind,
    Phase,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Table,
    Values,
    active,
    contest,
    deal,
    delay,
    holding_bar,
    lose_hp,
    needs_a_hand,
    phrase,
    plays,
    will_skip,
)
from shaguan.core.hero_kill.mode_kit import (
    Fields,
    IdentityStory,
    Label,
    Part,
    Rule,
    Twist,
    View,
    happen,
    has_happened,
    label,
    narrate,
    player_of,
    rule,
    sight_of,
)

WARDEN, CONSORT = "zhang_han", "yu_ji"
CROSSING, RAID, FAREWELL = "crossing", "raid", "farewell"
_PENNED_IN = ("liu_bang", "han_xin")
_RAIDERS = (*_PENNED_IN, "chen_sheng")
_STARVED = ("xiang_yu", CONSORT, "fan_zeng", WARDEN)
_FIRE_CARDS = (
    *(f"fire_slash {corner}" for corner in ("H4", "H7", "H10", "D4", "D5")),
    *(f"fire_attack {corner}" for corner in ("H2", "H3", "DQ")),
)


def _is_farewell_due(table: Table) -> bool:
    both = has_happened(table, CROSSING) and has_happened(table, RAID)
    return both and player_of(table, CONSORT) is not None


def _needs_both_hands(me: Seat) -> Phrase | None:
    warden = player_of(me.table, WARDEN)
    if warden is None or warden is me:
        return phrase("why.no_target")
    return needs_a_hand(me) or (None if warden.hand else phrase("why.an_du_chen_cang"))


@active(only=_needs_both_hands, per_turn=1, purpose=Purpose.HARM)
async def an_du_chen_cang(me: Seat, picked: Picked) -> None:
    table = me.table
    warden = player_of(table, WARDEN)
    if warden and (won := await contest(me, warden)) is not None:
        happen(table, CROSSING)
        await lose_hp(warden if won else me)
        if _is_farewell_due(table):
            happen(table, FAREWELL)


def _is_penned_in(seat: Seat) -> bool:
    return seat.hero.id in _PENNED_IN and not has_happened(seat.table, RAID)


@rule(ABOUT_TO_DRAW, only=lambda seat, due: _is_penned_in(seat))
async def _draw_only_one(seat: Seat, due: Draw) -> None:
    due.count, due.stopped = 1, True


def _may_be_famine(card: Card) -> bool:
    return card.face.black and (card.kind.type == BASIC or card.kind.is_equipment)


def _starve(seat: Seat) -> None:
    table = seat.table
    card = next(filter(_may_be_famine, reversed(table.pile)), None)
    if card is None and (spent := list(filter(_may_be_famine, table.discard))):
        card = table.rng.choice(spent)
    if card is None:
        return
    famine = Face(table.library.kinds["famine"], (card,), (card.suit,))
    if not holding_bar(famine, seat):
        (table.pile if card in table.pile else table.discard).remove(card)
        delay(seat, famine)
        narrate(table, phrase("chu_han.starved", seat=seat.number, card=card.label))


def _raid(table: Table) -> None:
    if has_happened(table, RAID):
        return
    happen(table, RAID)
    for hero in _STARVED:
        if seat := player_of(table, hero):
            _starve(seat)
    if _is_farewell_due(table):
        happen(table, FAREWELL)


@rule(TOOK_DAMAGE, only=lambda seat, hit: hit.fire and seat.hero.id == WARDEN)
async def _raid_by_fire(seat: Seat, hit: Damage) -> None:
    if hit.source and hit.source.hero.id in _RAIDERS:
        _raid(seat.table)


@rule(SEAT_DIED, only=lambda seat, death: seat.hero.id == WARDEN)
async def _raid_over_his_body(seat: Seat, death: Death) -> None:
    _raid(seat.table)


def _is_grieving(seat: Seat) -> bool:
    return seat.hero.id == CONSORT and _is_farewell_due(seat.table)


# Last, so that a skill that skips the phase has had its say.
@rule(BEFORE_PHASE[PLAY], only=lambda seat, phase: _is_grieving(seat), last=True)
async def _grieve(seat: Seat, phase: Phase) -> None:
    if not will_skip(seat, PLAY):
        narrate(seat.table, phrase("chu_han.grieves", seat=seat.number))
        await deal(Damage(seat, 1))


@rule(ANY_DRAW, only=lambda seat, due: seat.table.resolving[-1:] == ["she_shen"])
async def _sacrifice_more(seat: Seat, due: Draw) -> None:
    due.count += _is_grieving(seat)


@plays("an_du_chen_cang", DISARM)
def cross_with_a_high_card_or_to_bring_on_the_farewell(mind: Mind) -> Plan | None:
    warden, events = sight_of(mind.view, WARDEN), mind.view.known["events"]
    best = max((card.rank for card in mind.hand if card.family != MEDICINE), default=0)
    if warden is None or mind.me.hp == 1 or not best:
        return None
    odds = ((best - 1) / 13) ** warden.hand_size
    if CROSSING not in events and sight_of(mind.view, CONSORT):
        return YES if odds > 0.2 or (RAID in events and mind.me.hp > 2) else None
    is_in_the_way = RAID not in events or mind.attitude(warden) < -0.5
    return YES if is_in_the_way and odds > 0.55 else None


def _would_start_the_raid(mind: Mind, target: Player | None) -> bool:
    is_due = mind.me.hero.id in _RAIDERS and RAID not in mind.view.known["events"]
    return is_due and target is not None and target is sight_of(mind.view, WARDEN)


def _can_burn_the_warden(mind: Mind) -> bool:
    warden = sight_of(mind.view, WARDEN)
    if not (warden and _would_start_the_raid(mind, warden)):
        return False
    has_fuel = mind.face.id != "fire_attack" or len(mind.hand) > len(mind.spending)
    return has_fuel and mind.can_name(warden, mind.spending)


def _burn_the_warden(mind: Mind) -> Plan | None:
    return Plan(targets=[one for one in mind.others if one.hero.id == WARDEN])


def _pay_whatever_it_costs(mind: Mind) -> Plan | None:
    return Plan(cards) if (cards := mind.payable()[:1]) else None


class ChuHan(IdentityStory):
    id = "chu_han"
    sizes = (8,)
    parts = (
        Part("xiang_yu", LORD, ("renwang_shield", "red_hare", "reed_spear")),
        Part("fan_zeng", LOYALIST),
        Part(CONSORT, LOYALIST),
        Part("liu_bang", REBEL, ("jade_ruyi", "flying_lightning")),
        Part("han_xin", REBEL, ("silver_lion", "hualiu"), "an_du_chen_cang"),
        Part("chen_sheng", REBEL, ("bolang_hammer",)),
        Part("wu_guang", REBEL, ("wolf_tooth_mace",)),
        Part(WARDEN, RENEGADE),
    )
    events = (CROSSING, RAID, FAREWELL)
    twists = (
        Twist(
            ("fire_slash", "fire_attack"),
            _can_burn_the_warden,
            _burn_the_warden,
            for_cards=True,
            sooner=1,
        ),
        Twist(
            ("ask.fire_attack_burn",),
            lambda mind: _would_start_the_raid(mind, mind.player("target")),
            _pay_whatever_it_costs,
        ),
    )

    def deck(self, values: Values) -> list[Card]:
        return [*super().deck(values), *map(self.library.card, _FIRE_CARDS)]

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        own = (_draw_only_one, _raid_by_fire, _raid_over_his_body, _grieve, _sacrifice_more)
        return (*super().rules(values), *own)

    def slant(self, view: View, other: Player) -> float | None:
        """While Zhang Han holds the pass, his death is worth cards to the rebels every round."""
        if view.role != REBEL or other.hero.id != WARDEN or RAID in view.known["events"]:
            return None
        return -1.2 if any(sight_of(view, hero) for hero in _PENNED_IN) else None

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        if seat.alive and _is_penned_in(seat):
            return [label("chu_han.penned_in", "soft")]
        return [label("chu_han.grieving", "loss")] if _is_grieving(seat) else ()

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        """What a position implies has happened, though the scene does not say so."""
        super().lay_out(table, scene, seats)
        events = table.notes["events"]
        if FAREWELL in events:
            events += [CROSSING, RAID]
        if any(seat.hero.id == WARDEN and not seat.alive for seat in table.seats):
            events.append(RAID)
        if _is_farewell_due(table):
            events.append(FAREWELL)
