"""Who is asked what, and what time does to it."""

import asyncio

import pytest

from shaguan.core.hero_kill.questions import Question
from shaguan.net import protocol as p
from support.people import quick_host, visit
from support.staged import table


def prompts(program):
    return [one.prompt.key for one in program.received if isinstance(one, p.Question)]


async def test_alone_there_is_no_deadline_and_no_question_that_can_only_be_declined(seated):
    (ada,) = await seated(table(["windfall"], []), "ada")
    question = await ada.asked("ask.play")
    assert question.seconds == 0
    ada.choose(question, "item 0")
    await ada.asked("ask.play")
    assert prompts(ada) == ["ask.play", "ask.play"]


async def test_together_a_window_looks_the_same_with_the_card_and_without(seated):
    async def what_ada_gets(lins_card):
        ada, lin = await seated(table(["duel"], [lins_card]), "ada", "lin")
        ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
        assert (await lin.asked("ask.nullify")).can_hold
        lin.choose(await lin.asked("ask.duel"), "decline")
        await ada.told("log.hurt")
        start = next(at for at, one in enumerate(ada.received) if isinstance(one, p.GameView))
        return [{**vars(one), "seconds": 0, "code": ""} for one in ada.received[start:]]

    assert await what_ada_gets("nullify") == await what_ada_gets("dodge")


async def test_a_window_stays_open_even_when_everyone_has_declined(seated):
    ada, lin = await seated(table(["windfall"], []), "ada", "lin", window_ms=15_000)
    ada.choose(await ada.asked("ask.play"), "item 0")
    for program in (ada, lin):
        program.choose(await program.asked("ask.nullify"), "decline")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(ada.told("log.drew"), 0.3)


async def test_anyone_may_hold_a_window_open(seated):
    ada, lin = await seated(table(["windfall"], ["nullify"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0")
    held = await ada.asked("ask.nullify")
    ada.send(p.Hold(held.number))
    window = await lin.asked("ask.nullify")
    await asyncio.sleep(0.2)
    lin.choose(window, "item 0")
    ada.choose(held, "decline")
    assert (await ada.told("log.nullified"))["card"] == "windfall"


async def test_waving_passes_for_the_rest_of_one_trick_only(seated):
    (ada,) = await seated(table(["arrow_volley", "windfall", "nullify"], [], [], []), "ada")
    ada.choose(await ada.asked("ask.play"), "item 0")
    ada.send(p.Wave((await ada.asked("ask.nullify")).number))
    ada.choose(await ada.asked("ask.play"), "item 0")
    await ada.asked("ask.nullify")
    assert prompts(ada) == ["ask.play", "ask.nullify", "ask.play", "ask.nullify"]


async def test_a_request_that_times_out_takes_its_default(seated, monkeypatch):
    monkeypatch.setattr(Question, "seconds", 0.05)
    ada, lin = await seated(table(["slash"], ["dodge"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    late = await lin.asked("ask.dodge")
    assert (await lin.told("log.hurt"))["seat"] == 2
    lin.choose(late, "item 0")
    assert (await lin.next(p.Refused)).why.key == "why.too_late"


@pytest.mark.parametrize("going", [p.SetAutopilot(True), p.LeaveRoom(), p.StepAway()])
async def test_a_bot_answers_for_someone_who_has_gone(seated, going):
    ada, lin = await seated(table(["slash"], ["dodge"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    await lin.asked("ask.dodge")
    lin.send(going)
    await ada.next(p.Occupants, lambda now: now.seats[1] != p.Occupant(2, "lin"))
    assert (await ada.told("log.used"))["card"] == "dodge"


async def test_an_illegal_pick_is_refused_and_the_question_stays_open(seated):
    (ada,) = await seated(table(["slash"], []), "ada")
    question = await ada.asked("ask.play")
    ada.choose(question, "item 0", "seat 1")
    assert (await ada.next(p.Refused)).why.key == "why.yourself"
    ada.choose(question, "item 0", "seat 2")
    assert (await ada.told("log.hurt"))["seat"] == 2


async def test_the_living_cannot_skip_to_the_end(seated):
    (ada,) = await seated(table([], []), "ada")
    await ada.asked("ask.play")
    ada.send(p.SkipToEnd())
    assert (await ada.next(p.Refused)).why.key == "host.not_now"


async def test_the_same_seed_gives_the_same_game():
    async def log_of_game():
        ada = visit(quick_host(), "ada")
        ada.send(p.PlayAlone("identity", {"players": 4}, seed=9))
        ada.send(p.SetAutopilot(True))
        await ada.next(p.GameEnded)
        return [one for one in ada.received if isinstance(one, p.Update)]

    assert await log_of_game() == await log_of_game()
