"""Lessons, progress through the mini scenes, and a player's own scenes."""

import random

import pytest

from shaguan.core.files import shipped
from shaguan.core.scenes.run import run_scene
from shaguan.core.scenes.tutorial import lessons
from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from shaguan.tui.words import Words
from support.people import after_a_kill, back, gather_in_room, listening, quick_host, ssh_to, visit

SCENE = """title = "最后一战"
seat = [{role = "rebel", hand = ["slash S7"]}, {role = "lord", hp = 1}, {role = "rebel", hp = 1}]
"""
UNHURRIED = {"messages_per_second": 9999}


async def follow(person, question):
    """Answers as the hint says."""
    person.send(p.AskHint(question.number))
    person.send(p.Choose(question.number, (await person.next(p.Hint)).picks))


async def play_out(person):
    while isinstance(question := await person.next(p.Question | p.GameEnded), p.Question):
        await follow(person, question)
    return question.winners


def last(person, kind):
    return [message for message in person.received if isinstance(message, kind)][-1]


@pytest.mark.parametrize("lesson", lessons())
async def test_no_keys_can_lose_a_lesson_and_every_line_of_it_is_shown(lesson):
    file, rng, shown = shipped(lessons()[lesson]), random.Random(1), set()
    assert run_scene(file).failures == []
    ada = back(quick_host(limits=UNHURRIED), "ada")
    ada.send(p.PlayAlone("tutorial", {"lesson": lesson}))
    while isinstance(question := await ada.next(p.Question | p.GameEnded), p.Question):
        key = question.prompt.args["guide"][0]
        shown.add(key)
        if question.prompt.args.get("missed") or key.endswith(file.get("then", "!")):
            await follow(ada, question)
        else:
            await ada.answer_somehow(question, rng)
    said = [key for part in (file, *file["step"]) for key in part.get("say", ())]
    assert {f"lesson.{lesson}.{key}" for key in said} <= shown and all(map(Words("zh").has, shown))
    assert 1 in question.winners and last(ada, p.Career).view["done"] == [lesson]
    assert not last(ada, p.Scores).recorded


async def test_a_lesson_goes_on_after_a_restart_and_the_next_follows_it(tmp_path):
    ada = back(quick_host(tmp_path), "ada")
    ada.send(p.PlayAlone("tutorial"))
    for _ in range(4):
        await follow(ada, await ada.next(p.Question))
    asked = await ada.next(p.Question)
    ada = back(after_a_kill(tmp_path), "ada")
    again = await ada.next(p.Question)
    assert again.prompt == asked.prompt and asked.prompt.args["guide"][0] == "lesson.slash.defend"
    await follow(ada, again)
    assert await play_out(ada) == [1]
    ada.send(p.LeaveRoom())
    ada.send(p.PlayAlone("tutorial"))
    await ada.next(p.GameView)
    assert last(ada, p.RoomState).values["lesson"] == "distance"


async def test_a_won_scene_is_kept_and_the_lowest_not_won_comes_next(tmp_path):
    ada = back(quick_host(tmp_path, limits=UNHURRIED), "ada")
    for seed in range(20):
        ada.send(p.PlayAlone("scenes", hero="xiang_yu", seed=seed))
        ada.send(p.SetAutopilot(True))
        won = 1 in (await ada.next(p.GameEnded)).winners
        assert last(ada, p.Career).view["won"] == ["1"] * won
        ada.send(p.LeaveRoom())
        if won:
            break
    ada = back(after_a_kill(tmp_path), "ada")
    ada.send(p.CreateRoom("identity"))
    ada.send(p.SetOption("mode", "scenes"))
    assert (await ada.next(p.RoomState, lambda room: room.mode == "scenes")).values["scene"] == "2"


