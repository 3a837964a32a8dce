"""The scene runner: how steps answer requests, and what it says about faulty files."""

import codecs
import json

import pytest
from click.testing import CliRunner

from shaguan.core.files import MAX_BYTES, BadFileError, parse_toml, read_toml
from shaguan.core.hero_kill.kit import always, draw
from shaguan.core.hero_kill.timing import GAME_STARTS
from shaguan.core.scenes.run import run_scene
from shaguan.tui.cli.scene import command
from shaguan.tui.words import LANGUAGES, Words, plain
from support.tables import lord, mode_with, rebel, step

SLASH = step(1, card="slash", targets=[2])
TEXT = """\
title = "狭路相逢"
[[seat]]
hero = "xiang_yu"
role = "lord"
hand = ["slash S7"]
[[seat]]
role = "rebel"
[[step]]
seat = 1
card = "slash"
targets = [2]
[expect]
seat.2.hp = 3
"""


def say(why, language="en"):
    return plain(Words(language).phrase(why))


def run(seats, *steps, **scene):
    return run_scene({"seat": seats, "step": list(steps), **scene})


def state(seats, *steps, **scene):
    result = run(seats, *steps, **scene)
    assert [say(why) for why in result.failures] == []
    return result.state


def each(state, key):
    return [seat[key] for seat in state["seats"]]


def failure(seats, *steps, **scene):
    (why,) = run(seats, *steps, **scene).failures
    return say(why)


def fault(read):
    with pytest.raises(BadFileError) as raised:
        read()
    assert all(say(raised.value.why, language) for language in LANGUAGES)
    return raised.value.place, say(raised.value.why)


