"""Jing Ke's Attempt: six fixed parts, five of them with a story skill."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DIE,
    ATTACK,
    DEALT_DAMAGE,
    DISARM,
    DODGE,
    LORD,
    LOYALIST,
    MEDICINE,
    REBEL,
    RENEGADE,
    SLASH,
    TIDY_UP,
    YES,
    Damage,
    Death,
    Mind,
    Modifier,
    Once,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    SeatTest,
    Status,
    Table,
    Targets,
    Until,
    Use,
    Values,
    active,
    always,
    basic,
    black,
    choose,
    deal,
    discard,
    draw,
    give,
    hand_cards,
    lose_hp,
    mark,
    phrase,
    plays,
    recover,
    use_card,
    virtual,
    warns,
)
from shaguan.core.hero_kill.mode_kit import (
    Fields,
    IdentityStory,
    Part,
    Rule,
    Twist,
    View,
    happen,
    has_happened,
    player_of,
    rule,
    sight_of,
)

KING, MINISTER = "ying_zheng", "shang_yang"
ASSASSIN, GENERAL, BEAUTY = "jing_ke", "lian_po", "xi_shi"
DAGGER, BURNING = "dagger", "burning"
_CURE = 2
_BARRAGES = ("arrow_volley", "beacon_fire")

_A_PLOTTER = SeatTest(lambda me, seat: seat.hero.id in (ASSASSIN, GENERAL), phrase("why.huan_sha"))


@active(hand_cards(1, basic), Targets(1, _A_PLOTTER), per_turn=2, purpose=Purpose.HELP)
async def huan_sha(me: Seat, picked: Picked) -> None:
    await give(me, picked.cards, picked.target, shown=True)


def _needs_the_king(me: Seat) -> Phrase | None:
    return None if player_of(me.table, KING) in me.others else phrase("why.no_target")


@active(only=_needs_the_king, purpose=Purpose.HARM)
async def tu_qiong_bi_xian(me: Seat, picked: Picked) -> None:
    happen(me.table, DAGGER)
    await lose_hp(me)
    if me.alive and (king := player_of(me.table, KING)):
        duel = Use(me, virtual(me, "duel"), [king])
        duel.nullifiable = False
        await use_card(duel)


def _falls_by_his_own_plot(seat: Seat, death: Death) -> bool:
    """Harm from any other skill would have that skill innermost."""
    return seat.has_turn and seat.table.resolving[-1:] == ["tu_qiong_bi_xian"]


@rule(ABOUT_TO_DIE, only=_falls_by_his_own_plot)
async def _name_no_killer(seat: Seat, death: Death) -> None:
    death.killer = None


cowed = Status(
    "cowed", "fen_shu_keng_ru", Until.REMOVED, (Modifier(hand_limit=lambda me, limit: limit - 1),)
)


def _cow_xi_shi(table: Table) -> None:
    if beauty := player_of(table, BEAUTY):
        mark(beauty, cowed)


@active(hand_cards(3, black), once=Once.A_GAME, purpose=Purpose.HARM)
async def fen_shu_keng_ru(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    _cow_xi_shi(me.table)
    happen(me.table, BURNING)
    prompt = phrase("ask.vengeance", skill="fen_shu_keng_ru", source=me.number)
    for rebel in [seat for seat in me.others if seat.role == REBEL]:
        await discard(rebel, rebel.worn)
        can_pay = len(rebel.hand) >= 2
        way = await choose(rebel, prompt, pay=hand_cards(2), suffer=None) if can_pay else None
        if way and way.choice == "pay":
            await discard(rebel, way.cards)
        else:
            await deal(Damage(rebel, 1, me))


def _next_to_the_king(me: Seat, other: Seat, steps: int) -> int:
    return 1 if other.hero.id == KING and has_happened(me.table, BURNING) else steps


tui_bi_san_she = Modifier(distance=_next_to_the_king)


@always(
    DEALT_DAMAGE,
    only=lambda me, hit: hit.target.hero.id == KING and hit.target.alive,
    times=lambda hit: hit.amount,
)
async def zhi_guo(me: Seat, hit: Damage) -> None:
    await recover(hit.target, _CURE, me)
    await draw(me)


@plays("huan_sha", TIDY_UP - 1)
def arm_the_assassin_and_pass_on_what_would_be_lost(mind: Mind) -> Plan | None:
    cards = mind.payable()
    plotters = [one for one in mind.friends() if mind.can_name(one, cards[:1])]
    if not (cards and plotters):
        return None
    if slashes := [card for card in cards if card.family == SLASH]:
        return Plan(slashes[:1], [sight_of(mind.view, ASSASSIN) or plotters[0]])
    if mind.excess > 0 or (plotters[0].hp == 1 < mind.me.hp and mind.count(DODGE) > 1):
        return Plan(cards[:1], plotters[:1])
    return None


@plays("tu_qiong_bi_xian", ATTACK + 3)
def strike_when_the_duel_is_his_to_win(mind: Mind) -> Plan | None:
    """Point for point is a good trade for one of three rebels against the lord."""
    me, king = mind.me, sight_of(mind.view, KING)
    if king is None:
        return None
    # About one held card in four is a Slash, and the king can call on his minister's too.
    minister = sight_of(mind.view, MINISTER)
    answers = (king.hand_size + (minister.hand_size if minister else 0)) * 0.25
    if mind.count(SLASH) + 0.5 < answers:
        return None
    lives = me.hp + mind.count(MEDICINE)
    return YES if lives > 2 or lives > king.hp else None


@plays("fen_shu_keng_ru", DISARM - 1)
def burn_when_the_rebels_lose_more_than_it_costs(mind: Mind) -> Plan | None:
    cards = mind.payable()[:3]
    rebels = [one for one in mind.others if one.role == REBEL]
    their_loss = sum(2 + len(one.worn) + 2 * (one.hp == 1 and one.hand_size < 2) for one in rebels)
    cost = 3 - min(max(mind.excess, 0), 3)
    return Plan(cards) if len(cards) == 3 and their_loss > cost + 1 else None


def _is_cured_by(minister: Player, king: Player) -> bool:
    """The damage lands before the cure, so it must not be the last point."""
    return "zhi_guo" in minister.skills and king.hero.id == KING and king.hp > 1


def _can_cure_the_king(mind: Mind) -> bool:
    king = sight_of(mind.view, KING)
    if not (king and king.wounded and _is_cured_by(mind.me, king)):
        return False
    is_safe = not king.chained and not mind.me.marked("poison_drunk")
    return is_safe and mind.can_name(king, mind.spending)


def _strike_the_king(mind: Mind) -> Plan | None:
    return Plan(targets=[one for one in mind.others if one.hero.id == KING])


def _would_be_cured(mind: Mind) -> bool:
    return bool(mind.facts.get("source")) and _is_cured_by(mind.player("source"), mind.me)


@warns("zhi_guo", for_owner=True)
def the_king_need_not_be_spared(mind: Mind, target: Player) -> bool:
    return mind.face.family in _BARRAGES and _is_cured_by(mind.me, target)


class Assassin(IdentityStory):
    id = "assassin"
    sizes = (6,)
    parts = (
        Part(KING, LORD, ("overlord_bow", "jade_ruyi", "red_hare"), "fen_shu_keng_ru"),
        Part(MINISTER, LOYALIST, ("hualiu",), "zhi_guo"),
        Part(ASSASSIN, REBEL, (), "tu_qiong_bi_xian"),
        Part(GENERAL, REBEL, (), "tui_bi_san_she"),
        Part(BEAUTY, REBEL, ("renwang_shield",), "huan_sha"),
        Part("gou_jian", RENEGADE),
    )
    events = (DAGGER, BURNING)
    twists = (
        Twist((SLASH, "blood_slash", "duel"), _can_cure_the_king, _strike_the_king, for_cards=True),
        Twist(
            ("ask.dodge", "ask.duel", "ask.barrage", "jade_ruyi"), _would_be_cured, lambda _: None
        ),
    )

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), _name_no_killer)

    def slant(self, view: View, other: Player) -> float | None:
        """While Shang Yang lives to heal him, the king is far stronger than he looks."""
        king = sight_of(view, KING)
        if not (king and sight_of(view, MINISTER)) or king.hp <= 2:
            return None
        if view.role == REBEL:
            return {LOYALIST: -1.5, LORD: -1.0, RENEGADE: 0.1}.get(other.role)
        if view.role == RENEGADE:
            return {LOYALIST: -1.0, REBEL: 0.3, LORD: -0.3 if king.hp > 3 else 0.1}[other.role]
        return None

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        super().lay_out(table, scene, seats)
        if has_happened(table, BURNING):
            _cow_xi_shi(table)
            if king := player_of(table, KING):
                king.last_used["fen_shu_keng_ru"] = table.round
