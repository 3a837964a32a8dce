"""Couples: four marriages against each other, and Pan An, who weds the widows."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    LORD,
    LOYALIST,
    RENEGADE,
    Death,
    Mind,
    Phrase,
    Plan,
    Player,
    Purpose,
    Seat,
    SeatTest,
    Setting,
    Table,
    Targets,
    Values,
    allowed_bonus_hp,
    answers,
    discard,
    draw,
    end_game,
    phrase,
    pick,
    refuse,
)
from shaguan.core.hero_kill.mode_kit import (
    JUST_DIED,
    Entrant,
    Fields,
    Label,
    Part,
    Rule,
    Story,
    View,
    bad,
    label,
    rule,
    tell_story,
)

SUITOR = "pan_an"
WIVES = {
    "zhu_yuanzhang": "zhao_feiyan",
    "song_jiang": "li_shishi",
    "li_shimin": "wu_zetian",
    "ren_huanzhi": "mu_rong",
    "liu_bang": "lv_zhi",
    "han_xin": "xi_shi",
    "xiang_yu": "yu_ji",
    "li_zicheng": "chen_yuanyuan",
    "zhao_kuangyin": "bao_si",
}
"""By husband, after whom a couple is named."""
_HUSBANDS = {wife: husband for husband, wife in WIVES.items()}
_RANDOM = "random"
_COUPLES, _BOUNTY = 4, 3
_INKS = ("rebel", "red", "person", "skill")


class _Couples(Setting):
    """The couples that are sure to play, with `random` while the lot has more to add."""

    def read(self, raw: Any) -> Any:
        named = [one for one in super().read(raw) if one != _RANDOM]
        if len(named) > _COUPLES:
            raise refuse("bad.many_couples", most=_COUPLES)
        return named + [_RANDOM] * (len(named) < _COUPLES)


def _couples_wanted(values: Values, heroes: Sequence[str]) -> list[str]:
    named = (_HUSBANDS.get(hero, hero) for hero in (*values["couples"], *heroes))
    return [husband for husband in dict.fromkeys(named) if husband in WIVES]


def _spouses(table: Table) -> list[int]:
    """By seat, with 0 for none. Marks would not do: the dead stay married."""
    if "spouses" in table.notes:
        return list(table.notes["spouses"])
    seats = {seat.hero.id: seat.number for seat in table.seats}
    partners = WIVES | _HUSBANDS
    return [seats.get(partners.get(seat.hero.id, "?"), 0) for seat in table.seats]


def spouse(seat: Seat) -> Seat | None:
    number = _spouses(seat.table)[seat.number - 1]
    return seat.table.seat(number) if number else None


def _wed(seat: Seat, other: Seat | None) -> None:
    """Whoever either was married to is left with no spouse."""
    table, pair = seat.table, (seat.number, other.number if other else 0)
    spouses = [0 if number in pair else number for number in _spouses(table)]
    for one, partner in (pair, pair[::-1]):
        if one:
            spouses[one - 1] = partner
    table.notes["spouses"] = spouses


def _suitor(table: Table) -> Seat | None:
    return next((seat for seat in table.seats if seat.hero.id == SUITOR), None)


def _first_husband(wife: Seat) -> Seat | None:
    husband = _HUSBANDS.get(wife.hero.id)
    return next((seat for seat in wife.table.seats if seat.hero.id == husband), None)


def _has_a_living_spouse(seat: Seat) -> bool:
    partner = spouse(seat)
    return partner is not None and partner.alive


def _is_widow(seat: Seat) -> bool:
    partner = spouse(seat)
    return seat.alive and seat.female and partner is not None and not partner.alive


def _marry(suitor: Seat, widow: Seat) -> None:
    _wed(suitor, widow)
    widow.role = LOYALIST
    tell_story(suitor.table, "wedding", hero=widow.hero.id, wording=widow.number)


_A_WIDOW = SeatTest(lambda me, seat: _is_widow(seat), phrase("why.not_a_widow"))


@rule(JUST_DIED)
async def _settle_marriages(seat: Seat, death: Death) -> None:
    table, partner, suitor = seat.table, spouse(seat), _suitor(seat.table)
    if partner is None:
        return
    if death.killer is partner:
        table.notes.setdefault("betrayed", []).append(seat.number)
    if seat is suitor:
        _wed(partner, _first_husband(partner))
        partner.role = RENEGADE
        if partner.alive:
            tell_story(table, "mourning", hero=partner.hero.id)
    elif partner is suitor:
        prompt, widows = phrase("ask.remarry"), Targets(1, _A_WIDOW)
        if chosen := await pick(partner, prompt, targets=widows, purpose=Purpose.HELP):
            _marry(partner, chosen.target)
    elif suitor and suitor.alive and not _has_a_living_spouse(suitor) and _is_widow(partner):
        _marry(suitor, partner)


@answers("ask.remarry")
def wed_the_one_best_able_to_fight(mind: Mind) -> Plan | None:
    ranked = sorted(mind.others, key=lambda one: -2 * one.hp - one.hand_size - len(one.worn))
    return Plan(targets=[widow]) if (widow := mind.first(ranked)) else None


def _living_spouse(view: View, player: Player) -> Player | None:
    number = view.known["spouses"][player.number - 1]
    return view.players[number - 1] if number and view.players[number - 1].alive else None


def _free_suitor(view: View) -> Player | None:
    suitor = next((one for one in view.living if one.hero.id == SUITOR), None)
    return suitor if suitor and not _living_spouse(view, suitor) else None


class Couples(Story):
    id = "couples"
    all_roles = (LORD, LOYALIST, RENEGADE)
    sizes = (1 + 2 * _COUPLES,)
    parts = (Part(SUITOR, LORD), *(Part(one, RENEGADE) for pair in WIVES.items() for one in pair))

    def options(self) -> Sequence[Setting]:
        return (_Couples("couples", [_RANDOM], (*WIVES, _RANDOM), several=True),)

    def hero_pool(self, values: Values) -> list[str]:
        husbands = WIVES if _RANDOM in values["couples"] else values["couples"]
        return [SUITOR, *(hero for husband in husbands for hero in (husband, WIVES[husband]))]

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        super().vet(values, entrants)
        if len(_couples_wanted(values, [one.character for one in entrants])) > _COUPLES:
            raise refuse("bad.many_couples", most=_COUPLES)

    def parts_dealt(self, table: Table, wishes: Sequence[str]) -> Sequence[Part]:
        husbands = _couples_wanted(table.values, wishes)
        rest = [one for one in WIVES if one not in husbands]
        husbands += table.rng.sample(rest, _COUPLES - len(husbands))
        heroes = {SUITOR, *husbands, *(WIVES[one] for one in husbands)}
        return [part for part in self.parts if part.hero in heroes]

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), _settle_marriages)

    def leads(self, seat: Seat) -> bool:
        return seat.role == LORD

    def invest(self, seat: Seat) -> int:
        return super().invest(seat) + allowed_bonus_hp(seat, self.leads(seat))

    async def reward(self, killer: Seat, victim: Seat) -> None:
        is_betrayal = victim.number in killer.table.notes.get("betrayed", ())
        await (discard(killer, killer.cards) if is_betrayal else draw(killer, _BOUNTY))

    def check_victory(self, table: Table) -> None:
        if not table.order:
            end_game(table, (), "nobody")
        first = table.order[0]
        household = {first, spouse(first) or first}
        if household.issuperset(table.order):
            end_game(table, household, "couple" if len(household) > 1 else "survivor")

    def teammates(self, seat: Seat) -> Collection[Seat]:
        return [partner] if (partner := spouse(seat)) else ()

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        return {"spouses": _spouses(table)}

    def regard(self, view: View, other: Player) -> float:
        me, partner = view.players[view.viewer - 1], _living_spouse(view, other)
        if partner is me:
            return 1.0
        if _free_suitor(view):
            # The next husband to die gives Pan An a wife, which only he can want.
            is_husband = other.male and partner is not None
            return -1.3 if is_husband == (me.hero.id == SUITOR) else -0.9
        is_widow = me.female and not _living_spouse(view, me)
        if is_widow and partner and SUITOR in (other.hero.id, partner.hero.id):
            # Her way back is to take the place of his wife.
            return -1.3 if other.female else 0.1
        return -1.0 if partner else -0.8

    def is_vital(self, view: View, player: Player) -> bool:
        me = view.players[view.viewer - 1]
        would_lose_her = me.hero.id == SUITOR or (me.male and _free_suitor(view) is not None)
        return player is me and (would_lose_her or not _living_spouse(view, me))

    def scene_role(self, number: int, seats: int) -> str:
        return RENEGADE

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        """Pan An's wife is the loyalist who lives, or else the last of the dead ones."""
        wives = sorted((one for one in table.seats if one.role == LOYALIST), key=lambda x: x.alive)
        if sum(wife.alive for wife in wives) > 1:
            raise bad("seat", "bad.two_wives")
        if suitor := _suitor(table):
            suitor.role = LORD
            for wife in wives:
                _wed(suitor, wife)

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"spouse": _spouses(seat.table)[seat.number - 1]}

    def goal(self, seat: Seat) -> Phrase:
        partner = spouse(seat)
        if partner and partner.alive:
            return phrase("couples.goal", hero=partner.hero.id)
        return phrase("couples.goal_free" if seat.hero.id == SUITOR else "couples.goal_alone")

    def title(self, seat: Seat, viewer: int) -> Label | None:
        """The spouse's seat, in a colour that the two share."""
        table, partner = seat.table, spouse(seat)
        if partner is None:
            return label("couples.single", LORD if self.leads(seat) else "soft")
        husband = partner if seat.female else seat
        husbands = [one for one in table.seats if one.hero.id in WIVES]
        ink = _INKS[husbands.index(husband) % _COUPLES] if husband in husbands else LORD
        key = "couples.married" if partner.alive else "couples.bereaved"
        return label(key, ink, spouse=partner.number)

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        suitor = _suitor(table)
        if suitor is None or not suitor.alive:
            return [label("couples.suitor_dead", "soft")] if suitor else ()
        wife = spouse(suitor)
        return [label("couples.suitor", LORD, hero=wife.hero.id if wife and wife.alive else "")]