@pytest.fixture
def file(tmp_path):
    def write(content, name="scene.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


# The position


def test_what_a_scene_leaves_out():
    found = state([{"role": "lord"}, {"role": "rebel", "hero": "bian_que"}, *[rebel()] * 3])
    assert (found["turn"], found["phase"], found["over"], found["winners"]) == (
        1,
        "play",
        False,
        [],
    )
    assert each(found, "hp") == each(found, "max_hp") == [4, 3, 4, 4, 4]
    assert (each(found, "hand"), found["seats"][0]["skills"]) == ([[]] * 5, [])


def test_given_cards_are_extra_and_the_shuffled_deck_lies_below():
    seats = [lord(hand=["bomb D7"], deal=3), rebel()]
    bare, found = state([lord(), rebel()]), state(seats, pile=["slash HA", "duel D2"])
    assert found["pile"] == ["slash HA", "duel D2", *bare["pile"][3:]]
    assert found["seats"][0]["hand"] == ["bomb D7", *bare["pile"][:3]]
    assert state([lord(), rebel()], seed=1)["pile"] != bare["pile"]


@pytest.mark.parametrize(("scene", "cards"), [({}, 0), ({"game_start": True}, 1)])
def test_the_game_starts_only_if_the_scene_says_so(scene, cards):
    @always(GAME_STARTS)
    async def greet(me, moment):
        await draw(me)

    modes = {"identity": mode_with(greet=greet)}
    result = run_scene({"seat": [lord("greet"), rebel()], **scene}, modes)
    assert each(result.state, "hand_size") == [cards, 0]


# Steps


def test_suit_and_rank_choose_between_cards_of_one_kind():
    found = state([lord(hand=["slash S7", "slash H10"]), rebel()], {**SLASH, "card": "slash H10"})
    assert found["discard"] == ["slash H10"]


def test_a_step_waits_while_other_requests_get_their_defaults():
    seats = [lord(hand=["slash"]), rebel(hp=1, hand=["dodge", "medicine"]), rebel()]
    found = state(seats, SLASH, step(2, card="medicine"))
    assert (each(found, "hp")[1], len(each(found, "hand")[1])) == (1, 1)


def test_a_pass_declines_one_request_and_skips_those_that_can_only_be_declined():
    seats = [lord(hand=["slash"]), rebel(hp=1, hand=["medicine"]), rebel(hand=["medicine"])]
    found = state(seats, SLASH, step(2, do="pass"), step(3, card="medicine"))
    assert (each(found, "hp"), each(found, "hand_size")) == ([4, 1, 4], [0, 1, 0])


def test_one_pass_closes_a_nullify_window():
    seats = [lord(hand=["beacon_fire"]), rebel(hand=["nullify"]), rebel(hand=["nullify"])]
    found = state(seats, step(1, card="beacon_fire"), step(2, do="pass"), step(3, card="nullify"))
    assert each(found, "hp") == [4, 3, 4]


def test_a_nullify_window_takes_one_step_in_written_order():
    seats = [lord(hand=["duel", "nullify"]), rebel(), rebel(hand=["nullify"])]
    steps = [step(1, card="duel", targets=[2]), step(3, card="nullify"), step(1, card="nullify")]
    found = state(seats, *steps)
    assert (each(found, "hp"), each(found, "hand_size")) == ([4, 3, 4], [0, 0, 0])


def test_seats_asked_at_once_answer_in_written_order():
    seats = [lord("xia_dan", hand=["slash S2", "dodge DK"]), rebel(hand=["duel S3", "duel S9"])]
    picks = [step(2, do="pick", cards=["duel S9"]), step(1, do="pick", cards=["dodge"])]
    found = state(seats, step(1, skill="xia_dan", targets=[2]), *picks)
    assert sorted(found["discard"]) == ["dodge DK", "duel S9"]


def test_a_pick_may_name_a_hidden_card():
    seats = [lord(hand=["snatch"]), rebel(hand=["duel D9"], deal=9)]
    steps = [step(1, card="snatch", targets=[2]), step(1, do="pick", cards=["duel D9"])]
    assert each(state(seats, *steps), "hand")[0] == ["duel D9"]


@pytest.mark.parametrize(("choice", "hp"), [(1, 4), (2, 3)])
def test_a_choice_is_an_options_place_in_the_text(choice, hp):
    seats = [lord(hand=["slash", "dodge", "duel"]), rebel("fu_chou")]
    steps = [SLASH, step(2, skill="fu_chou"), step(1, do="pick", choice=choice)]
    assert each(state(seats, *steps, pile=["slash S7"]), "hp")[0] == hp


@pytest.mark.parametrize(("choice", "hp"), [("D", 4), ("d", 4), ("S", 3)])
def test_a_choice_is_a_suit_letter(choice, hp):
    steps = [step(1, skill="gong_xin", targets=[2]), step(2, do="pick", choice=choice)]
    assert each(state([lord("gong_xin", hand=["dodge D2"]), rebel()], *steps), "hp")[1] == hp


def test_top_and_bottom_order_a_pile():
    order = step(1, do="pick", top=["slash S4", "slash S2"], bottom=["slash S3"])
    found = state(
        [lord("zhan_bu"), rebel(), rebel()],
        *(step(1, skill="zhan_bu"), order),
        phase="start",
        pile=["slash S2", "slash S3", "slash S4"],
    )
    assert (each(found, "hand")[0], found["pile"][-1]) == (["slash S4", "slash S2"], "slash S3")


def test_as_names_what_a_card_becomes():
    seats = [lord("wu_mu", hand=["dodge"]), rebel()]
    made = step(1, skill="wu_mu", cards=["dodge"], targets=[2])
    found = state(seats, {**made, "as": "duel", "refused": True}, {**made, "as": "slash"})
    assert each(found, "hp") == [4, 3]


def test_the_run_stops_at_the_first_play_request_after_the_last_step():
    found = state([lord(), rebel()], step(1, do="end"))
    assert (found["turn"], found["phase"], each(found, "hand_size")) == (2, "play", [0, 2])


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([{**SLASH, "targets": [3]}], ["step 1", "not legal", "range"]),
        ([SLASH, SLASH], ["step 2", "not legal"]),
        ([step(1, card="duel", targets=[2])], ["step 1", "duel"]),
        ([step(1, do="pass")], ["step 1", "not legal"]),
        ([step(1, skill="yu_ren", cards=["slash"])], ["step 1", "not legal"]),
        ([step(2, card="slash", targets=[1])], ["step 1", "seat 2", "seat 1"]),
        ([SLASH, step(2, do="pass")], ["step 2", "seat 2"]),
        ([{**SLASH, "refused": True}], ["step 1", "should be refused"]),
    ],
)
def test_a_step_that_cannot_answer_the_play_request_fails_and_says_why(steps, words):
    said = failure([lord(hand=["slash"] * 2), rebel(hand=["slash"]), rebel(), rebel()], *steps)
    assert [word for word in words if word not in said] == []


