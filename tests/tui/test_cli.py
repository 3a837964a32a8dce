"""The commands that outside scripts rely on."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.tui.cli import report
from shaguan.tui.cli.main import cli
from shaguan.tui.prefs import read_prefs
from support.people import SHAGUAN, in_pty

SCENE = Path(__file__).parents[1] / "scenes/skills/wu_mu.slash_as_dodge.toml"


def run(*words):
    return CliRunner(env={"LC_ALL": "C"}).invoke(cli, list(map(str, words)), catch_exceptions=False)


def test_sim_reports_what_the_interface_names():
    result = json.loads(run("sim", "--games", 6, "--players", 5, "--seed", 4, "--json").stdout)
    assert list(result) == [
        *("mode", "players", "games", "seed", "finished", "draws", "errors", "capped", "decisions"),
        *("cpu_seconds", "digest", "wins", "level_wins", "heroes", "skills", "cards"),
    ]
    assert sum(hero["games"] for hero in result["heroes"].values()) == 30
    assert (
        sum(result["wins"][role] for role in ("lord", "rebel", "renegade")) + result["draws"] == 6
    )


def test_the_digest_depends_on_the_flags_alone():
    def digest(seed, jobs, hash_seed):
        flags = f"sim --games 8 --bots normal,random --json --seed {seed} --jobs {jobs}".split()
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return json.loads(subprocess.check_output([*SHAGUAN, *flags], env=env))["digest"]

    assert digest(1, 1, "1") == digest(1, 3, "2") != digest(2, 1, "1")


def test_a_faulty_game_is_printed_with_its_seed_and_exits_1(monkeypatch):
    monkeypatch.setattr(NormalBot, "decide", lambda bot, request: 1 / 0)
    result = run("sim", "--games", 2, "--seed", 41, "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (1, 2)
    assert "--seed 42" in result.stderr


def test_a_long_run_shows_progress_on_stderr(monkeypatch):
    monkeypatch.setattr(report, "_SECONDS_BETWEEN_LINES", 0)
    assert "2/3" in run("sim", "--games", 3, "--json").stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("sim --mode identty", "did you mean 'identity'"),
        ("sim --players 11", "allowed: 2, 3"),
        ("sim --bots norml", "did you mean 'normal'"),
        ("sim --option reshufles=3", "did you mean 'reshuffles'"),
        ("sim --option reshuffles", "KEY=VALUE"),
        ("sim --players 5 --option renegades=0", "8, 10"),
        ("sim --packs dragn", "'dragn'"),
        ("play --hero yue_fe", "did you mean 'yue_fei'"),
        ("play --hero yue_fe --lang zh", "是不是“yue_fei”"),
        ("play", "needs a terminal"),
        ("connect a@b:99999", "not an address"),
        ("host --config missing.toml", "missing.toml: there is no such file"),
        ("scene missing.toml", "missing.toml: there is no such file"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(words, cause, tmp_path):
    result = run(*words.split(), "--data-dir", tmp_path)
    assert (result.exit_code, result.stdout.replace("FAIL  missing.toml\n", "")) == (2, "")
    assert cause in result.stderr


def test_scene_prints_one_state_or_a_list_and_exits_1_on_a_failure(tmp_path):
    assert json.loads(run("scene", SCENE, "--json").stdout)["seats"][1]["hp"] == 3
    wrong = tmp_path / "wrong.toml"
    wrong.write_text(SCENE.read_text().replace("seat.2.hp = 3", "seat.2.hp = 1"))
    result = run("scene", SCENE, wrong, "--json")
    assert (result.exit_code, len(json.loads(result.stdout))) == (1, 2)
    assert "wrong.toml: expect.seat.2.hp: expected 1, found 3" in result.stderr


def test_list():
    listed = {
        what: json.loads(run("list", what, "--json").stdout)
        for what in ("heroes", "decks", "modes")
    }
    assert len(listed["heroes"]) == 179
    assert {"id", "pack", "faction", "gender", "hp", "skills"} <= set(listed["heroes"][0])
    assert len(listed["decks"][0]["cards"]) == 106
    assert "武穆" in run("list", "skills", "--lang", "zh").stdout
    assert "Jade Ruyi" in run("list", "cards").stdout


def test_help_is_in_the_chosen_language():
    assert "对局数" in run("sim", "--help", "--lang", "zh").stdout


def test_a_faulty_host_config_names_the_key(tmp_path):
    (tmp_path / "host.toml").write_text("prot = 22")
    assert "did you mean 'port'" in run("host", "--config", tmp_path / "host.toml").stderr


def test_settings_of_format_1_open(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('format = 1\nlanguage = "zh"\nsymbols = "plain"\ncolours = 16\n')
    assert read_prefs(path).chosen == {"language": "zh", "symbols": "plain", "colours": "16"}


def test_faulty_settings_are_reported_and_left_alone(tmp_path):
    (tmp_path / "settings.toml").write_text("format = 2")
    assert "newer Shaguan" in run("--data-dir", tmp_path).stderr
    assert (tmp_path / "settings.toml").read_text() == "format = 2"


async def test_the_menu_remembers_the_language_and_play_goes_straight_to_a_game(tmp_path):
    async with in_pty([*SHAGUAN, "--data-dir", tmp_path], cwd=tmp_path) as ada:
        await ada.sees("Hero Kill against bots")
        await ada.press("z")
        await ada.sees("单人英雄杀")
        await ada.press("ctrl+q")
        assert await ada.process.wait() == 0
    flags = [
        "play",
        "--players",
        3,
        "--hero",
        "Yue Fei",
        "--pace",
        "instant",
        "--data-dir",
        tmp_path,
    ]
    async with in_pty([*SHAGUAN, *flags], cwd=tmp_path) as ada:
        await ada.plays_until("游戏结束")
        assert "岳飞" in ada.text
