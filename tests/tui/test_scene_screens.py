"""The tutorial, the list of scenes and their editor, as a terminal shows them."""

import json

import pytest
from click.testing import CliRunner

from shaguan.core.files import parse_toml
from shaguan.net import protocol as p
from shaguan.tui.cli.main import cli
from support.people import at_terminal, quick_host


@pytest.fixture(autouse=True)
def no_settling(monkeypatch):
    monkeypatch.setattr("shaguan.tui.screens.afterwards._SETTLING_SECONDS", 0)


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
async def test_a_newcomer_is_offered_the_tutorial_and_led_through_a_lesson(size):
    host = quick_host()
    async with at_terminal(host, size=size, key="k") as ada:
        await ada.sees("New here?")
        await ada.press("n")
        await ada.sees("0 of 8 done")
        for keys, then in (
            (["enter"], "You are Yue Fei"),
            (["enter"], "is the lord"),
            (["enter"], "Attack!"),
            (["e"], "Not that one"),
            (["enter", "enter"], "He stopped it"),
            (["e"], "Now he Slashes you"),
            (["enter"], "Your turn again"),
            (["enter", "enter"], "▶Next"),
            (["enter"], "A Slash reaches only"),
            (["q", "q"], "1 of 8 done"),
        ):
            await ada.press(*keys)
            await ada.sees(then)
    async with at_terminal(host, size=size, key="k") as ada:
        await ada.sees("Hero Kill against bots")
        assert "New here?" not in ada.text


async def test_winning_a_scene_offers_the_next():
    opening = p.PlayAlone("scenes", {"scene": 20}, hero="wu_song", seed=1)
    async with at_terminal(quick_host(), opening=opening) as ada:
        await ada.sees("second hero", "One round")
        await ada.press("g", "lu zhishen", "enter")
        await ada.sees("Draw one card fewer")
        await ada.press("enter")
        await ada.sees("Your move")
        await ada.press("4", "2", "enter")
        await ada.sees("Use one?")
        await ada.press("escape")
        await ada.sees("Next scene")
        await ada.press("enter")
        await ada.sees("21 Road of the Dead")
        await ada.press("q", "q")
        await ada.sees("1 of 21 done")
        await ada.press("up")
        await ada.sees("✓ 20")


async def test_a_scene_is_made_in_the_editor_played_and_deleted():
    host = quick_host()
    async with at_terminal(host, key="k") as ada:
        await ada.sees("Lobby")
        await ada.chooses("Mini scenes")
        await ada.sees("A Narrow Road")
        await ada.press("n", "down", "enter", "down", "enter", "yue fei", "enter")
        await ada.press(*["down"] * 5, "enter", "duel", "enter", "up", "right", "enter")
        await ada.press("escape", "escape", "down", "enter", "right", "escape", "up", "up", "up")
        await ada.press("enter", "[b]{mine}", "enter")
        await ada.sees("Your move", "Duel")
        (file,) = host.people.find("ada").profile["scenes"]["files"]
        mine, other = parse_toml(file["text"])["seat"]
        assert (mine["hero"], mine["hand"], other["role"]) == ("yue_fei", ["duel H2"], "loyalist")
        await ada.press("w", "enter", "later", "enter")
        await ada.sees("Saved under Mini scenes as later")
        await ada.press("q", "q")
        await ada.sees("[b]{mine}", "later")
        await ada.press("backspace", "down", "enter")
        await ada.loses_sight_of("[b]{mine}")


def test_the_commands_list_the_scenes_and_name_a_fault_in_a_file(tmp_path):
    def run(*words):
        return CliRunner().invoke(cli, [*words, "--lang", "en", "--data-dir", str(tmp_path)])

    listed = json.loads(run("list", "scenes", "--json").stdout)
    assert [one["id"] for one in listed] == [str(number) for number in range(1, 22)]
    (file := tmp_path / "mine.toml").write_text('seat = [{role = "lord"}, {role = "lrod"}]')
    refusal = run("play", "--scene", str(file))
    assert refusal.exit_code == 2 and "mine.toml: seat 2.role" in refusal.stderr
    assert run("scene").exit_code == run("scene", "--export", "mine").exit_code == 2
