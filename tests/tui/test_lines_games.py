"""Both games, by numbered choices."""

import asyncio
import random
import re

import pytest

from shaguan.core.mafia.mode import MafiaMode
from shaguan.net import protocol as p
from shaguan.tui.lines import app, clock, dialogue
from support.lines import on_a_teletype
from support.mafia_room import LIMITS, ROLES, dealing
from support.people import quick_host, visit

FOUR = """
pile = ["slash S2", "dodge H2", "duel SA", "medicine H3", "bomb CA"]
seat = [
  { hero = "HERO", role = "lord", hp = 2, hand = ["slash S7", "dodge D9", "dismantle C3", "nullify SK"] },
  { hero = "yang_yanzhao", role = "rebel", hand = ["slash C9"], equipment = ["overlord_bow H5"] },
  { hero = "ying_zheng", role = "loyalist" },
  { hero = "guan_yu", role = "renegade" },
]
"""  # noqa: E501


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(app, "_LINE_SECONDS", 0)


@pytest.fixture
def playing(deal_scene):
    def play(hero="xiang_yu", before="", host=None):
        deal_scene(before + FOUR.replace("HERO", hero))
        return on_a_teletype(host or quick_host(), opening=p.PlayAlone("identity", {"players": 4}))

    return play


async def test_what_is_barred_says_why_and_a_step_can_be_taken_back(playing):
    async with playing() as ada:
        await ada.hears("1. Slash 7 of spades\n2. Dismantle 3 of clubs", "0. End turn")
        await ada.says("w", "Dodge 9 of diamonds", "only for answering")
        await ada.says("i 2", "Dismantle, trick")
        await ada.says("1", "Slash: on whom?", "2. Yang Yanzhao, 4 of 4 HP\n4. Guan Yu")
        await ada.says("3", "Out of range: distance 2, attack range 1")
        await ada.says("b", "Your move")
        await ada.says(
            "v", "Seat 2: Yang Yanzhao, 4 of 4 HP, 1 card, distance 1, Overlord Bow, a bot"
        )
        await ada.says("s 2", "Overlord Bow 5 of hearts")
        await ada.says("1 2", "Yang Yanzhao takes 1 damage")
        await ada.chooses("Dismantle")
        await ada.says("2")
        await ada.chooses("No", "A hand card, unseen", "Overlord Bow 5 of hearts, equipped")


async def test_several_cards_keep_their_numbers_and_can_be_put_back(playing):
    async with playing() as ada:
        await ada.chooses("End turn", "Discard 2 cards")
        await ada.says("2", "Picked: Dodge 9 of diamonds", "3. Dismantle")
        await ada.says("2 1 3 0", "discards Slash 7 of spades, Dismantle 3 of clubs")


async def test_cards_are_put_in_order(playing):
    async with playing("liu_bowen", 'phase = "start"\n') as ada:
        await ada.chooses("Divination", "Give all the cards in order")
        await ada.says("3 4 1 2")
        await ada.chooses("The first 1 on top", "draws Duel ace of spades, Bomb ace of clubs")


async def test_a_hint_can_be_followed_and_the_autopilot_finishes(playing):
    async with playing() as ada:
        await ada.is_asked()
        await ada.says("y", "Ask for a hint first")
        await ada.says("h", "Coach: End your turn")
        await ada.says("y", "Discard 2 cards")
        await ada.says("a", "Autopilot is on", "Game over", "Seat 4: Guan Yu, Renegade")
        await ada.chooses("Change the game", "Start, with 3 bots")


async def test_a_replay_is_read_a_turn_at_a_time(tmp_path):
    opening = p.PlayAlone("identity", {"players": 4}, seed=1)
    async with on_a_teletype(quick_host(tmp_path), opening=opening) as ada:
        await ada.is_asked()
        await ada.says("a", "What next")
        await ada.chooses("Replay", "1. The next turn")
        turns = []
        for step in "1112":
            await ada.says(step, "\n> ")
            turns.append(ada.new[1:])
        assert "Everyone is dealt" in turns[0]
        assert [turn.count("'s turn\n") for turn in turns] == [0, 1, 1, 1]
        assert turns[1] == turns[3] != turns[2]
        await ada.says("3", " holds: ")
        await ada.says("6", "The end")
        await ada.says("0", "1. Play again")


async def test_a_number_meant_for_one_question_never_answers_the_next(playing):
    async with playing() as ada:
        await ada.is_asked()
        await ada.says("0\r1", "Discard 2 cards", "came too soon")
        await ada.says("", "1. Slash")
        assert "Picked" not in ada.all


@pytest.fixture
async def in_company(deal_scene):
    """ada has just used Dismantle on lin, and both are offered a Nullify."""
    deal_scene(FOUR.replace("HERO", "xiang_yu"))
    host = quick_host(window_ms=300)
    async with on_a_teletype(host, opening=p.CreateRoom("identity")) as ada:
        await ada.is_asked()
        lin = visit(host, "lin")
        lin.send(p.JoinRoom((await lin.next(p.Lobby)).rooms[0].code))
        await ada.says("2")
        await ada.chooses("Seats")
        await ada.says("4 0 1", "Your move", "30 seconds left")
        await ada.says("2 2", "1. Nullify king of spades", "Any key gives you more time")
        yield ada


