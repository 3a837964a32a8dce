"""The lobby and its rooms."""

import asyncio

import pytest

from shaguan.core.hero_kill.game import HeroKill
from shaguan.net import protocol as p
from support.people import gather_in_room, quick_host, visit
from support.staged import table


async def test_a_room_is_listed_passed_on_and_closed_when_empty():
    host = quick_host()
    eve = visit(host, "eve")
    ada, lin = await gather_in_room(host, "ada", "lin")
    lobby = await eve.next(p.Lobby, lambda lobby: lobby.rooms and lobby.rooms[0].people == 2)
    assert lobby.rooms[0].owner == "ada"
    assert lobby.people == [
        p.PersonLine("eve", ""),
        p.PersonLine("ada", ada.code),
        p.PersonLine("lin", ada.code),
    ]
    ada.send(p.LeaveRoom())
    await lin.next(p.RoomState, lambda room: room.owner == "lin")
    lin.link.close()
    await eve.next(p.Lobby, lambda lobby: not lobby.rooms)
    assert host.status()["rooms"] == 0


@pytest.mark.parametrize(
    "message",
    [
        p.SetOption("players", 5),
        p.Start(),
        p.Kick("ada"),
        p.SetPaused(True),
        p.SetRoomPassword("x"),
    ],
)
async def test_only_the_owner_runs_the_room(message):
    _, lin = await gather_in_room(quick_host(), "ada", "lin")
    assert await lin.refused(message) == "host.owner_only"


@pytest.mark.parametrize(
    ("message", "key"),
    [
        (p.SetOption("players", 2), "host.too_few_seats"),
        (p.SetOption("players", 11), "bad.option_value"),
        (p.SetOption("pace", {"a": 1}), "bad.option_value"),
        (p.SetOption("mode", "chess"), "bad.name"),
        (p.SetOption("seed", 1), "bad.option"),
        (p.WishRole("lord"), "host.not_now"),
        (p.Choose(1, []), "host.not_now"),
        (p.Hello(), "host.not_now"),
        (p.Say("x" * 201), "host.too_long"),
        (p.Say("psst", "team"), "host.no_channel"),
        (p.Kick("ada"), "host.no_such_person"),
    ],
)
async def test_what_a_room_cannot_do_is_refused(message, key):
    ada, *_ = await gather_in_room(quick_host(), "ada", "lin", "bo")
    assert await ada.refused(message) == key


async def test_settings_that_make_no_game_are_refused_at_the_start():
    host = quick_host()
    (ada,) = await gather_in_room(host, "ada", players=5, renegades=2)
    assert await ada.refused(p.Start()) == "bad.renegades"
    assert host.status()["games_running"] == 0


async def test_a_wished_for_role_is_granted():
    (ada,) = await gather_in_room(quick_host(), "ada", free_role=True)
    ada.send(p.WishRole("renegade"))
    ada.send(p.Start())
    assert (await ada.told("log.role_dealt"))["role"] == "renegade"


async def test_a_room_with_a_known_seed_is_closed_to_everyone_else():
    host = quick_host()
    solo, eve = visit(host, "solo"), visit(host, "eve")
    solo.send(p.PlayAlone("identity", seed=1))
    code = (await solo.next(p.RoomState)).code
    assert await eve.refused(p.JoinRoom(code, watch=True)) == "host.no_such_room"


async def test_a_password_guards_seats_and_watching_alike_and_guesses_run_out():
    host = quick_host(limits={"attempts": 2})
    (ada,) = await gather_in_room(host, "ada")
    ada.send(p.SetRoomPassword("sesame"))
    await ada.next(p.RoomState, lambda room: room.locked)
    lin, eve = visit(host, "lin", address="a"), visit(host, "eve", address="b")
    lin.send(p.JoinRoom(ada.code, watch=True))
    assert await lin.next(p.NeedsPassword) == p.NeedsPassword(ada.code, True)
    lin.send(p.JoinRoom(ada.code.lower(), password="sesame"))
    assert (await lin.next(p.RoomState)).people == ["ada", "lin"]
    replies = [
        await eve.refused(p.JoinRoom(ada.code, password=guess)) for guess in ("a", "b", "sesame")
    ]
    assert replies == ["door.wrong_password"] * 2 + ["door.too_many_attempts"]


async def test_someone_kicked_out_stays_out():
    ada, lin = await gather_in_room(quick_host(), "ada", "lin")
    ada.send(p.Kick("LIN"))
    assert (await lin.next(p.Refused)).why.key == "room.kicked"
    assert await lin.refused(p.JoinRoom(ada.code)) == "host.kicked_before"


async def test_quick_start_joins_a_waiting_room_or_starts_a_game():
    host = quick_host()
    first = visit(host, "first")
    first.send(p.QuickStart())
    await first.next(p.GameView)
    await gather_in_room(host, "ada")
    second = visit(host, "second")
    second.send(p.QuickStart())
    assert (await second.next(p.RoomState)).people == ["ada", "second"]