async def test_friends_take_the_seats_they_ask_for_and_never_see_the_file(tmp_path):
    host = quick_host(tmp_path)
    ada, lin = back(host, "ada"), back(host, "lin")
    ada.send(p.CreateRoom("", SCENE))
    room = await ada.next(p.RoomState)
    assert room.capacity == 3 and await ada.refused(p.SetOption("mode", "identity"))
    lin.send(p.JoinRoom(room.code))
    lin.send(p.WishRole(room.roles[2]))
    await lin.next(p.RoomState, lambda room: room.wish)
    ada.send(p.Start())
    assert (await lin.next(p.GameView)).seat == 3 and "slash" not in str(lin.received)
    await ada.asked("ask.play")
    assert await ada.refused(p.SavePosition("mine")) == "scenes.not_alone"
    restarted = after_a_kill(tmp_path)
    ada, lin = back(restarted, "ada"), back(restarted, "lin")
    lin.send(p.SetAutopilot(True))
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    ada.send(p.SetAutopilot(True))
    assert (await ada.next(p.GameEnded)).winners == [1, 3] and not last(ada, p.Scores).recorded


async def test_a_saved_position_plays_on_and_its_game_is_closed_and_uncounted(tmp_path):
    (ada,) = await gather_in_room(quick_host(tmp_path), "ada", players=2, free_role=True)
    ada.send(p.WishRole("lord"))
    ada.send(p.Start())
    question = await ada.next(p.Question)
    assert await ada.refused(p.SavePosition("early")) == "scenes.not_at_rest"
    while question.form != "play":
        await follow(ada, question)
        question = await ada.next(p.Question)
    ada.send(p.SavePosition(" my  turn\x1b "))
    await ada.next(p.Notice)
    host = after_a_kill(tmp_path)
    code = last(ada, p.RoomState).code
    assert await back(host, "lin").refused(p.JoinRoom(code)) == "host.no_such_room"
    ada = back(host, "ada")
    ada.send(p.SetAutopilot(True))
    assert not (await ada.next(p.Scores)).recorded
    await ada.next(p.GameEnded)
    ada.send(p.Start())
    ada.send(p.SetAutopilot(True))
    assert (await ada.next(p.Scores)).recorded
    ada.send(p.LeaveRoom())
    ada.send(p.AskScenes())
    (file,) = (await ada.next(p.Scenes)).scenes
    ada.send(p.PlayAlone("", scene=file.text))
    again = await ada.next(p.Question)
    assert (file.name, again.items, again.form) == ("my turn", question.items, "play")


async def test_own_scenes_have_names_of_their_own_and_a_limit(monkeypatch):
    monkeypatch.setattr("shaguan.net.host.own_scenes.MOST_SCENES", 2)
    ada = visit(quick_host(), "ada")
    for name, replaces in (("a", ""), ("b", ""), ("c", "A")):
        ada.send(p.SaveScene(p.SceneFile(name, SCENE), replaces))
        kept = (await ada.next(p.Scenes)).scenes
    assert [file.name for file in kept] == ["c", "b"]
    for name, text, why in (
        ("B", SCENE, "taken"),
        ("d", SCENE, "too_many"),
        (" ", SCENE, "needs_name"),
        ("d", "seat = 1", "faulty"),
    ):
        assert await ada.refused(p.SaveScene(p.SceneFile(name, text))) == f"scenes.{why}"
    ada.send(p.DeleteScene("c"))
    assert (await ada.next(p.Scenes)).scenes == [p.SceneFile("b", SCENE)]


async def test_ssh_keeps_a_scene_with_the_account_and_prints_it_again(tmp_path):
    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    async with listening(tmp_path) as server, ssh_to(server, client_keys=keys) as ssh:

        async def send(file):
            result = await ssh.run("scene", input=file, encoding=None)
            return result.exit_status, (result.stdout + result.stderr).decode()

        assert (await send(SCENE.encode("gbk")))[1].startswith("Kept '最后一战' for ada")
        assert (await send(SCENE.encode("utf-16")))[1].startswith("Replaced")
        assert (await ssh.run("scene 最后一战")).stdout == SCENE
        for file, why in (
            (b"#" * 100_000, "at most 16 KB"),
            (b"turn = []", "seat"),
            (b" ", "< FILE"),
        ):
            status, said = await send(file)
            assert status == 2 and why in said
        async with ssh_to(server) as keyless:
            refusal = await keyless.run("scene 最后一战")
        assert refusal.exit_status == 2 and "needs its ssh key" in refusal.stderr
