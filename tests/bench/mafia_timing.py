"""How long a night step lasts, as seen from outside it: `python tests/bench/mafia_timing.py`.

Tables of 16 with four killers, over real SSH. In a busy step the killers talk and change their
picks until the end; in an empty one they are dead.
"""

import asyncio
import gc
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.core.mafia import night
from shaguan.core.mafia.mode import MafiaMode
from shaguan.net import protocol as p
from support.mafia_room import dealing, subsystem_link
from support.people import Program, in_pty, listening

ROUNDS, SECONDS = 20, 1.0
ROLES = ["killer"] * 4 + ["police"] * 4 + ["sniper"] + ["civilian"] * 7
NAMES = ("ada", "lin", "bo")


async def serve(folder):
    """The option `doctor_may_pass`, which does nothing without a doctor, asks for an empty step."""
    gc.set_threshold(50_000, 20, 100)

    def deal(mode, values, entrants, seed):
        dead = (1, 2, 3, 4) if values["doctor_may_pass"] else ()
        return dealing(ROLES, (1, 2, 16), dead)(mode, values, entrants, seed)

    MafiaMode.deal, night.SECONDS["killer"] = deal, SECONDS
    async with listening(Path(folder)) as server:
        print("port", server.port, flush=True)
        await asyncio.Event().wait()


async def fidget(killer):
    for target in cycle((10, 11, 12)):
        killer.choose(await killer.next(p.Question), f"seat {target}")
        killer.send(p.Say(f"seat {target}", "killer"))
        await asyncio.sleep(0.2)


async def one_step(server, *, busy):
    async with AsyncExitStack() as stack:
        people = [
            Program(await subsystem_link(stack, server, name), hurried=True) for name in NAMES
        ]
        owner, *guests = people
        owner.send(p.CreateRoom("mafia"))
        owner.send(p.SetOption("players", len(ROLES)))
        owner.send(p.SetOption("doctor_may_pass", not busy))
        code = (await owner.next(p.RoomState)).code
        for guest in guests:
            guest.send(p.JoinRoom(code))
            await guest.next(p.RoomState)
        owner.send(p.Start())
        fidgeting = [asyncio.create_task(fidget(killer)) for killer in people[:2] if busy]
        await people[-1].next(p.Waiting)
        started = time.perf_counter()
        await people[-1].told("log.slept")
        lasted = time.perf_counter() - started
        for task in fidgeting:
            task.cancel()
        for person in people:
            person.send(p.LeaveRoom())
            await person.next(p.Lobby)
        return lasted * 1000


async def main():
    times = {"busy": [], "empty": []}
    with tempfile.TemporaryDirectory() as folder:
        async with in_pty([sys.executable, __file__, "serve", folder]) as host:
            await host.sees("port")
            server = SimpleNamespace(port=int(host.text.split()[1]))
            for _ in range(ROUNDS):
                for kind, found in times.items():
                    found.append(await one_step(server, busy=kind == "busy"))
    for kind, found in times.items():
        print(
            f"{kind} step of {SECONDS:.0f} s: median {statistics.median(found):.1f} ms,"
            f" from {min(found):.1f} to {max(found):.1f}, of {len(found)}"
        )


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[2]) if sys.argv[1:2] == ["serve"] else main())
