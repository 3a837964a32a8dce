"""Mafia scenes as a script outside sees them: where the run stops, and faulty files."""

import json

import pytest
from click.testing import CliRunner

from shaguan.core.files import BadFileError, parse_toml
from shaguan.core.scenes.run import run_scene
from shaguan.tui.cli.scene import command
from shaguan.tui.words import LANGUAGES, Words, plain

TEXT = """\
mode = "mafia"
[[seat]]
role = "killer"
[[seat]]
role = "police"
[[seat]]
role = "civilian"
[[seat]]
role = "civilian"
[[step]]
seat = 1
do = "kill"
targets = [3]
[expect]
seat.3.alive = false
"""
MODE_LINE = 'mode = "mafia"'


@pytest.fixture
def scene(tmp_path):
    def run(old="", new=""):
        assert old in TEXT
        path = tmp_path / "town.toml"
        path.write_text(TEXT.replace(old, new))
        flags = ["--json", "--lang", "en", "--data-dir", str(tmp_path)]
        return CliRunner().invoke(command, [str(path), *flags], catch_exceptions=False)

    return run


def test_the_run_stops_at_dawn_and_prints_the_state(scene):
    result = scene()
    state = json.loads(result.stdout)
    assert result.exit_code == 0
    assert state.items() >= {"over": False, "winners": [], "phase": "day", "runoff": []}.items()
    assert state["suspects"] == []
    assert state["seats"][2].items() >= {"seat": 3, "role": "civilian", "alive": False}.items()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[3]", "[3]\nrefused = true", "step 1 should be refused"),
        ("[3]", "[1]", "step 1 was still unused"),
        ("alive = false", "alive = true", "expect.seat.3.alive"),
        ("seat.3.alive = false", "runoff = [1, 2]", "expect.runoff"),
    ],
)
def test_a_failed_step_or_expectation_exits_1(scene, old, new, words):
    result = scene(old, new)
    assert result.exit_code == 1
    assert words in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ('"killer"', '"kiler"', "seat 1.role", "did you mean 'killer'"),
        ('"killer"', '"doctor"', "seat", "no two opposing sides"),
        ('"killer"', '"killer"\nhp = 3', "seat 1", "'hp'"),
        ('"killer"', '"killer"\nmarks = { ward = 1 }', "seat 1.marks", "'ward'"),
        ('"police"', '"police"\nmarks.empty_injections = 3', "seat 2.marks", "out of range"),
        (MODE_LINE, MODE_LINE + '\nphase = "play"', "phase", "'play'"),
        (MODE_LINE, MODE_LINE + "\nanchor = 5", "anchor", "out of range"),
        (MODE_LINE, MODE_LINE + '\noptions.rules = "simpel"', "options", "simple"),
        ('"kill"', '"kil"', "step 1.do", "did you mean 'kill'"),
        ('do = "kill"', "", "step 1", "missing"),
        ("seat = 1", "seat = 5", "step 1.seat", "out of range"),
        ("[3]", "[5]", "step 1.targets", "out of range"),
        ("[3]", "[3]\nchoice = 3", "step 1.choice", "out of range"),
        ("seat.3.alive = false", 'seat.3.role = "lord"', "expect.seat.3.role", "'lord'"),
        ("seat.3.alive = false", 'winners = ["killer"]', "expect.winners", "whole number"),
    ],
)
def test_a_fault_exits_2_and_names_the_file_the_place_and_the_cause(scene, old, new, place, words):
    result = scene(old, new)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"town.toml: {place}" in result.stderr
    assert words in result.stderr


def test_no_value_of_the_wrong_shape_gets_past_as_a_crash():
    odd = ["-1", "1.5", "true", "false", '"x"', "[]", "[[]]", "[{}]", "[1]", "{ a = [] }"]
    keys = {
        "mode =": "seed phase anchor options options.max_ballots options.judge",
        'role = "police"': "alive marks marks.empty_injections",
        "targets =": "choice refused",
        "seat.3.alive": "over winners runoff checked phase seats seat.1.marks seat.1.shown",
    }
    for before, names in keys.items():
        for line in (f"{name} = {value}\n" for name in names.split() for value in odd):
            try:
                reasons = run_scene(parse_toml(TEXT.replace(before, line + before))).failures
            except BadFileError as error:
                reasons = [error.why]
            assert all(plain(Words(tongue).phrase(why)) for why in reasons for tongue in LANGUAGES)
