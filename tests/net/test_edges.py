"""Races, rejoining, and what one client can do to the others."""

import asyncio
import threading
from contextlib import contextmanager

import pytest

from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.questions import Question
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.net import protocol as p
from shaguan.net.host import passwords
from shaguan.net.host.admin import Admin
from shaguan.net.host.names import skeleton
from shaguan.net.host.session import Visitor
from shaguan.net.link import local_link
from support.people import Program, gather_in_room, quick_host, visit
from support.staged import table


@contextmanager
def hashing_held_up():
    """As when other people's passwords are ahead in the queue."""
    released = threading.Event()
    passwords._worker.submit(released.wait)  # noqa: SLF001
    try:
        yield
    finally:
        released.set()


async def with_password(host, name):
    program = visit(host, name)
    program.send(p.SetPassword("open sesame"))
    await program.next(p.Profile, lambda profile: profile.has_password)
    return program


async def solo(host, name, **visitor):
    program = visit(host, name, **visitor)
    program.send(p.PlayAlone("identity"))
    program.code = (await program.next(p.RoomState)).code
    await program.asked("ask.hero")
    return program


def restarted(host, folder):
    host.shut_down()
    host = quick_host(folder)
    host.rooms.resume_saved()
    return host


async def caught_up(program):
    """Everything that it has been sent so far."""
    program.send(p.Mute("nobody", True))
    await program.next(p.Refused, lambda refused: refused.why.args.get("name") == "nobody")
    received, program.received = program.received[:-1], []
    return received


async def test_a_key_taken_off_the_list_needs_the_hosts_password():
    host = quick_host(password="mellon")
    await Program(local_link(host, Visitor("ada", "key", listed=True))).next(p.Welcome)
    assert isinstance(await visit(host, "ada", "key").next(p.Challenge | p.Welcome), p.Challenge)


async def test_a_ban_stops_a_login_that_is_under_way():
    host = quick_host()
    (await with_password(host, "eve")).link.close()
    with hashing_held_up():
        eve = visit(host, "eve", secret="open sesame")
        await asyncio.sleep(0.02)
        Admin(host).run("ban", "eve")
    assert isinstance(await eve.next(p.Goodbye | p.Welcome), p.Goodbye)
    assert list(host.people) == []


async def test_a_password_that_is_changed_during_a_login_no_longer_opens():
    host = quick_host()
    ada = await with_password(host, "ada")
    with hashing_held_up():
        ada.send(p.SetPassword("a better one"))
        await asyncio.sleep(0.02)
        eve = visit(host, "ada", secret="open sesame")
        await asyncio.sleep(0.02)
    assert isinstance(await eve.next(p.Challenge | p.Welcome), p.Challenge)


async def test_a_password_from_a_closed_connection_does_not_undo_a_rename():
    host = quick_host()
    first = visit(host, "ada", "key")
    with hashing_held_up():
        first.send(p.SetPassword("open sesame"))
        await asyncio.sleep(0.02)
        first.link.close()
        second = visit(host, "ada", "key")
        second.send(p.Rename("lovelace"))
        await second.next(p.Profile, lambda profile: profile.name == "lovelace")
    await passwords.hash_password("behind the other in the queue")
    assert host.people.accounts.by_name(skeleton("lovelace"))


async def test_a_link_code_outlasts_the_connection_that_asked_for_it():
    host = quick_host()
    ada = visit(host, "ada", "laptop")
    ada.send(p.AskLinkCode())
    code = (await ada.next(p.Profile, lambda profile: profile.link_code)).link_code
    ada.link.close()
    phone = visit(host, "ada", "phone", secret=code)
    assert isinstance(await phone.next(p.Challenge | p.Welcome), p.Welcome)


async def test_someone_who_arrives_as_the_host_closes_is_told_so():
    host = quick_host()
    host.shut_down()
    assert (await visit(host, "ada").next(p.Goodbye | p.Refused)).why.key == "bye.shutdown"


async def test_coming_in_under_new_names_shows_no_new_hand(seated):
    (ada,) = await seated(table([], ["dodge"], ["duel"], ["snatch"]), "ada")
    await ada.asked("ask.play")
    seats = set()
    for name in ("eve", "mallory", "trudy"):
        eve = visit(ada.host, name)
        eve.send(p.JoinRoom(ada.code))
        seats.add((await eve.next(p.GameView)).seat)
        eve.send(p.LeaveRoom())
        await eve.next(p.Lobby)
    assert len(seats) == 1


