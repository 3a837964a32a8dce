from collections import Counter
from dataclasses import replace

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.view import View
from shaguan.core.sim.play import Plan, play_out
from shaguan.core.sim.run import Totals, play_games
from support.tables import LIBRARY, MODE, deal, events, lord, play, rebel, stage, start, step


def simulate(games, *levels, check=False, cast=(), **options):
    plan = Plan("identity", read_values(MODE.settings(), options), levels, 1, check, cast)
    totals = Totals(plan)
    for record in play_games(plan, games):
        assert not record.error, f"seed {record.seed}: {record.error}"
        totals.add(record)
    return totals.report()


@pytest.mark.parametrize("players", range(2, 11))
@pytest.mark.parametrize("levels", [("normal",), ("random",), ("normal", "random")], ids="-".join)
def test_games_end_by_the_rules_with_every_invariant_kept(players, levels):
    report = simulate(20, *levels, check=True, players=players)
    assert (report["finished"], report["capped"]) == (20, 0)


def test_normal_bots_put_every_standard_skill_and_every_card_to_use():
    # Left to choose, bots would pass over the weakest heroes.
    heroes = [one.id for one in LIBRARY.heroes.values() if one.offered and one.pack == "standard"]
    casts = [tuple(heroes[at : at + 8]) for at in range(0, len(heroes), 8)]
    reports = [simulate(60, "normal", cast=one, packs="standard", decks="all") for one in casts]
    report = {key: {one for each in reports for one in each[key]} for key in ("skills", "cards")}
    assert report["skills"] == {s.id for s in LIBRARY.skills.values() if s.pack == "standard"}
    # A card that only ever stands for others is counted as those.
    dealt = {card.id for deck in LIBRARY.decks.values() for card in deck}
    assert report["cards"] == {one for one in dealt if not LIBRARY.kinds[one].rule.conversion}


@pytest.mark.parametrize("pack", [pack for pack in LIBRARY.packs if pack != "standard"])
def test_normal_bots_use_nearly_every_skill_of_a_pack_in_a_few_games(pack):
    """The soak benchmark plays enough games for the rarest."""
    heroes = sum(hero.offered and hero.pack == pack for hero in LIBRARY.heroes.values())
    report = simulate(30, "normal", check=True, packs=pack, decks="all", players=min(heroes, 8))
    skills = {skill.id for skill in LIBRARY.skills.values() if skill.pack == pack}
    assert len(skills - set(report["skills"])) <= 2
    assert report["capped"] == 0


def test_normal_bots_beat_random_ones():
    assert simulate(60, "normal", "random")["level_wins"]["normal"] >= 50


def test_nobody_on_the_lords_side_chooses_to_attack_the_lord():
    attacks = Counter()
    for seed in range(60):
        table = deal(seed)
        bots, driver = MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed), start(table)
        while driver.open:
            for seat, request in list(driver.open.items()):
                answer = bots[seat].decide(request)
                option = request.option(answer.option) if request.form == "play" else None
                if 1 in answer.seats and hasattr(option, "face"):
                    card = option.face(answer.items, answer.choice).id
                    attacks[table.seat(seat).role] += card in ("slash", "duel", "prison")
                driver.answer(seat, answer)
    assert attacks["loyalist"] == 0
    assert attacks["rebel"] > 100


def five_seats(**hands):
    roles = ["lord", "rebel", "loyalist", "rebel", "renegade"]
    return [{"role": role, "hand": hands.get(f"s{n}", [])} for n, role in enumerate(roles, 1)]


def attitudes(table, seat):
    return RoleBeliefs(View(table, seat), Evidence(View(table, SPECTATOR))).attitudes()


def test_attacking_the_lord_makes_a_foe_of_the_loyal_and_a_friend_of_rebels():
    table = play(five_seats(s2=["slash"]), [step(2, card="slash", targets=[1])], turn=2)
    loyal, rebellious = attitudes(table, 3), attitudes(table, 4)
    assert loyal[2] < loyal[4] == pytest.approx(loyal[5])
    assert loyal[4] < 0
    assert rebellious[2] > 0 > rebellious[3]


def test_saving_the_lord_makes_a_friend_of_the_lord():
    seats = five_seats(s2=["slash"], s3=["medicine"])
    seats[0]["hp"] = 1
    table = play(seats, [step(2, card="slash", targets=[1]), step(3, card="medicine")], turn=2)
    liking = attitudes(table, 1)
    assert liking[3] > 0.25 > 0 > liking[4] > liking[2]


def test_a_bot_frees_its_lord_from_prison_instead_of_robbing_him():
    seats = [
        lord(hand=["dodge"], equipment=["jade_ruyi"], delayed=["prison"]),
        {"role": "loyalist", "hand": ["dismantle"]},
        rebel(hand=["dodge"]),
    ]
    table = stage(seats, turn=2).game
    bots, driver = MODE.bots(table, dict.fromkeys([1, 2, 3], "normal"), 0), start(table)
    while table.current.number == 2:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, bots[seat].decide(request))
    assert [card.id for card in table.discard[:2]] == ["prison", "dismantle"]