async def test_a_latecomer_takes_a_bots_seat_and_only_ever_that_one(seated):
    (ada,) = await seated(table([], ["dodge"], ["duel"], ["snatch"]), "ada")
    await ada.asked("ask.play")
    lin, seats = visit(ada.host, "lin"), set()
    for _ in range(6):
        lin.send(p.JoinRoom(ada.code))
        view = await lin.next(p.GameView)
        assert len(view.view["hand"]) == 1
        seats.add(view.seat)
        lin.send(p.LeaveRoom())
    assert len(seats) == 1


async def test_a_watcher_sees_only_what_is_public_and_can_do_nothing(seated):
    (ada,) = await seated(table(["windfall H7"], ["duel SA"], []), "ada")
    question = await ada.asked("ask.play")
    eve = visit(ada.host, "eve")
    eve.send(p.JoinRoom(ada.code, watch=True))
    view = (await eve.next(p.GameView)).view
    assert (view["hand"], view["seat.2"]["role"]) == ([], "")
    assert await eve.refused(p.Choose(question.number, [])) == "host.not_now"
    ada.choose(question, "item 0")
    # Watched, she is asked although she has no Nullify, or being asked would give one away.
    await ada.asked("ask.nullify")
    assert (await eve.told("log.drew"))["cards"] == []
    assert "duel" not in str(eve.received)
    assert not any(isinstance(message, p.Question) for message in eve.received)


async def test_a_full_table_is_watched_until_the_watchers_are_too_many():
    host = quick_host(limits={"watchers_per_room": 1})
    ada, _ = await gather_in_room(host, "ada", "lin", players=2)
    assert await visit(host, "bo").refused(p.JoinRoom(ada.code)) == "room.no_seat"
    assert await visit(host, "eve").refused(p.JoinRoom(ada.code)) == "host.room_full"


async def test_a_pause_stops_the_clock(seated):
    ada, _ = await seated(table(["slash"], []), "ada", "lin")
    question = await ada.asked("ask.play")
    ada.send(p.SetPaused(True))
    stopped = await ada.next(p.Waiting)
    assert await ada.refused(p.Choose(question.number, [])) == "host.paused"
    await asyncio.sleep(0.3)
    ada.send(p.SetPaused(False))
    assert (await ada.next(p.Waiting)).seconds > stopped.seconds - 0.2


async def test_a_rematch_keeps_the_table():
    ada, lin = await gather_in_room(quick_host(), "ada", "lin", players=2)
    ada.send(p.Start())
    for program in (ada, lin):
        await program.next(p.GameView)
        program.send(p.SetAutopilot(True))
    await ada.next(p.GameEnded)
    ada.send(p.Start())
    await lin.next(p.GameView)
    assert {one.name for one in (await lin.next(p.Occupants)).seats} == {"ada", "lin"}


async def heard(listener, speaker):
    """What the listener has been told, up to a line of its own."""
    speaker.send(p.Say("hello"))
    await speaker.next(p.Said)
    listener.send(p.Say("end"))
    await listener.next(p.Said, lambda said: said.text == "end")
    said, listener.received = [one for one in listener.received if isinstance(one, p.Said)], []
    return [one.name for one in said if one.text != "end"]


async def test_the_lobby_talks_among_itself_and_a_mute_follows_a_new_name():
    host = quick_host()
    ada, eve = visit(host, "ada", key="a"), visit(host, "eve")
    (elsewhere,) = await gather_in_room(host, "lin")
    assert (await heard(ada, eve), await heard(elsewhere, eve)) == (["eve"], [])
    await heard(ada, elsewhere)
    ada.send(p.Mute("eve", True))
    await ada.next(p.Profile, lambda profile: profile.muted == ["eve"])
    eve.send(p.Rename("mallory"))
    assert await heard(ada, eve) == []
    ada.send(p.Mute("eve", False))
    await ada.next(p.Profile, lambda profile: not profile.muted)
    eve.send(p.Say("again"))
    assert (await ada.next(p.Said)).name == "mallory"


async def test_a_public_team_has_a_channel_of_its_own(seated, monkeypatch):
    monkeypatch.setattr(HeroKill, "teammates", lambda game, seat: {1: [3], 3: [1]}.get(seat, []))
    ada, lin, bo = await seated(table([], [], []), "ada", "lin", "bo")
    assert (await ada.next(p.GameView)).channels == ["", "team"]
    ada.send(p.Say("psst", "team"))
    ada.send(p.Say("hello"))
    assert await bo.next(p.Said) == p.Said("ada", 1, "psst", "team")
    assert (await lin.next(p.Said)).text == "hello"


async def test_talk_is_cleaned_and_limited():
    ada, lin = await gather_in_room(quick_host(), "ada", "lin")
    for _ in range(10):
        ada.send(p.Say("\x1b[2Jhi\x07\nthere\u202e"))
    assert await lin.next(p.Said) == p.Said("ada", 0, "[2Jhi there")
    assert (await ada.next(p.Refused)).why.key == "host.too_chatty"


async def test_rooms_are_limited():
    host = quick_host(limits={"rooms": 1})
    await gather_in_room(host, "ada")
    assert await visit(host, "lin").refused(p.CreateRoom("identity")) == "host.too_many_rooms"
