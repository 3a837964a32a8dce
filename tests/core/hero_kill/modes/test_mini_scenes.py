"""The mini scenes (S1 to S10), and a position written as a scene."""

from itertools import islice

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.settings import read_values
from shaguan.core.engine.stage import Reading
from shaguan.core.files import BadFileError, Fields, parse_toml, shipped
from shaguan.core.hero_kill.scenes.reading import Reader
from shaguan.core.hero_kill.scenes.steps import read_steps
from shaguan.core.modes import all_modes
from shaguan.core.scenes.run import run_scene
from shaguan.core.scenes.staged import read_scene
from shaguan.core.scenes.writing import scene_text, text_of_game
from support.modes import HERO_KILL, MIXES, dealt, requests_of, set_up

MODE = HERO_KILL["scenes"]
DUEL = '[{role = "rebel", %s}, {role = "lord", %s}]'


def named(hero):
    return [Entrant(character=hero)]


@pytest.mark.parametrize("number", range(1, 22))
def test_bots_finish_each_scene_with_every_role_shown(number):
    table = dealt("scenes", number, scene=number)
    assert all(seat.role_shown for seat in table.seats) and table.seating[0] == 1
    assert table.values["scene"] == str(number) and table.values["players"] == len(table.seats)
    assert list(requests_of(table)) and table.outcome
    table.check()
    assert all(seat.hero.id for seat in table.seats)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("number", [19, 20])
def test_a_puzzles_solution_beats_the_bots_whatever_the_shuffle(number, seed):
    file = shipped(f"scenes/{number}.toml")
    table = dealt("scenes", seed, scene=number)
    mine = [step for step in read_steps(table, Fields(file, "")) if step.seat == 1]
    bots, driver = MODE.bots(table, {2: "normal", 3: "normal"}, seed), Driver(table)
    driver.start()
    while driver.open:
        for seat, request in list(driver.open.items()):
            reading = Reader(table, request).read(mine[0], None) if seat == 1 and mine else None
            if isinstance(reading, Reading):
                driver.answer(seat, reading.answer)
                del mine[0]
            else:
                driver.answer(seat, bots[seat].decide(request) if seat > 1 else request.default())
    assert not mine and table.outcome.winners == file["expect"]["winners"]
    assert run_scene(file).failures == []


def test_a_choice_leaves_out_the_other_seats_heroes_and_a_spare_replaces_the_second():
    offered = next(requests_of(dealt("scenes", scene=14, packs="all"))).items
    assert "mu_rong" in offered and not {"lian_po", "zhuge_liang"} & set(offered)
    mine = set_up(dealt("scenes", entrants=named("mu_rong"), scene=14)).seat(1)
    assert (mine.hero.id, mine.second.id, mine.max_hp) == ("mu_rong", "zhou_yu", 4)
    lord = set_up(dealt("scenes", entrants=named("yue_fei"), scene=17)).seat(1)
    assert (lord.second.id, lord.max_hp, lord.lord_skill) == ("liu_bowen", 5, "hu_zhu")
    with pytest.raises(RefusedError, match="hero_not_here"):
        MODE.vet(read_values(MODE.settings(), {"scene": 1}), named("yue_fei"))


def test_the_scene_settles_the_number_of_players():
    assert read_values(MODE.settings(), {"scene": 13})["players"] == 6
    with pytest.raises(RefusedError, match="option_fixed"):
        read_values(MODE.settings(), {"scene": 13, "players": 8})


@pytest.mark.parametrize(
    ("limit", "ends", "winners"),
    [
        ('one_turn = "loyalist"', [], []),
        ('one_turn = "loyalist"', [1], [3]),
        ('one_round = "rebel"', [1, 2], []),
        ('one_round = "rebel"', [1, 2, 3], [1, 2]),
    ],
)
def test_a_time_limit_gives_the_game_to_its_side(limit, ends, winners):
    scene = parse_toml(limit + '\nseat = [{role = "rebel"}, {role = "rebel"}, {role = "lord"}]')
    scene["step"] = [{"seat": seat, "do": "end"} for seat in ends]
    assert run_scene(scene).state["winners"] == winners