def test_a_legal_response_marked_refused_fails():
    seats = [lord(hand=["slash"]), rebel(hand=["dodge"])]
    assert "should be refused" in failure(seats, SLASH, step(2, card="dodge", refused=True))


def test_a_step_left_at_the_end_of_the_game_fails():
    said = failure([lord(hand=["slash"]), rebel(hp=1)], SLASH, step(1, do="end"))
    assert said == "step 2 was still unused when the game ended"


# Expectations


@pytest.mark.parametrize(
    ("expect", "met"),
    [
        ({"seat": {"1": {"hand": ["dodge D2", "slash S7", "slash S8"]}}}, True),
        ({"seat": {"1": {"hand": ["slash", "slash S7", "dodge"]}}}, True),
        ({"seat": {"1": {"hand": ["slash S7", "dodge D2"]}}}, False),
        ({"seat": {"1": {"hand": ["slash S7", "slash S7", "dodge D2"]}}}, False),
        ({"seat": {"1": {"hand": []}}}, False),
        ({"seat": {"2": {"hp": 4, "alive": True, "role": "rebel", "marks": {}}}}, True),
        ({"seat": {"2": {"hero": "yue_fei"}}}, False),
        ({"seats": [{"seat": 2, "hp": 3}]}, False),
        ({"pile": ["duel SA", "duel CA"]}, True),
        ({"pile": ["duel CA", "duel SA"]}, False),
        ({"pile": []}, False),
        ({"over": False, "winners": [], "turn": 1, "phase": "play", "ring": [1, 2]}, True),
        ({"winners": [1]}, False),
        ({"phase": "end"}, False),
    ],
)
def test_expectations(expect, met):
    seats = [lord(hand=["slash S7", "slash S8", "dodge D2"]), rebel()]
    assert (not run(seats, pile=["duel SA", "duel CA"], expect=expect).failures) == met


def test_an_unmet_expectation_gives_the_place_and_both_values():
    said = failure([lord(), rebel()], expect={"seat": {"2": {"hp": 3}}})
    assert said == "expect.seat.2.hp: expected 3, found 4"


def test_a_printed_state_is_a_valid_expectation():
    seats = [lord(hero="xi_shi", hand=["slash"]), rebel(hero="yue_fei", delayed=["bomb"])]
    assert run(seats, SLASH, expect=state(seats, SLASH)).failures == []