def test_a_bot_can_play_heroes_that_give_it_no_advice():
    mode = Identity(replace(LIBRARY, advice={}))
    used = Counter()
    for seed in range(25):
        table = deal(seed, mode=mode, packs="standard")
        play_out(Driver(table), mode.bots(table, dict.fromkeys(table.seating, "normal"), seed))
        assert table.outcome
        used.update(table.skill_tally)
    assert {"yu_ren", "liao_shang", "gong_xin", "fu_chou", "man_wu"} <= set(used)


def loyalist(*skills, **fields):
    return {"role": "loyalist", "skills": list(skills), **fields}


def renegade(*skills, **fields):
    return {"role": "renegade", "skills": list(skills), **fields}


def bots_turn(seats, turn=1, prepare=None, **scene):
    """Normal bots play out one turn. Returns its table."""
    table = stage(seats, turn=turn, **scene).game
    if prepare:
        prepare(table)
    levels = {seat.number: "normal" for seat in table.seats}
    bots, driver = MODE.bots(table, levels, 0), start(table)
    while driver.open and table.current.number == turn:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, bots[seat].decide(request))
    return table


def deeds(table, seat):
    """The cards and skills that the seat put forward, up to the next turn."""
    done = []
    for event in events(table):
        if isinstance(event, told.TurnBegan) and event.seat == table.current.number != seat:
            break
        if getattr(event, "seat", 0) == seat and isinstance(event, DEEDS):
            done.append(event.skill if isinstance(event, told.Invoked) else event.card)
    return done


DEEDS = (told.Used, told.Played, told.Equipped, told.Countered, told.Supplied, told.Invoked)
WEAK_REBELS = [rebel(hp=1) for _ in range(5)]

# What is not to be done: the seats, whose turn it is, and the seat and deed in question.
BLUNDERS = {
    "a loyalist's volley at a dying lord": (
        [lord(hp=1), loyalist(hand=["arrow_volley"]), *WEAK_REBELS],
        *(2, 2, "arrow_volley"),
    ),
    "a renegade's beacon at a dying lord": (
        [lord(hp=1), renegade(hand=["beacon_fire"]), *WEAK_REBELS],
        *(2, 2, "beacon_fire"),
    ),
    "a rebel heals the lord": (
        [lord(hp=1), rebel(hp=2, hand=["recuperate"]), rebel(hp=1), rebel(hp=1)],
        *(2, 2, "recuperate"),
    ),
    "a call for a Slash from its own target": (
        [lord(hero="liu_bang"), rebel(hero="yue_fei", hand=["dodge"])],
        *(1, 1, "ji_jiang"),
    ),
    "a call for a Dodge from a known foe": (
        [lord(hero="yue_fei"), rebel(hero="li_kui", hand=["slash", "dodge"])],
        *(2, 1, "hu_zhu"),
    ),
    "a Medicine played as a Slash": (
        [lord(hand=["beacon_fire"]), rebel("ao_jian", hand=["medicine H3"])],
        *(1, 2, "slash"),
    ),
    "one Dodge by a skill where two are needed": (
        [lord("ba_wang", hand=["slash"]), rebel("wu_mu", hand=["slash"])],
        *(1, 2, "dodge"),
    ),
    "a Nullify where a Dodge would do": (
        [lord(hand=["arrow_volley"]), rebel(hand=["nullify", "dodge"])],
        *(1, 2, "nullify"),
    ),
    "a weapon worn only to be replaced": (
        [lord(hand=["fish_gut_sword", "overlord_bow"]), rebel()],
        *(1, 1, "fish_gut_sword"),
    ),
    "a friend's weapon borrowed": (
        [
            lord(hand=["dodge"] * 3, equipment=["overlord_bow"]),
            loyalist(hand=["borrowed_blade"]),
            rebel(),
        ],
        *(2, 2, "borrowed_blade"),
    ),
    "the lord's last Medicine given away": (
        [
            lord(hp=1, hand=["medicine"]),
            loyalist(hp=3, delayed=["bomb"]),
            *[loyalist()] * 3,
            rebel(),
        ],
        *(2, 1, "medicine"),
    ),
    "a man's Duel on Wu Zetian": ([lord(hand=["duel"]), rebel("nv_quan")], 1, 1, "duel"),
    "a Duel on Xiang Yu": (
        [lord(hand=["duel"]), rebel("ba_wang", hand=["slash"] * 2)],
        *(1, 1, "duel"),
    ),
    "a volley that only feeds Murong": (
        [lord(hand=["arrow_volley"]), rebel("die_hun")],
        *(1, 1, "arrow_volley"),
    ),
    "a Slash that Li Kui would kill for": (
        [lord(hp=1, hand=["slash"]), rebel("fu_chou")],
        *(1, 1, "slash"),
    ),
    "Mulan's horse dismantled": (
        [lord(hand=["dismantle"]), rebel("mi_li", equipment=["attack_horse"])],
        *(1, 1, "dismantle"),
    ),
    "Gou Jian's hoard lost for one Slash": (
        [lord("yin_ren", hand=["slash"] + ["dodge"] * 8), rebel()],
        *(1, 1, "slash"),
    ),
}