async def test_a_number_that_comes_just_after_its_question_ran_out_is_not_used(
    in_company, monkeypatch
):
    monkeypatch.setattr(dialogue, "_UNHEARD_SECONDS", 60)
    await in_company.hears("That question has closed", "Discard which")
    await in_company.says("1", "came too soon")
    assert "discards" not in in_company.new


async def test_a_key_holds_a_window_open_and_time_is_told_once_more(in_company, monkeypatch):
    monkeypatch.setattr(clock, "_WARNING_SECONDS", 7)
    loop = asyncio.get_running_loop()
    later = loop.call_later
    monkeypatch.setattr(
        loop, "call_later", lambda wait, *rest: later(0.5 if 7 < wait <= 8 else wait, *rest)
    )
    await in_company.says("", "7 seconds left")
    await in_company.says("1", "Dismantle has no effect")


@pytest.mark.parametrize("mode", ["ranked_3v3", "hidden"])
async def test_other_modes_are_drafted_and_described(mode):
    rng = random.Random(mode)
    host = quick_host(limits=LIMITS)
    async with on_a_teletype(host, opening=p.PlayAlone(mode, seed=1)) as ada:
        await ada.is_asked()
        await ada.says("v\r", "Heroes are being chosen")
        assert await ada.plays_until("Your move", rng.choice)
        await ada.says("v", "Round ", "Your hand")


async def test_a_campaign_stage_is_prepared_fought_and_recorded(tmp_path):
    async with on_a_teletype(quick_host(tmp_path, LIMITS), key="key of ada") as ada:
        await ada.chooses("Campaign")
        await ada.chooses("Legend")
        await ada.chooses("", "Disciple of", "Enemies: ")
        await ada.chooses("Skills")
        await ada.chooses("Learn", "Skills: ")
        await ada.says("0")
        await ada.chooses("Shop")
        await ada.chooses("Buy", "you have 1")
        await ada.says("0")
        await ada.chooses("Fight", "You have seat 1")
        await ada.says("a", "Game over", "What next")
        await ada.chooses("Go on", "Disciple of")
        await ada.says("0 0")
        await ada.chooses("Your record", "1 game: ")
        await ada.chooses("Games", "Campaign")


async def test_a_mini_scene_is_chosen_from_a_list():
    async with on_a_teletype(quick_host()) as ada:
        await ada.chooses("Mini scenes")
        await ada.chooses("Who Dares Contend", "You have seat 1")
        await ada.is_asked()
        await ada.says("a", "What next")
        await ada.chooses("Go on", "1. A Narrow Road")


async def test_every_lesson_can_be_followed_and_names_no_key_of_the_full_screen():
    async with on_a_teletype(quick_host(limits=LIMITS)) as ada:
        await ada.chooses("Tutorial", "1. Slash and Dodge")
        lessons = list(ada.choices.values())[:-1]
        for lesson in lessons:
            await ada.says(lesson)
            await ada.is_asked()
            while "What next" not in ada.new:
                await ada.says("h\ry")
                await ada.is_asked()
            await ada.chooses("Go on", "0. Back")
        assert ada.new.count(", done") == len(lessons) > 0
        assert not re.findall(r"[Pp]ress|cursor|arrows|the bottom", ada.all)


@pytest.fixture
def in_town(monkeypatch):
    def play(seat, **options):
        monkeypatch.setattr(MafiaMode, "deal", dealing(ROLES, [seat]))
        return on_a_teletype(quick_host(limits=LIMITS), opening=p.PlayAlone("mafia", options))

    return play


async def test_a_killer_picks_talks_aside_claims_and_votes(in_town):
    async with in_town(1) as ada:
        await ada.hears("Pick tonight's victim", "3. Plum")
        await ada.says("2", "one of your own")
        await ada.says("say take five", "The table cannot hear you")
        await ada.says("team take five", "(KILLERS) ada (1, you): take five")
        await ada.says("5", "You have the floor")
        await ada.says("team too late", "no private channel")
        await ada.says("t good morning", "ada (1, you): good morning")
        await ada.says("n 4 quiet", "Your note: quiet")
        await ada.says("")
        await ada.chooses("Claim a check")
        await ada.chooses("I checked someone: a KILLER")
        await ada.says("4", "Orchid (bot 4)", "KILLER")
        await ada.chooses("Name Orchid", "names Orchid (bot 4)")
        await ada.says("s", "claims Police", "named 4")
        await ada.says("0")
        await ada.plays_until("Your vote")
        await ada.says("votes", "Orchid (bot 4) was named by")
        assert ": too late" not in ada.all
        await ada.says("a", "Game over")
        await ada.chooses("each night", "Night 1", "The killers murdered Aster (bot 5)")


async def test_a_judge_gives_orders_and_decides_what_is_shown(in_town):
    async with in_town(len(ROLES) + 1, judge="human") as ada:
        await ada.hears("How much of")
        await ada.says("v", "Pine (bot 1): Killer")
        await ada.says("")
        await ada.chooses("Say only killer", " was ", "Hold the game")
