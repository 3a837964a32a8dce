"""DIY packs from the command line, and the guide to them."""

import json
import multiprocessing
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from shaguan.core.hero_kill import kit, mode_kit
from shaguan.core.sim import run as sim
from shaguan.tui.cli.main import cli
from support.packs import no_packs_afterwards, write_pack
from support.people import SHAGUAN, in_pty

__all__ = ["no_packs_afterwards"]
GUIDE = (Path(__file__).parents[2] / "docs/diy.md").read_text("utf-8")
FAULTY = "@always(PHASE_BEGINS[PLAY])\nasync def knack(me, phase):\n    print('here'); 1 / 0"
SCENE = 'seat = [{ hero = "tester", role = "lord" }, { role = "rebel" }]\nphase = "start"\n'


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    words = [*shlex.split(line), "--data-dir", "data"]
    return CliRunner(env={"LC_ALL": "C"}).invoke(cli, words, catch_exceptions=False)


def ids(line):
    return [entry["id"] for entry in json.loads(run(f"list {line} --json").stdout)]


def test_the_guide_works_from_top_to_bottom():
    for language, block in re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL):
        if language != "sh":
            with Path(block.partition("\n")[0].split()[-1]).open("a", encoding="utf-8") as file:
                file.write(block)
            continue
        for line in block.replace("pack check", "pack check --games 6").splitlines():
            result = run(line.removeprefix("shaguan "))
            if line.startswith("shaguan play"):  # The hero has been accepted by then.
                assert re.fullmatch(r".*terminal.*\n", result.stderr), line
            else:
                assert (result.exit_code, "warning:" in result.stderr) == (0, False), result.output
    report = json.loads(run("pack check mine --games 4 --json").stdout)
    assert (report["modes"], report["scenes"], report["errors"]) == (["bounty"], 2, [])


def test_the_guide_names_the_whole_api():
    code = " ".join(re.findall(r"`([^`\n]+)`", GUIDE.partition("## The API")[2]))
    assert {*kit.__all__, *mode_kit.__all__} - set(re.findall(r"\w+", code)) == set()


def test_new_overwrites_nothing_and_two_examples_load_together():
    assert [run(f"pack new {name}").exit_code for name in ("a", "standard", "a")] == [0, 0, 2]
    assert ids("packs --pack-dir a --pack-dir standard/pack.toml")[-2:] == ["a", "my_standard"]
    assert ids("scenes --pack-dir a") == [*ids("scenes"), "a/a_relief"]


def test_a_card_that_is_another_name_is_listed_under_its_own_id():
    cards = ids("cards")
    assert len(set(cards)) == len(cards)
    assert {"wine", "poison"} <= set(cards)


@pytest.mark.parametrize("command", ["sim", "scene x.toml", "list heroes", "pack check other"])
def test_a_named_pack_that_fails_is_bad_input(command):
    write_pack(Path("broken"), code="1 / 0")
    result = run(f"{command} --pack-dir broken")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "code.py: line 2: ZeroDivisionError" in result.stderr


def test_otherwise_it_is_reported_and_skipped():
    write_pack(Path("data/packs/broken"), code="1 / 0")
    write_pack(Path("data/packs/sound"))
    assert "tester" in ids("heroes")
    for command in ("list heroes", "play --hero tester --pack-dir gone", "--pack-dir gone"):
        assert "A pack was skipped" in run(command).stderr
    assert "terminal" in run("play --hero tester --pack-dir gone").stderr


def test_a_faulty_skill_is_an_error_in_each_tool():
    write_pack(Path("p"), code=FAULTY)
    Path("s.toml").write_text(SCENE)
    table = "--players 2 --packs trial,standard --option free_hero=on --games 60 --bots random"
    for command in (f"sim {table}", "scene s.toml", "pack check p"):
        result = run(f"{command} --pack-dir p --json")
        assert result.exit_code == 1
        assert "code.py: line 4: 'knack' failed: ZeroDivisionError" in result.stderr
        assert "here" not in result.stdout.split()


def test_check_warns_and_runs_scenes_though_a_copy_is_installed():
    for folder in ("p", "data/packs/copy"):
        write_pack(Path(folder), code="@may(DREW, only=lambda *a: 0)\nasync def knack(*a): pass")
    report = json.loads(run("pack check p --games 2 --json").stdout)
    assert report["ok"]
    assert [why.split("' ")[1][:11] for why in report["warnings"]] == ["has no scen", "never acted"]
    Path("p/scenes").mkdir()
    Path("p/scenes/wrong.toml").write_text(SCENE + "expect.seat.1.hp = 1")
    result = run("pack check p --games 0")
    assert result.exit_code == 1
    assert "wrong.toml: expect.seat.1.hp: expected 1, found 4" in result.stderr


def test_workers_that_start_afresh_load_the_packs(monkeypatch):
    run("pack new a")
    monkeypatch.setattr(sim, "Pool", multiprocessing.get_context("spawn").Pool)
    line = "sim --pack-dir a --packs a,standard --games 12 --players 8 --json --jobs"
    alone, together = (json.loads(run(f"{line} {jobs}").stdout) for jobs in (1, 2))
    assert "a_hero" in together["heroes"]
    assert alone["digest"] == together["digest"]


async def test_a_person_plays_on_past_a_skill_that_never_stops(tmp_path):
    code = "@always(GAME_STARTS)\nasync def knack(me, phase):\n    while True: pass"
    write_pack(Path("data/packs/spin"), code=code)
    line = "play --players 2 --hero tester --seed 1 --pace instant --data-dir data --lang en"
    async with in_pty([*SHAGUAN, *line.split()], size=(140, 45), cwd=tmp_path) as ada:
        await ada.sees("Knack has a fault")
        await ada.plays_until("Game over")
        assert "Tester" in ada.text
    assert "code.py, line 4" in (tmp_path / "data/faults.log").read_text()
