"""The campaign at a host: its save, its one seat, and leaving in the middle of a stage."""

import asyncio

import pytest

from shaguan.net import protocol as p
from support.campaign import MIGHTY, MODE, save_of
from support.people import PATIENCE, after_a_kill, back, quick_host

PLAY = p.PlayAlone("campaign", seed=1)


async def arrive(host, saved=None):
    ada = back(host, "ada")
    await ada.next(p.Profile)
    if saved:
        host.careers.keep(host.people.named("ada"), MODE, saved)
    return ada


async def shown(person):
    person.send(p.AskCareer("campaign"))
    return (await person.next(p.Career)).view["fights"]["campaign"]


def change(deed, what):
    return p.ChangeCareer("campaign", {"do": deed, "what": what})


async def test_a_new_character_a_purchase_and_a_cleared_stage_each_survive_a_kill(tmp_path):
    host = quick_host(tmp_path)
    ada = await arrive(host)
    ada.send(change("create", "xi_shi"))
    await ada.next(p.Career)
    assert (await shown(back(after_a_kill(tmp_path), "ada")))["master"] == "xi_shi"
    host.careers.keep(host.people.named("ada"), MODE, save_of(**MIGHTY, ingots=31))
    ada.send(change("buy", "jin_chuang_yao"))
    await ada.next(p.Career)
    assert (await shown(back(after_a_kill(tmp_path), "ada")))["ingots"] == 1
    ada.send(PLAY)
    await ada.asked("ask.play")
    ada.send(p.SetAutopilot(True))
    assert (await ada.next(p.GameEnded)).winners == [1]
    restarted = after_a_kill(tmp_path)
    assert (await shown(back(restarted, "ada")))["stage"] == 2 and not restarted.games.codes()


async def test_leaving_undoes_the_attempt_and_the_shop_is_shut_during_it():
    host = quick_host()
    ada = await arrive(host, save_of(items={"da_huan_dan": 1}))
    before = await shown(ada)
    ada.send(PLAY)
    ada.choose(await ada.asked("ask.play"), "option da_huan_dan")
    assert (await ada.told("log.invoked"))["skill"] == "da_huan_dan"
    assert await ada.refused(change("sell", "da_huan_dan")) == "host.career_in_use"
    ada.send(p.LeaveRoom())
    await ada.next(p.Lobby)
    assert await shown(ada) == before and host.status()["rooms"] == 0


async def test_a_second_stage_ends_the_first():
    host = quick_host()
    for _ in range(2):
        ada = await arrive(host, save_of())
        ada.send(p.StepAway())
        ada.send(PLAY)
        await ada.asked("ask.play")
    assert host.status()["games_running"] == 1


async def test_others_may_only_watch_and_no_bot_takes_the_seat():
    host = quick_host()
    ada, lin = await arrive(host, save_of()), back(host, "lin")
    ada.send(p.PlayAlone("campaign"))
    code, question = (await ada.next(p.RoomState)).code, await ada.next(p.Question)
    lin.send(p.JoinRoom(code))
    assert (await lin.next(p.GameView)).seat == 0
    ada.send(p.StepAway())
    await lin.next(p.RoomState, lambda room: room.paused)
    await asyncio.sleep(0.1)
    again = await back(host, "ada").next(p.Question)
    assert (again.prompt, again.items) == (question.prompt, question.items)


async def test_a_lost_connection_has_five_minutes(monkeypatch):
    assert MODE.minutes_to_return == 5
    monkeypatch.setattr(type(MODE), "minutes_to_return", 0.001)
    host = quick_host()
    ada = await arrive(host, save_of(stage=4))
    ada.send(PLAY)
    await ada.next(p.Question)
    ada.link.close()
    async with asyncio.timeout(PATIENCE):
        while host.status()["rooms"]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert (await shown(back(host, "ada")))["stage"] == 4


@pytest.mark.parametrize("is_timed", [False, True])
async def test_there_is_a_deadline_only_with_the_time_limit(is_timed):
    ada = await arrive(quick_host(), save_of())
    ada.send(p.PlayAlone("campaign", {"time_limit": is_timed}))
    assert bool((await ada.next(p.Question)).seconds) == is_timed


async def test_an_unreadable_save_starts_no_stage():
    ada = await arrive(quick_host(), save_of(master="nobody"))
    assert await ada.refused(PLAY) == "campaign.unreadable"