def test_a_round_runs_out_though_its_first_seat_has_died():
    scene = parse_toml("""
        one_round = "lord"
        seat = [{role = "rebel", hp = 1}, {role = "rebel"}, {role = "lord", hand = ["slash"]}]
        step = [
          {seat = 1, do = "end"}, {seat = 2, do = "end"},
          {seat = 3, card = "slash", targets = [1]}, {seat = 3, do = "end"},
        ]""")
    state = run_scene(scene).state
    assert not state["seats"][0]["alive"] and state["winners"] == [3]


def test_with_no_lord_the_last_side_alive_wins_and_bots_play_for_it():
    mode = read_scene("""
        shuffle_seats = true
        seat = [{role = "rebel"}, {role = "renegade"}, {role = "loyalist"}, {role = "renegade"}]
        """)
    table = mode.deal({}, [Entrant()] * 4, 1)
    assert [seat.number for seat in table.ring] != [1, 2, 3, 4]
    assert table.snapshot(1)["goal"].key == "scenes.last_side" and list(requests_of(table))
    assert table.outcome.winners == [seat.number for seat in table.order]


@pytest.mark.parametrize(
    ("head", "first", "why"),
    [
        ("", 'hero = "nobody"', "bad.name"),
        ("", 'hero = "choose", hp = 0', "bad.range"),
        ("", 'hero = "choose", hp_bonus = -3', "bad.range"),
        ("", 'equipment = ["tiger_tally", "reed_spear"]', "bad.slot_taken"),
        ("", 'hero = "choose", spare = "yue_fei"', "bad.missing"),
        ("", "deal = 61", "bad.too_many_cards"),
        ("", "alive = false", "bad.dead_turn"),
        ("turn = 2", "alive = false", "bad.few_living"),
        ('one_turn = "lord"\none_round = "lord"', "hp = 1", "bad.two_limits"),
        ('one_turn = "renegade"', "hp = 1", "bad.no_such_side"),
        ('mode = "campaign"', "hp = 1", "bad.needs_career"),
        ("player = 3", "hp = 1", "bad.range"),
        ("ring = [1, 1]", "hp = 1", "bad.ring"),
        ('mode = "scenes"\noptions.packs = []', 'hero = "choose"', "bad.few_to_choose"),
        ("#" * 17_000, "hp = 1", "bad.scene_too_large"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_scene_is_refused_with_the_reason(head, first, why):
    with pytest.raises(BadFileError) as refusal:
        read_scene(f"{head}\nseat = " + DUEL % (first, "hp = 1"))
    assert refusal.value.why.key == why


def test_no_file_passes_for_a_built_in_scene():
    mode = read_scene('mode = "scenes"\noptions.scene = 3\nseat = ' + DUEL % ("hp = 1", "hp = 1"))
    assert mode.deal({}, [Entrant()] * 2, 1).values["scene"] == "custom"


def picture(table):
    """All that the living hold and are, and the piles."""
    fields = ("role", "hero", "second", "veiled", "hp", "max_hp", "marks", "used", "last_used")
    saved = table.checkpoint()
    seats = [
        [
            *(seat[name] for name in fields),
            sorted(seat["skills"]),
            seat["hand"],
            len(seat["delayed"]),
        ]
        for seat in saved["seats"]
        if seat["alive"]
    ]
    return [saved[name] for name in ("pile", "discard", "ring", "current", "round")], seats


@pytest.mark.parametrize("mix", ["identity", "dual+hidden", "ranked_3v3", "triangle", "zombie"])
def test_a_position_written_as_a_scene_is_laid_out_as_it_was(mix):
    table, rules = dealt(mix, 2), HERO_KILL[MIXES[mix][0]]
    with pytest.raises(RefusedError, match="not_at_rest"):
        scene_text(rules, table.checkpoint())
    resting = (request for request in requests_of(table) if request.at_rest)
    for request in islice(resting, 0, 61, 20):
        mode = read_scene(scene_text(rules, table.checkpoint(), request.seat))
        twin = mode.deal({}, [Entrant()] * len(table.seats), 1)
        assert picture(twin) == picture(table) and twin.seating[0] == request.seat
    assert list(requests_of(twin)) and twin.outcome


def test_a_position_of_mafia_keeps_its_roles_and_options():
    mafia = all_modes()["mafia"]
    game = mafia.deal(read_values(mafia.settings(), {"doctor": True}), [Entrant()] * 8, 1)
    twin = read_scene(text_of_game(mafia, game, 3)).deal({}, [Entrant()] * 8, 1)
    assert (twin.roles, twin.values["doctor"], twin.seating[0]) == (game.roles, True, 3)
