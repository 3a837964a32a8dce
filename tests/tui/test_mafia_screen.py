"""The Mafia screen, read and worked by keyboard."""

from contextlib import asynccontextmanager

import pytest

from shaguan.core.mafia.game import Mafia
from shaguan.core.mafia.mode import MafiaMode
from shaguan.net import protocol as p
from support.people import at_terminal, gather_in_room, quick_host

EIGHT = ["killer", "killer", "police", "police", *["civilian"] * 4]
SIXTEEN = [*EIGHT, *EIGHT[:4], "doctor", "sniper", "civilian", "civilian"]


@pytest.fixture
def deal(monkeypatch):
    """Deals these roles, with the people in the given seats, from the night or from the day."""

    def fix(roles, *seats, phase="deal"):
        def dealt(mode, values, entrants, seed):
            game = Mafia(values, roles, "1")
            every = [*game.roles, *filter(None, [game.referee])]
            game.seating = [*seats, *(seat for seat in every if seat not in seats)]
            game.phase = phase
            return game

        monkeypatch.setattr(MafiaMode, "deal", dealt)

    return fix


@asynccontextmanager
async def alone(host=None, **terminal):
    async with at_terminal(host or quick_host(), opening=p.PlayAlone("mafia"), **terminal) as ada:
        yield ada


@pytest.mark.parametrize("size", [(80, 24), (81, 25), (120, 36), (200, 60)])
@pytest.mark.parametrize(("locale", "wanted"), [("en_GB", "Game over"), ("zh_CN", "游戏结束")])
async def test_enter_alone_plays_sixteen_seats_to_the_story_of_each_night(
    deal, size, locale, wanted
):
    deal(SIXTEEN, 13)
    async with alone(size=size, locale=locale) as ada:
        await ada.sees("16 ", "13 ada")
        assert await ada.plays_until(wanted)
        await ada.sees(*(("Night 1", "Sniper") if locale == "en_GB" else ("第 1 夜", "狙击手")))


async def test_police_see_their_fellows_and_their_checks(deal):
    deal(EIGHT, 3)
    async with alone() as ada:
        await ada.sees("Pick a player to check", "With you: #4", "Night 1 · police")
        await ada.press("4")
        await ada.sees("That is one of your own")
        await ada.press("2", "enter")
        await ada.sees("Killers: #2")


async def test_a_speech_carries_text_a_claim_a_reason_and_a_suspect(deal):
    deal(SIXTEEN, 1, phase="day")
    async with alone() as ada:
        await ada.sees("You have the floor")
        await ada.press("escape")
        await ada.sees("You must name a suspect first")
        await ada.press("我是好人 a q")
        await ada.sees("To the TABLE: 我是好人 a q")
        caret = ada.screen.cursor
        assert (caret.x, caret.y) == (len(" To the TABLE: ") + 12, 23)
        await ada.press("enter", "c", "enter")
        await ada.sees("#1 ada: 我是好人 a q", "Whom do you say that you checked")
        await ada.press("1", "5", "enter")
        await ada.sees("a KILLER", "pol?")
        await ada.press("r")
        await ada.sees("Give a reason")
        await ada.press("enter", "enter")
        await ada.sees("#1 ada names #15 *Birch", "→15", "15 ← 1", "end your speech")


async def test_the_ballot_shows_as_it_is_cast_and_stays_in_the_table_of_votes(deal):
    deal(SIXTEEN, 1, phase="day")
    async with alone() as ada:
        await ada.plays_until("Your vote")
        await ada.sees("Ballot 1 · 9 needed")
        # Counter-clockwise from the last seat, only that seat votes after the first.
        assert ada.text.count("✓") == 14
        await ada.press("v")
        await ada.sees("Votes, and who was named", "1.1")


async def test_a_note_shows_on_its_seat_and_comes_back_with_its_player(deal):
    deal(EIGHT, 1)
    host = quick_host()
    async with alone(host, key="k") as ada:
        await ada.sees("Pick tonight's victim")
        await ada.press("5", "n", "[b]quiet", "enter", "6")
        await ada.sees("[b]quiet")
    async with at_terminal(host, key="k") as ada:
        await ada.sees("[b]quiet", "Pick tonight's victim")


async def test_words_for_the_killers_never_reach_the_table(deal):
    deal(EIGHT, 1)
    host = quick_host()
    async with alone(host) as ada:
        await ada.sees("Pick tonight's victim")
        await ada.press("t", "take five", "enter")
        await ada.sees("(KILLERS) #1 ada: take five")
        await ada.press("t", "then six")
        await ada.sees("To the KILLERS only: then six")
        (room,) = host.rooms
        player = room.match.audience.players[1]
        room.match.handle(player.person, p.SetAutopilot(True))
        await ada.sees("NOBODY can hear you")
        await ada.press("enter")
        await ada.sees("Game over", "NOBODY can hear you (Esc): then six")
        await ada.press("escape", "t")
        await ada.sees("To the TABLE:")
        assert "then six" not in ada.text


async def test_a_draft_waits_for_the_floor_and_the_judge_can_give_it(deal):
    deal(EIGHT, 1, 2, 9, phase="day")
    host = quick_host()
    (bo,) = await gather_in_room(host, "bo", mode="mafia", judge="human")
    join = p.JoinRoom(bo.code)
    async with at_terminal(host, "ada", join) as ada:
        await ada.sees("Who judges", "by lot")
        async with at_terminal(host, "lin", join) as judge:
            await judge.sees("Waiting for")
            bo.send(p.Start())
            await ada.sees("#1 bo has the floor")
            await judge.sees("You: Judge", "Killer", "Police")
            await ada.press("t", "not me", "enter")
            await ada.sees("Draft, until you have the floor (Esc keeps it): not me")
            await ada.press("escape")
            await judge.press("enter", "4", "enter")
            await ada.sees("That will do", "(automatic)", "You have the floor")
            await ada.press("t", "enter")
            await judge.sees("#2 ada: not me")
