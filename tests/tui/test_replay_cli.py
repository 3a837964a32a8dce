"""`--record` and `shaguan replay`, with good files and bad."""

import json
import time

import msgpack
import pytest
from click.testing import CliRunner

from shaguan.core.replay.format import MOST_BYTES, MOST_FRAMES, MOST_UNPACKED
from shaguan.tui.cli.main import cli
from support.people import SHAGUAN, in_pty
from support.replays import FIRST_LINE, HERO_KILL, MAFIA, altered, file_of

GOOD = MAFIA.read_bytes()


def run(*words):
    return CliRunner(env={"LC_ALL": "C"}).invoke(cli, list(map(str, words)), catch_exceptions=False)


def nested(depth):
    return [nested(depth - 1)] if depth else []


def with_heading(**fields):
    return altered(MAFIA, lambda heading, frames: heading.update(fields))


def with_frame(frame, times=1):
    return altered(MAFIA, lambda heading, frames: frames.extend([frame] * times))


BAD = {
    "is empty": lambda: b"",
    "not a Shaguan replay": lambda: b"[[seat]]\n",
    "cut short: first line": lambda: GOOD[:9],
    "cut short: half": lambda: GOOD[: len(GOOD) // 2],
    "cut short: last byte": lambda: GOOD[:-1],
    "does not unpack: flipped": lambda: GOOD[:900] + bytes([GOOD[900] ^ 1]) + GOOD[901:],
    "does not unpack: two in one": lambda: GOOD + GOOD,
    "saved as text": lambda: GOOD.replace(b"\n", b"\r\n"),
    "format 2, from a newer": lambda: GOOD.replace(b"1", b"2", 1),
    "the limit is 2 MB": lambda: FIRST_LINE + bytes(MOST_BYTES),
    "unpacks to more": lambda: file_of(bytes(MOST_UNPACKED + 1)),
    "more than 50000 parts": lambda: with_frame([None, 0, {}], MOST_FRAMES),
    "passes the limit of 512 KB": lambda: with_frame([None, 0, [[[]] * 600_000]]),
    "longer than 4000": lambda: with_heading(talk=[[1, "ada", 1, "a" * 4001]]),
    "nested: past the unpacker": lambda: file_of(b"\x91" * 100_000),
    "nested: state": lambda: with_heading(state={"seats": nested(30)}),
    "nested: view": lambda: with_frame([None, 0, {0: {"day": [nested(200)]}}]),
    "wrong shape: no frames": lambda: file_of(msgpack.packb({})),
    "wrong shape: a huge list": lambda: file_of(b"\xdd\x7f\xff\xff\xff"),
    "wrong shape: names": lambda: with_heading(names=[[1, 2]]),
    "wrong shape: bytes": lambda: with_heading(state={"over": b""}),
    "wrong shape: not a number": lambda: with_heading(state={"turn": float("nan")}),
    "wrong shape: frame": lambda: with_frame(7),
    "wrong shape: event": lambda: with_frame([["log.said", []], 0, {}]),
    "wrong shape: patch": lambda: with_frame([None, 0, {0: {"day": {1: [2]}}}]),
    "wrong shape: a huge number": lambda: with_frame([None, 0, {0: {"needles": [[10**12]]}}]),
    "control codes: name": lambda: with_heading(names=[[1, "ada\x1b]0;x\x07"]]),
    "control codes: event": lambda: with_frame([["log.\x9b2J", {}], 0, {}]),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_quickly_with_its_name_and_the_cause(case, tmp_path):
    (path := tmp_path / "bad.replay").write_bytes(BAD[case]())
    started = time.process_time()
    result = run("replay", path, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bad.replay" in result.stderr and case.partition(":")[0] in result.stderr
    assert result.stderr.rstrip().isprintable() and time.process_time() - started < 2


def test_what_is_no_file_is_refused(tmp_path):
    assert [run("replay", tmp_path / name).exit_code for name in ("", "missing")] == [2, 2]


@pytest.mark.parametrize(
    ("path", "winners", "roles"),
    [(HERO_KILL, [2], ["lord", "renegade"]), (MAFIA, [1, 2, 5, 6, 7, 8], ["civilian", "police"])],
)
def test_a_file_of_format_1_gives_its_final_state(path, winners, roles):
    state = json.loads(run("replay", path, "--json").stdout)
    assert (state["over"], state["winners"]) == (True, winners)
    assert [seat["role"] for seat in state["seats"][:2]] == roles


def test_sim_writes_one_replay_a_game_and_plays_the_same_games(tmp_path):
    flags = ("sim", "--games", 4, "--players", 3, "--bots", "normal,random", "--json")
    report = json.loads(run(*flags, "--record", tmp_path / "new/folder", "--jobs", 2).stdout)
    assert report["digest"] == json.loads(run(*flags).stdout)["digest"]
    files = sorted((tmp_path / "new/folder").iterdir())
    assert [one.stem for one in files] == [
        "identity-1-2",
        "identity-1",
        "identity-2-2",
        "identity-2",
    ]
    states = [json.loads(run("replay", one, "--json").stdout) for one in files]
    lords = sum(state["winners"][:1] == [1] for state in states)
    assert lords == report["wins"]["lord"] and all(state["over"] for state in states)


def test_lab_records_both_games_of_a_deal_and_replaces_no_file(tmp_path):
    (mine := tmp_path / "identity-1.replay").write_text("mine")
    result = run("lab", "--games", 2, "--players", 2, "--jobs", 1, "--record", tmp_path, "--json")
    assert (result.exit_code, len(list(tmp_path.iterdir())), mine.read_text()) == (0, 3, "mine")
    for folder in (mine, mine / "inside"):
        refused = run("sim", "--record", folder)
        assert refused.exit_code == 2 and str(folder) in refused.stderr


async def test_a_file_opens_in_a_terminal_and_a_turn_becomes_a_scene_file(tmp_path):
    command = [*SHAGUAN, "replay", HERO_KILL, "--data-dir", tmp_path]
    async with in_pty(command, cwd=tmp_path) as ada:
        await ada.sees("Replay · Identity", "Turn 0/39")
        await ada.press("down", "s", "../first turn", "enter")
        await ada.sees("saved as first-turn.toml")
        await ada.press("s", "first turn", "enter")
        await ada.sees("exists already")
        await ada.press("escape")
        assert await ada.process.wait() == 0
    state = json.loads(run("scene", tmp_path / "first-turn.toml", "--json").stdout)
    assert state["seats"][0]["hand"][:2] == ["borrowed_blade SK", "dodge HK"]
