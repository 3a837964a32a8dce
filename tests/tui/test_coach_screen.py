"""The coach, through the host and on the screen."""

import pytest

from shaguan.net import protocol as p
from support.people import at_terminal, quick_host, visit

DUEL = """
pile = ["dodge H2", "dodge H3", "dodge H4", "dodge H5"]
seat = [
  { hero = "guan_yu", role = "lord", hand = ["dodge D9", "medicine H4", "slash S7"] },
  { hero = "yang_yanzhao", role = "rebel" },
]
"""


def duel(deal_scene, **terminal):
    deal_scene(DUEL)
    return at_terminal(quick_host(), opening=p.PlayAlone("identity", {"players": 2}), **terminal)


async def test_a_hint_stays_until_the_next_key_and_enter_follows_it(deal_scene):
    async with duel(deal_scene) as ada:
        await ada.sees("Your move", "h hint")
        await ada.press("left", "h")
        await ada.sees("Coach: Use", "on Yang Yanzhao.", "no hand card to Dodge with")
        await ada.press("z")
        await ada.sees("教练：对杨延昭使用", "没有手牌")
        await ada.press("z", "enter")
        await ada.loses_sight_of("Coach")
        await ada.sees("on whom?")
        await ada.press("enter")
        await ada.sees("Yang Yanzhao takes 1 damage")


@pytest.mark.parametrize(("mode", "asked"), [("identity", "Choose your"), ("mafia", "▶")])
async def test_the_first_question_of_either_game_offers_a_hint(mode, asked):
    async with at_terminal(quick_host(), opening=p.PlayAlone(mode, seed=3)) as ada:
        await ada.sees(asked, "h hint")
        await ada.press("h")
        await ada.sees("Coach: ")


async def test_the_coach_refuses_in_company(seated):
    ada, _ = await seated(DUEL, "ada", "lin")
    question = await ada.asked("ask.play")
    assert await ada.refused(p.AskHint(question.number)) == "coach.not_alone"


async def test_a_hint_is_for_the_open_question_and_can_be_played(deal_scene):
    deal_scene(DUEL)
    ada = visit(quick_host(), "ada")
    ada.send(p.PlayAlone("identity", {"players": 2}))
    number = (await ada.asked("ask.play")).number
    assert await ada.refused(p.AskHint(number + 1)) == "why.too_late"
    ada.send(p.AskHint(number))
    hint = await ada.next(p.Hint)
    ada.send(p.AskHint(number))
    assert await ada.next(p.Hint) == hint
    ada.send(p.Choose(number, hint.picks))
    assert (await ada.told("log.used"))["targets"] == [2]
