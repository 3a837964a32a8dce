"""The speed targets, measured: `python tests/bench/speed.py`, after `pip install -e '.[bench]'`."""

import asyncio
import gc
import re
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import rlcard
from rich.progress import track
from rlcard.agents import RandomAgent

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.core.engine.settings import read_values
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import Plan, play_game
from shaguan.net import protocol as p
from shaguan.net.host.person import Person
from shaguan.net.host.server import Server
from shaguan.tui.ssh.driver import Apps
from support.people import SHAGUAN, in_pty, over_ssh, quick_host

ROUNDS, GAMES = 7, 150
BASELINE = "rlcard doudizhu"
TABLES = {
    "standard pack": {"packs": "standard"},
    "default packs": {},
    "all packs": {"packs": "all"},
    "all packs and decks": {"packs": "all", "decks": "all"},
}


def games_per_cpu_second():
    """Ours and the baseline take turns, so that both meet the same state of the machine."""
    env = rlcard.make("doudizhu", {"seed": 1})
    env.set_agents([RandomAgent(env.num_actions)] * env.num_players)
    settings = find_mode("identity").settings()
    plans = {
        name: Plan("identity", read_values(settings, given), ("normal",), 1)
        for name, given in TABLES.items()
    }

    def rate(play):
        started = time.process_time()
        for number in range(GAMES):
            play(number)
        return GAMES / (time.process_time() - started)

    rates = {name: [] for name in (*plans, BASELINE)}
    for done in track(range(ROUNDS), "games", transient=True):
        for name, plan in plans.items():
            first = replace(plan, seed=1 + done * GAMES)
            rates[name].append(rate(partial(play_game, first)))
        # The training path is rlcard's faster one: it skips working out each move's odds.
        rates[BASELINE].append(rate(lambda number: env.run(is_training=True)))
    return {name: statistics.median(found) for name, found in rates.items()}


async def first_paint(command, text):
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        async with in_pty(command) as reader:
            await reader.until(lambda reader=reader: text.encode() in reader.raw)
            times.append(time.perf_counter() - started)
    return statistics.median(times)


async def first_paints(folder):
    common = ["--lang", "en", "--data-dir", folder]
    found = {
        "shaguan": await first_paint([*SHAGUAN, *common], "Hero Kill against bots"),
        "shaguan play": await first_paint([*SHAGUAN, "play", *common], "Your role"),
    }
    async with in_pty([*SHAGUAN, "host", "--port", 0, *common]) as host:
        await host.sees("Ctrl+C")
        port = host.text.partition("ssh -p ")[2].split()[0]
        trusting = ["-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={folder}/known_hosts"]
        ssh = ["ssh", "-F", "none", *trusting, "-p", port, "ada@127.0.0.1"]
        found["ssh"] = await first_paint(ssh, "Hero Kill against bots")
        connect = [*SHAGUAN, "connect", f"ada@127.0.0.1:{port}", *common]
        found["shaguan connect"] = await first_paint(connect, "Hero Kill against bots")
    return found


async def cost_per_event(folder, size, viewers):
    """The whole host's CPU, rules, bots and SSH included, shared among those who watch a game.

    In ms, and then the bytes that each is sent.
    """
    async with (
        in_pty([sys.executable, __file__, "watched", tempfile.mkdtemp(dir=folder)]) as host,
        AsyncExitStack() as stack,
    ):
        await host.sees("port")
        server = SimpleNamespace(port=int(host.text.split()[1]))
        people = [await stack.enter_async_context(over_ssh(server, size=size))]
        await people[0].sees("Create a room")
        await people[0].chooses("Create a room")
        await people[0].sees("Invite")
        join = re.search(r"join \w+", people[0].text)[0]
        for number in range(viewers - 1):
            people.append(
                await stack.enter_async_context(over_ssh(server, f"guest{number + 2}", join, size))
            )
            await people[-1].sees("Waiting for")
        await people[0].press("enter")
        for person in people:
            await person.sees("Your role")
            await person.press("a")
        before = sum(len(person.raw) for person in people)
        await host.process.wait()
        ms, events = map(float, host.text.split()[3:5])
        return ms, (sum(len(person.raw) for person in people) - before) / events


async def be_watched(folder):
    """Slow enough that no two events or frames share a painting, which would flatter it."""
    gc.set_threshold(50_000, 20, 100)
    p.PACES["fast"] = 0.25
    stamps, send, enough = [], Person.send, asyncio.Event()

    def counting(person, message):
        if isinstance(message, p.Update) and message.event:
            stamps.append(time.process_time())
        if len(stamps) > 300 * len(server.connections) or isinstance(message, p.GameEnded):
            enough.set()
        send(person, message)

    Person.send = counting
    server = Server(quick_host(Path(folder), pace="fast"), Apps("en"))
    await server.start(Path(folder))
    print(f"port {server.port}", flush=True)
    await enough.wait()
    # The first tenth is the choice of heroes.
    timed = stamps[len(stamps) // 10 :]
    print("ms", (timed[-1] - timed[0]) / len(timed) * 1000, len(stamps), flush=True)


async def main():
    rates = games_per_cpu_second()
    for name, rate in rates.items():
        shares = (f"{rate / rates[other]:.0%} of {other}" for other in (BASELINE, "standard pack"))
        print(f"games per CPU-second, {name}: {rate:.1f}; {'; '.join(shares)}")
    with tempfile.TemporaryDirectory() as folder:
        for name, seconds in (await first_paints(folder)).items():
            print(f"first paint, {name}: {seconds:.2f} s")
        for size, viewers in (((80, 24), 8), ((80, 24), 1), ((160, 48), 8)):
            ms, sent = await cost_per_event(folder, size, viewers)
            print(
                f"per event and viewer, {viewers} at {size[0]}x{size[1]}: {ms:.2f} ms, {sent:.0f} B"
            )


if __name__ == "__main__":
    asyncio.run(be_watched(sys.argv[2]) if sys.argv[1:2] == ["watched"] else main())
