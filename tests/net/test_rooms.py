import pytest

from shaguan.net import protocol as p
from shaguan.net.link import local_link
from support.people import Program, gather_in_room, quick_host


async def refusal(program, message):
    program.send(message)
    return (await program.next(p.Refused)).why.key


async def test_a_room_is_listed_joined_and_closed_when_empty():
    host = quick_host()
    onlooker = Program(local_link(host, "eve"))
    ada, lin = await gather_in_room(host, "ada", "lin")
    lobby = await onlooker.next(p.Lobby, lambda lobby: lobby.rooms and lobby.rooms[0].people == 2)
    assert (lobby.rooms[0].owner, lobby.people) == ("ada", 3)
    ada.send(p.LeaveRoom())
    await lin.next(p.RoomState, lambda room: room.people == ["lin"])
    lin.link.close()
    assert host.status()["rooms"] == 0


async def test_only_the_owner_sets_options_and_starts():
    _, lin = await gather_in_room(quick_host(), "ada", "lin")
    assert await refusal(lin, p.SetOption("players", 5)) == "host.owner_only"
    assert await refusal(lin, p.Start()) == "host.owner_only"


@pytest.mark.parametrize(
    ("message", "key"),
    [
        (p.SetOption("players", 2), "host.too_few_seats"),
        (p.SetOption("players", 11), "bad.option_value"),
        (p.SetOption("pace", {"a": 1}), "bad.option_value"),
        (p.SetOption("seed", 1), "bad.option"),
        (p.WishRole("lord"), "host.not_now"),
        (p.Choose(1, []), "host.not_now"),
        (p.Say("x" * 201), "host.too_long"),
    ],
)
async def test_what_a_room_cannot_do_is_refused(message, key):
    ada, *_ = await gather_in_room(quick_host(), "ada", "lin", "bo")
    assert await refusal(ada, message) == key


async def test_settings_that_make_no_game_are_refused_at_the_start():
    host = quick_host()
    (ada,) = await gather_in_room(host, "ada", players=5, renegades=2)
    assert await refusal(ada, p.Start()) == "bad.renegades"
    assert host.status()["games_running"] == 0


async def test_full_playing_and_private_rooms_cannot_be_joined():
    host = quick_host()
    ada, lin = await gather_in_room(host, "ada", "lin", players=2)
    code = (await lin.next(p.RoomState)).code
    late, solo = Program(local_link(host, "late")), Program(local_link(host, "solo"))
    assert await refusal(late, p.JoinRoom(code.lower())) == "host.room_full"
    ada.send(p.Start())
    assert await refusal(late, p.JoinRoom(code)) == "host.room_playing"
    solo.send(p.PlayAlone("identity", seed=1))
    assert (
        await refusal(late, p.JoinRoom((await solo.next(p.RoomState)).code)) == "host.no_such_room"
    )
    host.shut_down()


async def test_names_are_cleaned_and_never_shared():
    host = quick_host()
    typed = ["Ada", "ada", "\x1b[31m\u202eevil", "", "x" * 99]
    names = [(await Program(local_link(host, name)).next(p.Welcome)).name for name in typed]
    assert names == ["Ada", "ada2", "[31mevil", "guest", "x" * 16]


async def test_talk_is_cleaned_and_limited():
    ada, lin = await gather_in_room(quick_host(), "ada", "lin")
    for _ in range(10):
        ada.send(p.Say("\x1b[2Jhi\x07\nthere"))
    assert await lin.next(p.Said) == p.Said("ada", 0, "[2Jhi there")
    assert (await ada.next(p.Refused)).why.key == "host.too_chatty"


@pytest.mark.parametrize(("version", "key"), [(0, "bye.old_client"), (99, "bye.old_host")])
async def test_another_protocol_version_is_told_which_end_to_upgrade(version, key):
    link = local_link(quick_host(), "ada")
    link.send(p.Hello(version))
    assert (await link.receive()).why.key == key


async def test_limits_on_people_and_rooms():
    host = quick_host(max_connections=2, max_rooms=1)
    await gather_in_room(host, "ada")
    assert (
        await refusal(Program(local_link(host, "lin")), p.CreateRoom("identity"))
        == "host.too_many_rooms"
    )
    assert (await Program(local_link(host, "bo")).next(p.Goodbye)).why.key == "bye.full"


async def test_a_wished_for_role_is_granted():
    (ada,) = await gather_in_room(quick_host(), "ada", free_role=True)
    ada.send(p.WishRole("renegade"))
    ada.send(p.Start())
    assert (await ada.told("log.role_dealt"))["role"] == "renegade"
    ada.link.close()
