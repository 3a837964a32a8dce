"""Over real SSH, those outside a night step get the same whatever happens inside it (M9)."""

import asyncio
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from shaguan.core.mafia import night
from shaguan.net import protocol as p
from shaguan.net.host import passwords
from shaguan.net.host.sitting import SETTLING_SECONDS
from shaguan.tui.screens import decision
from support.mafia_room import LIMITS, Town, dealing, subsystem_link
from support.people import Program, listening, over_ssh

# People have seats 1, 2, 9 and 10, and seats 5 and 6 are dead. Only the roles differ.
KILLERS = {"busy": (1, 2), "idle": (1, 2), "bots": (3, 4), "dead": (5, 6)}


def roles(killers):
    dealt = {7: "sniper", 8: "police"} | dict.fromkeys(killers, "killer")
    return [dealt.get(seat, "civilian") for seat in range(1, 11)]


def picture(reader):
    """With its colours."""
    rows, screen = reader.rows, reader.screen
    return rows, [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


async def at_rest(readers):
    painted = None
    while painted != (painted := [picture(reader) for reader in readers]):  # noqa: ASYNC110
        await asyncio.sleep(0.3)
    return painted


async def killers_step(folder, monkeypatch, inside, screens):
    """What a civilian and a spectator receive. Their screens must come to match `screens`."""
    async with listening(folder, limits=LIMITS) as server, AsyncExitStack() as stack:
        town = Town(monkeypatch, server.host)
        monkeypatch.setattr(decision, "time", SimpleNamespace(monotonic=lambda: town.now))
        town.fix_deal((1, 2, 9, 10), roles(KILLERS[inside]), dead=(5, 6))
        ada, lin = await town.gather(2, players=10, sniper=True)
        outsiders, readers = [], []
        for name, verb in (("cy", "join"), ("wes", "watch")):
            link = await subsystem_link(stack, server, name)
            outsiders.append(await town.join(name, link, watch=verb == "watch"))
            terminal = over_ssh(server, f"{name}_tty", f"{verb} {town.code}")
            readers.append(await stack.enter_async_context(terminal))
            await readers[-1].sees("Invite")
        await town.settle()
        for outsider in outsiders:
            outsider.received.clear()

        async def compare_screens(moment):
            if moment not in screens:
                screens[moment] = await at_rest(readers)
            for reader, expected in zip(readers, screens[moment], strict=True):
                await reader.until(lambda r=reader, e=expected: picture(r) == e)

        await ada.does(p.Start())
        for reader in readers:
            await reader.sees("30")
        await compare_screens("start")
        counts = [len(outsider.received) for outsider in outsiders]
        if inside == "busy":
            for killer, target in ((ada, 9), (lin, 10), (lin, 7), (ada, 7)):
                await killer.chooses(f"seat {target}")
                await killer.does(p.Say(f"seat {target}", "killer"))
            await ada.does(p.Note(9, "next"))
        await compare_screens("start")
        await town.wait(30)
        assert [len(outsider.received) for outsider in outsiders] == counts
        await town.wait(SETTLING_SECONDS)
        assert outsiders[0].view["step"] == "sniper"
        for reader in readers:
            await reader.until(lambda r=reader: "sniper" in r.rows[-2].lower())
        await compare_screens("end")
        return [outsider.received[:] for outsider in outsiders]


async def test_outsiders_get_the_same_messages_and_screens(tmp_path, monkeypatch):
    monkeypatch.setattr(passwords, "new_code", lambda length: "A" * length)
    screens, received = {}, {}
    for inside in KILLERS:
        received[inside] = await killers_step(tmp_path / inside, monkeypatch, inside, screens)
    assert screens["start"] != screens["end"]
    assert received == dict.fromkeys(KILLERS, received["idle"])


@pytest.mark.parametrize("inside", ["busy", "bots", "dead"])
async def test_in_real_time_a_step_never_ends_early(tmp_path, monkeypatch, inside):
    monkeypatch.setitem(night.SECONDS, "killer", 0.6)
    deal = dealing(roles(KILLERS[inside]), (1, 9), dead=(5, 6))
    monkeypatch.setattr("shaguan.core.mafia.mode.MafiaMode.deal", deal)
    async with listening(tmp_path) as server, AsyncExitStack() as stack:
        ada, cy = [Program(await subsystem_link(stack, server, name)) for name in ("ada", "cy")]
        ada.send(p.CreateRoom("mafia"))
        ada.send(p.SetOption("players", 10))
        cy.send(p.JoinRoom((await ada.next(p.RoomState)).code))
        await cy.next(p.RoomState)
        started = time.monotonic()
        ada.send(p.Start())
        await cy.next(p.Waiting)
        count = len(cy.received)
        if inside == "busy":
            # On a slow machine the step can be over before she is asked.
            question = await ada.next(p.Question | p.Waiting, lambda one: one != cy.received[-1])
            if isinstance(question, p.Question):
                ada.choose(question, "seat 9")
        await cy.told("log.slept")
        assert time.monotonic() - started >= 0.6
        assert len(cy.received) == count + 1