# Faulty files


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ('"xiang_yu"', '"xiangyu"', "seat 1.hero", "did you mean 'xiang_yu'"),
        ('"slash S7"', '"slsh S7"', "seat 1.hand", "did you mean 'slash'"),
        ('"slash S7"', '"slash X7"', "seat 1.hand", "suit and rank"),
        ('"slash S7"', '"slash S11"', "seat 1.hand", "suit and rank"),
        ('"slash S7"', '""', "seat 1.hand", "unknown card"),
        ('["slash S7"]', '"slash S7"', "seat 1.hand", "expected a list"),
        ("hand =", "hands =", "seat 1", "did you mean 'hand'"),
        ("hand =", "equipment =", "seat 1.equipment", "does not belong"),
        ("hand =", "delayed =", "seat 1.delayed", "does not belong"),
        ("hand =", 'delayed = ["bomb", "bomb"]\nhand =', "seat 1.delayed", "cannot join"),
        ("hand =", 'equipment = ["reed_spear", "tiger_tally"]\nhand =', "seat 1.equipment", "join"),
        ("hand =", 'skills = ["wumu"]\nhand =', "seat 1.skills", "did you mean 'wu_mu'"),
        ("hand =", "hp = 0\nhand =", "seat 1.hp", "out of range"),
        ("hand =", "max_hp = 0\nhand =", "seat 1.max_hp", "out of range"),
        ("hand =", "hp = true\nhand =", "seat 1.hp", "whole number"),
        ("hand =", "hp = 1.5\nhand =", "seat 1.hp", "whole number"),
        ("hand =", "deal = 500\nhand =", "seat 1.deal", "out of range"),
        ("hand =", "HAND = []\nhand =", "seat 1.hand", "given twice"),
        ('hand = ["slash S7"]', "alive = false", "turn", "dead"),
        ('"rebel"', '"rebl"', "seat 2.role", "did you mean 'rebel'"),
        ('"rebel"', '"lord"', "seat", "only one lord"),
        ('"rebel"', '"loyalist"', "seat", "opposing sides"),
        ('role = "rebel"', "", "seat 2", "'role' is missing"),
        ('[[seat]]\nrole = "rebel"', "", "seat", "2 to 10 seats"),
        ('[[seat]]\nrole = "rebel"\n', '[[seat]]\nrole = "rebel"\n' * 10, "seat", "limit is 10"),
        ("title", 'mode = "identy"\ntitle', "mode", "did you mean 'identity'"),
        ("title", 'phase = "judgment"\ntitle', "phase", "did you mean 'judgement'"),
        ("title", "turn = 3\ntitle", "turn", "from 1 to 2"),
        ("title", "format = 2\ntitle", "format", "upgrade"),
        ("title", "options.reshufles = 2\ntitle", "options", "did you mean 'reshuffles'"),
        ("title", "options.reshuffles = 99\ntitle", "options", "'99'"),
        ("title", "titel", "", "did you mean 'title'"),
        ("seat = 1", "seat = 3", "step 1.seat", "out of range"),
        ("seat = 1", "", "step 1", "'seat' is missing"),
        ("seat = 1", 'seat = 1\ndo = "end"', "step 1", "exactly one"),
        ('card = "slash"', 'do = "ned"', "step 1.do", "did you mean 'end'"),
        ("[2]", "[0]", "step 1.targets", "out of range"),
        ("[2]", "[2]\nchoice = 1.5", "step 1.choice", "expected"),
        ("seat.2.hp", "seat.2.hpp", "expect.seat.2", "did you mean 'hp'"),
        ("seat.2.hp", "seat.3.hp", "expect.seat", "unknown seat"),
        ("seat.2.hp = 3", 'seat.2.hp = "3"', "expect.seat.2.hp", "whole number"),
        ("seat.2.hp = 3", 'discard = ["slahs"]', "expect.discard", "did you mean 'slash'"),
        ("seat.2.hp = 3", 'seat.2.skills = ["wumu"]', "expect.seat.2.skills", "'wu_mu'"),
        ("seat.2.hp = 3", 'winners = ["lord"]', "expect.winners", "whole number"),
        ("seat.2.hp = 3", "seat.2.hp = ", "", "line 13"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, place, words):
    assert old in TEXT
    found, said = fault(lambda: run_scene(parse_toml(TEXT.replace(old, new))))
    assert found == place
    assert words in said


def test_no_value_of_the_wrong_shape_gets_past_as_a_crash():
    odd = [
        "-1",
        "1.5",
        "true",
        '""',
        '"x"',
        "[]",
        "[[]]",
        "[{}]",
        "[1]",
        "{ a = [] }",
        "2020-01-01",
    ]
    odd.append("0x" + "f" * 5000)
    keys = {
        "title": "mode seed turn phase pile options game_start options.packs",
        "hand =": "faction skills marks hp_bonus alive deal delayed",
        "targets =": "cards choice as top refused",
        "seat.2.hp": "over winners ring pile seats seat.1 seat.1.marks seat.1.hero seat.1.skills",
    }
    for before, names in keys.items():
        for line in (f"{name} = {value}\n" for name in names.split() for value in odd):
            try:
                reasons = run_scene(parse_toml(TEXT.replace(before, line + before))).failures
            except BadFileError as error:
                reasons = [error.why]
            assert all(say(why) for why in reasons)


