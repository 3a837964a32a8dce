"""Who may talk to whom (M38 to M41), and the limits on talk, notes and asides."""

import pytest

from shaguan.net import protocol as p
from shaguan.net.host import transcript
from support.mafia_room import JUDGE, Town


@pytest.fixture
def town(monkeypatch):
    return Town(monkeypatch)


async def hearers(speaker, channel, text):
    await speaker.does(p.Say(text, channel))
    return [guest.seat for guest in speaker.town.guests if text in guest.heard]


async def test_at_night_only_those_awake_can_talk_and_only_to_each_other(town):
    ada, _, bo, *_ = await town.start(free_talk=True)
    watcher = await town.join("wes", watch=True)
    assert await hearers(ada, "killer", "five?") == [1, 2]
    assert await ada.tries(p.Say("hello")) == await watcher.tries(p.Say("hi")) == "host.no_floor"
    for channel in ("killer", "police", "dead", "team"):
        assert await bo.tries(p.Say("hello", channel)) == "host.no_channel"
    await town.wait_until(lambda: bo.question)
    assert await hearers(bo, "police", "one?") == [3, 4]
    assert (ada.channels, await ada.tries(p.Say("late", "killer"))) == ([], "host.no_channel")


@pytest.mark.parametrize("free_talk", [False, True])
async def test_by_day_the_table_is_for_whoever_has_the_floor(town, free_talk):
    ada, *_, dee, eve, _, _ = await town.start(free_talk=free_talk)
    await town.join("wes", watch=True)
    await town.morning(ada, 5)
    assert await hearers(dee, "", "it was ada") == [*range(1, 9), 0]
    assert await ada.tries(p.Say("no")) == ("" if free_talk else "host.no_floor")
    assert await dee.tries(p.Say("not yet", "dead")) == "host.no_channel"
    await dee.chooses("seat 1")
    await dee.chooses("decline")
    assert (eve.channels, dee.channels) == ([""], ["dead"])
    assert await dee.tries(p.Say("one more thing")) == "host.no_floor"
    assert await hearers(dee, "dead", "boo") == [5, 0]


@pytest.mark.parametrize("see_all", [False, True])
async def test_the_dead_may_be_shown_everything_but_spectators_never(town, see_all):
    ada, *_, gus = await town.start(dead=(8,), dead_see_all=see_all)
    watcher = await town.join("wes", watch=True)
    await ada.chooses("seat 5")
    assert await hearers(ada, "killer", "five") == [1, 2, *[8] * see_all]
    assert (gus.picks, watcher.picks) == ({1: 5} if see_all else {}, {})
    assert await hearers(watcher, "dead", "who?") == [8, 0]


async def test_the_judge_hears_every_channel_and_can_write_to_none(town):
    ada, dead, judge = await town.start(1, 8, JUDGE, dead=(8,), judge="human", free_talk=True)
    assert await hearers(ada, "killer", "five") == [1, JUDGE]
    assert await hearers(dead, "dead", "boo") == [8, JUDGE]
    for _ in ("night", "day"):
        for channel in ("", "killer", "police", "dead"):
            assert await judge.tries(p.Say("psst", channel))
        await town.wait_until(lambda: not judge.view["dark"])


async def test_the_living_and_the_judge_are_cut_off_from_the_lobby(town):
    await town.start(1, 8, JUDGE, dead=(8,), judge="human")
    stranger = await town.enter("sam")
    for guest in town.guests[1:3]:
        await guest.does(p.StepAway())
    ada, dead, judge, _ = town.guests
    assert await ada.tries(p.Rename("eight_is_good")) == "host.no_renaming"
    assert await dead.tries(p.Rename("one_is_bad")) == "host.no_renaming"
    await ada.does(p.StepAway())
    assert await ada.tries(p.Say("hi")) == await judge.tries(p.Say("hi")) == "host.sequestered"
    await stranger.does(p.Say("anyone?"))
    await dead.does(p.Say("me"))
    assert (ada.heard, judge.heard, stranger.heard) == ([], [], ["anyone?", "me"])


async def test_a_spectator_who_has_heard_the_dead_cannot_take_a_living_seat(town):
    _, dead = await town.start(1, 8, dead=(8,))
    early, late = await town.join("wes", watch=True), await town.join("zoe", watch=True)
    await early.does(p.JoinRoom(town.code))
    await dead.does(p.Say("it was ada", "dead"))
    reader = await town.join("rex", watch=True)
    assert (early.seat in range(2, 8), early.heard, reader.heard) == (True, [], ["it was ada"])
    for watcher in (late, reader):
        assert (await watcher.tries(p.JoinRoom(town.code)), watcher.seat) == ("room.no_seat", 0)
    newcomer = await town.join("ned")
    assert (newcomer.seat in range(2, 8), newcomer.heard) == (True, [])


async def test_chatter_in_one_channel_pushes_out_only_its_own_lines(town, monkeypatch):
    monkeypatch.setattr(transcript, "LINES_KEPT", 2)
    ada, dead, judge = await town.start(1, 8, JUDGE, dead=(8,), judge="human")
    await ada.does(p.Say("five", "killer"))
    for text in "abcd":
        await dead.does(p.Say(text, "dead"))
    await judge.drops()
    assert (await town.enter("bo")).heard == ["five", "c", "d"]
    assert len(town.host.games.talk(town.code)) == 3


async def test_the_talk_shown_to_a_latecomer_is_limited_in_bytes(town, monkeypatch):
    monkeypatch.setattr(transcript, "BYTES_SHOWN", 7)
    _, dead = await town.start(1, 8, dead=(8,))
    for text in "一二三":
        await dead.does(p.Say(text, "dead"))
    assert (await town.join("wes", watch=True)).heard == ["二", "三"]


async def flood(guest, messages):
    for message in messages:
        guest.send(message)
    await guest.catch_up()
    return {one.why.key for one in guest.received if type(one) is p.Refused}


async def test_talk_and_notes_are_limited_in_size_and_rate(town):
    ada, lin = await town.start(1, 2)
    watcher = await town.join("wes", watch=True)
    assert await watcher.tries(p.Note(1, "hm")) == "host.not_now"
    assert await flood(ada, [p.Say("x" * 201, "killer"), p.Note(3, "x" * 201)]) == {"host.too_long"}
    for seat in (0, -1, JUDGE):
        assert await ada.tries(p.Note(seat, "hm")) == "why.not_offered"
    assert "host.too_chatty" in await flood(ada, [p.Say("go", "killer")] * 30)
    assert await flood(lin, [p.Note(3, "hm")] * 30) == {"host.too_chatty"}


async def test_asides_are_limited_in_rate(town):
    ada, _ = await town.start(1, 2)
    number, picks = ada.question.number, ada.choice("seat 5").picks
    refusals = await flood(ada, [p.Choose(number + more, picks) for more in range(100)])
    assert "host.too_restless" in refusals
    assert (ada.picks, ada.question.form) == ({1: 5}, "night")


@pytest.mark.parametrize("kind", [p.Hold, p.Wave])
async def test_a_night_question_is_no_window(town, kind):
    ada, _ = await town.start(1, 2)
    assert await ada.tries(kind(ada.question.number)) == "why.not_offered"
