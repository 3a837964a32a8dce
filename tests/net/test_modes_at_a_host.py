"""Every mode survives a reconnect and a restart; and what modes ask of a room."""

import random

import pytest

from shaguan.net import protocol as p
from support.modes import HERO_KILL, MIXES
from support.people import after_a_kill, back, gather_in_room, quick_host

_QUESTIONS, _EVERY = 33, 8


async def picture(person):
    start, question = await person.next(p.GameView), await person.next(p.Question)
    return start.view, start.log, question.prompt, question.items, question.menu


@pytest.mark.parametrize("mix", MIXES)
async def test_a_reconnect_and_a_restart_both_lead_back_to_the_open_question(tmp_path, mix):
    host, rng = quick_host(tmp_path, limits={"messages_per_second": 9999}), random.Random(1)
    ada = back(host, "ada")
    ada.send(p.PlayAlone(*MIXES[mix], seed=2))
    for number in range(_QUESTIONS):
        question = await ada.next(p.Question | p.GameEnded)
        if isinstance(question, p.GameEnded):
            break
        if number % _EVERY in (0, 1):
            restarted = after_a_kill(tmp_path)
            ada = back(host, "ada")
            again = await picture(ada)
            assert again[2:] == (question.prompt, question.items, question.menu)
            assert await picture(back(restarted, "ada")) == again
            restarted.shut_down()
            question = ada.received[-1]
        await ada.answer_somehow(question, rng)
    assert number > 1
    host.shut_down()


async def test_teammates_race_for_a_hero_and_bots_pick_after_them():
    people = await gather_in_room(quick_host(), "ada", "lin", mode="casual_3v3", teams="chosen")
    for person in people:
        person.send(p.WishRole("rebel"))
        await person.next(p.RoomState, lambda room: room.wish)
    ada, lin = people
    ada.send(p.Start())
    first, stale = await ada.asked("ask.hero"), await lin.asked("ask.hero")
    ada.choose(first, "item 0")
    fresh = await lin.asked("ask.hero")
    assert [one.why_not and one.why_not.key for one in fresh.menu.entries[:2]] == [
        "why.hero_taken",
        None,
    ]
    assert 0 < fresh.seconds <= stale.seconds
    lin.choose(fresh, "item 1")
    picks = [(await ada.told("log.remarked"))["words"][1]["hero"] for _ in range(3)]
    assert picks[:2] == [item["hero"] for item in first.items[:2]] and len(set(picks)) == 3


async def test_a_room_lists_only_what_can_be_chosen_and_keeps_its_packs_across_modes():
    (ada,) = await gather_in_room(quick_host(), "ada", packs="all", free_role=True)
    listed = {}
    for name in HERO_KILL:
        ada.send(p.SetOption("mode", name))
        room = await ada.next(p.RoomState)
        assert room.values["packs"] == HERO_KILL[name].library.packs
        listed[name] = {one.id for one in room.settings}
    assert {"dual", "hidden", "nations"} & listed["casual_3v3"] == {"hidden"}
    assert "hp_rule" in listed["dual"] - listed["identity"]