def test_a_faulty_value_cannot_steer_the_terminal_or_flood_it():
    text = TEXT.replace("xiang_yu", "\\u001b[2J" + "x" * 5000)
    _, said = fault(lambda: run_scene(parse_toml(text)))
    assert "\x1b" not in said
    assert len(said) < 200


def test_one_mebibyte_is_the_limit(file):
    full = TEXT.encode().ljust(MAX_BYTES - 1, b"#") + b"\n"
    assert len(full) == 2**20
    assert read_toml(file(full))["title"]
    assert "1 MiB" in fault(lambda: read_toml(file(full + b"\n")))[1]


@pytest.mark.parametrize(
    "text",
    [
        "a = " + "[" * 20 + "]" * 20,
        "a = " + "[" * 100_000 + "]" * 100_000,
        "a = " + "{b = " * 50_000 + "1" + "}" * 50_000,
    ],
    ids=["lists", "many lists", "tables"],
)
def test_deep_nesting_is_refused(text):
    assert "nested too deeply" in fault(lambda: parse_toml(text))[1]


@pytest.mark.parametrize(
    "shape",
    [
        "KEY = 1",
        "[KEY]",
        "b = { c = 1, KEY = 1 }",
        '"=#".KEY = 1',
        "'\"'.KEY = 1",
        '"\\"".KEY = 1',
        'b = { c = """#"""", KEY = 1 }',
        "b = { c = '''\n#''', KEY = 1 }",
    ],
)
def test_a_long_dotted_key_never_reaches_the_parser_which_would_take_minutes(shape, monkeypatch):
    assert parse_toml(shape.replace("KEY", "a.a"))
    monkeypatch.delattr("tomllib.loads")
    assert (
        "nested too deeply" in fault(lambda: parse_toml(shape.replace("KEY", "a." * 999 + "a")))[1]
    )


def test_many_dots_in_text_are_not_nesting():
    assert parse_toml(f'# {"a." * 400}\ntitle = "{"Wait. " * 400}"')["title"]


def test_a_file_that_cannot_be_read(tmp_path, file):
    assert "no such file" in fault(lambda: read_toml(tmp_path / "absent.toml"))[1]
    assert "cannot be read" in fault(lambda: read_toml(tmp_path))[1]
    assert "UTF-8" in fault(lambda: read_toml(file(b"\x81\x00\xff")))[1]
    assert "2 to 10 seats" in fault(lambda: run_scene(read_toml(file(""))))[1]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("gbk"),
        TEXT.encode("utf-16"),
        TEXT.upper().encode(),
        TEXT.replace("xiang_yu", " Xiang Yu ").replace("slash S7", "Slash  s7").encode(),
        TEXT.replace(" = ", "\u3000=\u3000").replace("S7", "Ｓ７").encode(),
    ],
    ids=["bom", "crlf", "cr", "gbk", "utf-16", "capitals", "spaces", "full width"],
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(file, content):
    table = read_toml(file(content))
    assert "狭路相逢" in table.values()
    assert run_scene(table) == run_scene(parse_toml(TEXT))


# The command


def test_the_exit_status_and_the_streams(file, tmp_path):
    def scene(*paths):
        flags = ["--json", "--lang", "en", "--data-dir", str(tmp_path)]
        return CliRunner().invoke(command, [*map(str, paths), *flags])

    good, unmet = file(TEXT), file(TEXT.replace("hp = 3", "hp = 2"), "unmet.toml")
    faulty = file(TEXT.replace("xiang_yu", "xiangyu"), "faulty.toml")
    one, two, bad = scene(good), scene(good, unmet), scene(faulty)
    assert (one.exit_code, two.exit_code, bad.exit_code) == (0, 1, 2)
    assert json.loads(two.stdout) == [json.loads(one.stdout)] * 2
    assert "unmet.toml: expect.seat.2.hp" in two.stderr
    assert "faulty.toml: seat 1.hero: unknown hero 'xiangyu'" in bad.stderr
    assert bad.stdout == ""
