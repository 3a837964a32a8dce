"""What a host costs under load: `python tests/bench/load.py players 200`, `programs 1000`, `churn`.

It needs Linux and two cores: one for the host and one for the clients.
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from contextlib import suppress

from rich.progress import track
from rig import Viewer, program, running_host, spread

from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh

SECONDS = 40
TARGET = 200
"""Up to this many players, the troubles and the ends of the games are measured too."""
ROOMY = "[limits]\nconnections = 2000"


async def seat_viewers(port, first):
    owner = await Viewer.arrive(port, first)
    await owner.sees("Create a room")
    lobby = re.sub(rb"\x1b\[[\d;]*m", b"", owner.recent)
    owner.channel.write(re.search(rb"(\d) Create a room", lobby)[1])
    await owner.sees("Invite")
    command = re.search(rb"join [A-Z0-9]{4}", owner.recent)[0].decode()
    table = [
        owner,
        *await asyncio.gather(*(Viewer.arrive(port, first + n, command) for n in range(1, 8))),
    ]
    for viewer in table[1:]:
        await viewer.sees("Waiting for")
    owner.channel.write(b"\r")
    for viewer in table:
        await viewer.sees("Your role")
        # Autopilot never stops to think, so these tables are busier than real ones.
        viewer.channel.write(b"a")
    return table


async def stall(port):
    """Stops reading, and keeps resizing so that there is much to send. Returns when dropped."""
    while True:
        viewer = await Viewer.arrive(port, 3000, "play", window=1 << 14)
        await viewer.sees("Your role")
        viewer.channel.pause_reading()
        while not viewer.connection.is_closed():
            viewer.channel.change_terminal_size(random.randint(200, 320), 100)
            await asyncio.sleep(0.02)


async def paste(port):
    while True:
        viewer = await Viewer.arrive(port, 3000)
        await viewer.sees("Lobby")
        viewer.channel.write(b"t" + b"." * (1 << 20))
        await asyncio.sleep(2)
        viewer.connection.abort()


async def flood(port):
    """From one address, as fast as it can: bare connections, and whole logins that open the app."""

    async def bare():
        while True:
            with suppress(OSError):
                _, writer = await asyncio.open_connection(
                    "127.0.0.1", port, local_addr=("127.0.9.9", 0)
                )
                await asyncio.sleep(0.2)
                writer.close()

    async def whole():
        while True:
            with suppress(OSError, asyncssh.Error):
                viewer = await Viewer.arrive(port, 3000)
                await asyncio.sleep(0.1)
                viewer.connection.abort()

    await asyncio.gather(*(bare() for _ in range(100)), *(whole() for _ in range(8)))


async def players(folder, count):
    async with running_host(folder, ROOMY) as host:
        empty = host.megabytes()
        print(f"empty: {empty:.0f} MB, {await host.load_over(5):.1%} of the core")
        tables = [
            await seat_viewers(host.port, first)
            for first in track(range(0, count, 8), "seating", transient=True)
        ]
        viewers, times = [viewer for table in tables for viewer in table], []
        typing = [asyncio.create_task(viewer.time_keys(times, every=4)) for viewer in viewers]
        await asyncio.sleep(5)
        for trouble in ("none", *(("stall", "paste", "flood") if count <= TARGET else ())):
            other = await asyncio.create_subprocess_exec(
                sys.executable, __file__, trouble, str(host.port)
            )
            await asyncio.sleep(1)
            times.clear()
            load = await host.load_over(SECONDS if trouble == "none" else SECONDS / 2)
            print(
                f"{count}, trouble {trouble}: key to paint {spread(times)}; {load:.0%} of the core"
            )
            if trouble == "none":
                print(
                    f"  {host.megabytes():.0f} MB, {(host.megabytes() - empty) / count:.2f} MB each"
                )
            with suppress(ProcessLookupError):
                other.kill()
            await other.wait()
        for task in typing:
            task.cancel()
        if count > TARGET:
            return
        for table in track(tables, "playing to the end", transient=True):
            for keys in (b"\x15\r+", b"+"):
                table[0].channel.write(keys)
                await asyncio.sleep(0.3)
            await table[0].sees("Game over")
        each = (host.megabytes() - empty) / count
        print(f"with whole games in every log: {host.megabytes():.0f} MB, {each:.2f} MB each")
        print(f"{count} idle: {await host.load_over(35):.1%} of the core")


async def programs(folder, count):
    async def play(client, times):
        client.send(p.SetAutopilot(True))
        while True:
            await asyncio.sleep(random.expovariate(1 / 4))
            sent = time.perf_counter()
            client.send(p.Choose(0, []))
            await client.next(p.Refused)
            times.append(time.perf_counter() - sent)
            client.received.clear()

    async with running_host(folder, ROOMY) as host:
        empty, times, playing = host.megabytes(), [], []
        for first in track(range(0, count, 8), "seating", transient=True):
            names = {
                n: f"p{n:04}".replace("0", "x").replace("1", "y") for n in range(first, first + 8)
            }
            owner, *guests = table = await asyncio.gather(
                *(program(host.port, names[n], n) for n in names)
            )
            owner.send(p.CreateRoom("identity"))
            code = (await owner.next(p.RoomState)).code
            for guest in guests:
                guest.send(p.JoinRoom(code))
            await owner.next(p.RoomState, lambda room: len(room.people) == 8)
            owner.send(p.Start())
            for client in table:
                await client.next(p.GameView)
                playing.append(asyncio.create_task(play(client, times)))
        await asyncio.sleep(5)
        times.clear()
        load = await host.load_over(SECONDS)
        print(
            f"{count} msgpack clients playing: round trip {spread(times)}; {load:.0%} of the core"
        )
        print(f"  {host.megabytes():.0f} MB, {(host.megabytes() - empty) / count:.2f} MB each")


async def churn(folder, count=1000):
    """Each logs in, opens the app, and is cut off; every fifth is watching a game when it is."""
    async with running_host(folder) as host:
        owner = await program(host.port, "owner", 3100)
        owner.send(p.PlayAlone("identity"))
        watch = f"watch {(await owner.next(p.RoomState)).code}"
        for number in track(range(1, count + 1), "logins", transient=True):
            viewer = await Viewer.arrive(host.port, number, None if number % 5 else watch)
            await viewer.sees("Shaguan")
            viewer.channel.write(b"\x1b[B")
            viewer.connection.abort()
            if number % (count // 5) == 0:
                await asyncio.sleep(1)
                print(
                    f"after {number} logins: {host.megabytes():.1f} MB, {await host.tasks()} tasks"
                )


if __name__ == "__main__":
    name, *numbers = sys.argv[1:]
    if trouble := {"stall": stall, "paste": paste, "flood": flood}.get(name):
        asyncio.run(trouble(int(numbers[0])))
    elif name != "none":
        with tempfile.TemporaryDirectory() as data_dir:
            scenario = {"players": players, "programs": programs, "churn": churn}[name]
            asyncio.run(scenario(data_dir, *map(int, numbers)))