@pytest.mark.parametrize("blunder", BLUNDERS)
def test_a_bot_does_not_blunder(blunder):
    seats, turn, seat, deed = BLUNDERS[blunder]
    phase = "judgement" if seats[turn - 1].get("delayed") else "play"
    assert deed not in deeds(bots_turn(seats, turn, phase=phase, pile=["slash S5"]), seat)


def test_a_lord_still_calls_on_a_minister_who_may_be_loyal():
    seats = [lord(hero="liu_bang"), rebel(hp=2), loyalist(hero="han_xin", hand=["slash"])]
    assert deeds(bots_turn(seats), 1)[:2] == ["ji_jiang", "slash"]


def test_a_bot_gives_up_the_tally_for_a_weapon_that_reaches():
    hand = ["slash", "slash", "reed_spear"]
    seats = [lord(hand=hand, equipment=["tiger_tally"]), rebel(equipment=["defence_horse"])]
    assert deeds(bots_turn(seats), 1) == ["reed_spear", "slash"]


def test_a_bot_borrows_the_blade_of_a_foe_with_no_hand():
    seats = [lord(hand=["borrowed_blade"]), rebel(equipment=["overlord_bow"])]
    assert deeds(bots_turn(seats), 1) == ["borrowed_blade", "overlord_bow"]


@pytest.mark.parametrize(("judged", "drinks"), [("dodge H2", True), ("dodge D2", False)])
def test_wu_song_does_not_drink_in_prison(judged, drinks):
    seats = [lord("zui_jiu", hand=["slash"], delayed=["prison"]), rebel()]
    table = bots_turn(seats, phase="judgement", pile=[judged])
    assert ("zui_jiu" in deeds(table, 1)) == drinks


@pytest.mark.parametrize(("reshuffles", "lit"), [(1, []), (2, ["bomb"])])
def test_a_bomb_breaks_a_stalemate(reshuffles, lit):
    seats = [lord(hand=["bomb"]), rebel()]
    table = bots_turn(seats, prepare=lambda table: table.tell(told.Reshuffled(reshuffles, 6)))
    assert deeds(table, 1) == lit


def test_a_renegade_turns_on_the_rebels_as_the_lord_weakens():
    table = stage([lord(), renegade(), loyalist(), rebel()]).game
    beliefs = RoleBeliefs(View(table, 2), Evidence(View(table, SPECTATOR)))
    before = beliefs.attitudes()[1]
    table.seat(1).hp = 2
    assert 0 < before < 1 < beliefs.attitudes()[1]


def test_a_duel_forced_on_a_seat_says_nothing_of_its_side():
    seats = five_seats(s2=["dodge"])
    seats[1]["hero"] = "chen_yuanyuan"
    table = play(seats, [step(2, skill="hong_yan", cards=["dodge"], targets=[1, 3])], turn=2)
    liking = attitudes(table, 1)
    assert liking[2] < liking[3] == pytest.approx(liking[4])


def test_keeping_the_lord_in_prison_is_no_kindness():
    seats = five_seats(s2=["prison", "nullify"], s3=["dismantle"], s4=["nullify"])
    steps = [
        step(2, card="prison", targets=[1]),
        step(2, do="end"),
        step(3, card="dismantle", targets=[1]),
        step(4, card="nullify"),
    ]
    liking = attitudes(play(seats, steps, turn=2), 1)
    assert liking[4] <= liking[5]


def test_evidence_is_the_same_however_late_it_is_read():
    """When it is read depends on the bots' hands, which must not show through it."""
    table = deal(3)
    eager, late = Evidence(View(table, SPECTATOR)), Evidence(View(table, SPECTATOR))
    table.on_event = lambda event: eager.catch_up()
    bots, driver = MODE.bots(table, dict.fromkeys(table.seating, "normal"), 3), start(table)
    while len(table.order) > 6:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, bots[seat].decide(request))
    late.catch_up()
    assert any(map(any, eager.ledger.kindness))
    assert late.ledger.kindness == eager.ledger.kindness
    assert [late.odds(seat) for seat in table.seating] == list(map(eager.odds, table.seating))
    assert any(max(late.odds(seat)) < 1 for seat in table.seating)


@pytest.mark.parametrize(("reshuffles", "deed"), [(1, "liao_shang"), (2, "slash")])
def test_bian_que_stops_healing_with_his_slashes_in_a_stalemate(reshuffles, deed):
    seats = [lord("liao_shang", hp=3, hand=["slash"]), rebel()]
    table = bots_turn(seats, prepare=lambda table: table.tell(told.Reshuffled(reshuffles, 6)))
    assert deeds(table, 1) == [deed]