async def test_a_latecomer_cannot_kick_someone_whose_link_has_dropped():
    host = quick_host()
    ada, eve = await solo(host, "ada", key="key"), visit(host, "eve")
    ada.link.close()
    eve.send(p.JoinRoom(ada.code))
    eve.send(p.Kick("ada"))
    await caught_up(eve)
    assert isinstance(await visit(host, "ada", "key").next(p.RoomState | p.Lobby), p.RoomState)


async def test_a_latecomer_starts_the_clock_on_a_question_that_had_none(seated, monkeypatch):
    monkeypatch.setattr(PlayQuestion, "seconds", 0.05)
    (ada,) = await seated(table([], []), "ada")
    assert (await ada.asked("ask.play")).seconds == 0
    lin = visit(ada.host, "lin")
    lin.send(p.JoinRoom(ada.code))
    await asyncio.wait_for(lin.asked("ask.play"), 2)


async def test_where_no_bot_may_stand_in_an_absent_person_times_out(seated, monkeypatch):
    monkeypatch.setattr(Identity, "stand_in_seconds", float("inf"))
    monkeypatch.setattr(Question, "seconds", 0.2)
    ada, lin = await seated(table(["slash"], ["dodge"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    await lin.asked("ask.dodge")
    lin.link.close()
    await ada.told("log.used")
    assert (await ada.next(p.Update, lambda update: update.event)).event.key == "log.hurt"


async def test_the_codes_of_unlisted_rooms_cannot_be_tried_one_by_one():
    host = quick_host(limits={"attempts": 2})
    ada, eve = await solo(host, "ada"), visit(host, "eve", address="b")
    (lin,) = await gather_in_room(host, "lin")
    assert [await eve.refused(p.JoinRoom(code)) for code in "AC"] == ["host.no_such_room"] * 2
    eve.send(p.JoinRoom(ada.code))
    assert isinstance(await eve.next(p.Refused | p.RoomState), p.Refused)
    eve.send(p.JoinRoom(lin.code))
    await eve.next(p.RoomState)


async def test_one_address_cannot_fill_the_host_with_deserted_games():
    host = quick_host(limits={"rooms": 3, "connections_per_address": 2})
    for name in ("eve", "mallory", "trudy"):
        eve = visit(host, name, address="a")
        eve.send(p.PlayAlone("identity"))
        await eve.next(p.GameView)
        eve.link.close()
    assert [room.people[0].name for room in host.rooms] == ["mallory", "trudy"]
    ada = visit(host, "ada", address="b")
    ada.send(p.CreateRoom("identity"))
    assert isinstance(await ada.next(p.RoomState | p.Refused), p.RoomState)


@pytest.mark.parametrize(
    "pestering",
    [
        lambda code: [p.WishRole("")],
        lambda code: [p.Hold(1)],
        lambda code: [p.SetAutopilot(True), p.SetAutopilot(False)],
        lambda code: [p.LeaveRoom(), p.JoinRoom(code)],
        lambda code: [p.StepAway(), p.JoinRoom(code)],
        lambda code: [p.LeaveRoom(), p.JoinRoom(code, True), p.JoinRoom(code, True)],
    ],
    ids=["wish", "hold", "autopilot", "leave", "step away", "watch"],
)
async def test_nobody_can_flood_the_others_at_a_table(seated, pestering):
    host = quick_host(limits={"messages_per_second": 9999}, window_ms=15_000)
    ada, eve = await seated(table(["windfall"], []), "ada", "eve", host=host)
    ada.choose(await ada.asked("ask.play"), "item 0")
    await eve.asked("ask.nullify")
    await caught_up(ada)
    for message in pestering(ada.code) * 200:
        eve.send(message)
    await caught_up(eve)
    assert len(await caught_up(ada)) < 200


async def test_a_guest_keeps_the_seat_if_killed_between_a_password_and_saving_the_room(tmp_path):
    host = quick_host(tmp_path)
    ada = await solo(host, "ada")
    as_a_guest = host.games.load(ada.code).room
    ada.send(p.SetPassword("open sesame"))
    await ada.next(p.Profile, lambda profile: profile.has_password)
    host.games.write(ada.code, room=as_a_guest)
    ada = visit(restarted(host, tmp_path), "ada", secret="open sesame")
    assert isinstance(await ada.next(p.RoomState | p.Lobby), p.RoomState)


async def test_someone_in_two_saved_games_gets_the_later_and_the_other_closes(tmp_path):
    host = quick_host(tmp_path)
    ada = await solo(host, "ada", key="key")
    old = host.games.load(ada.code)
    ada.link.close()
    # As if it could not be deleted from a full disk, or could not be read until an upgrade.
    host.games.write("ZZZZ", room=old.room, checkpoint=old.checkpoint, afresh=True)
    host = restarted(host, tmp_path)
    assert [room.code for room in host.rooms] == host.games.codes() == ["ZZZZ"]
