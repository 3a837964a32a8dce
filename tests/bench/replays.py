"""The size of a replay, the time of a jump in it, and what recording costs a host.

`python tests/bench/replays.py [GAMES]`. Times are CPU times. It exits 1 if a target is missed.
"""

import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
import tracemalloc
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import AsyncMock, patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.core.engine.settings import read_values
from shaguan.core.modes import all_modes
from shaguan.core.replay.recorder import Recorder
from shaguan.core.sim.play import Plan, play_game
from shaguan.net import protocol as p
from shaguan.net.host import match
from shaguan.net.link import Link, Opening
from shaguan.tui.canvas import Canvas
from shaguan.tui.cli.main import _ALLOCATIONS_PER_SWEEP
from shaguan.tui.client import Client
from shaguan.tui.prefs import Prefs, suited_to
from shaguan.tui.screens.router import Router
from support.people import at_terminal, back, quick_host

MOST_BYTES, MOST_SECONDS = 50_000, 0.1
JUMPS = ("end", "home", "up", "down", "pageup", "pagedown", "pagedown", "left", "tab", "0", "3")
HOSTED_GAMES = 12


def replays(mode, games):
    values = read_values(all_modes()[mode].settings(), {"players": 8})
    plan = Plan(mode, values, ("normal",), 1, is_recorded=True)
    return sorted((play_game(plan, number).replay for number in range(games)), key=len)


def jumps(file):
    """From the key to the painted screen. The first is the opening of the file."""
    router = Router(Client(Link(), Prefs(suited_to("xterm", "en")), Opening()))
    router.receive(p.Lobby([], [], 0))
    router.paint(Canvas(120, 40))
    for key in (None, " ", *random.Random(1).choices(JUMPS, k=100)):
        started = time.process_time()
        router.press(key) if key else router.receive(p.ReplayFile("", file))
        router.paint(Canvas(120, 40))
        yield time.process_time() - started


def unrecorded():
    stack = ExitStack()
    for method in ("begin", "note"):
        stack.enter_context(patch.object(Recorder, method, lambda *_: None))
    stack.enter_context(patch.object(match, "replay_of", AsyncMock(return_value=None)))
    return stack


async def hosted(seed, folder, *, drawn):
    """CPU seconds and events of a game with one person on autopilot, SQLite included."""
    host, opening = quick_host(folder), p.PlayAlone("identity", {"players": 8}, seed=seed)
    started = time.process_time()
    if drawn:
        # Slow enough for every event to be painted, as it is at a real table.
        with patch.dict(p.PACES, instant=0.04):
            async with at_terminal(host, opening=opening) as ada:
                while not (room := next(iter(host.rooms), None)) or not room.match:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                game = room.match.game
                await ada.press("a")
                while room.match:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
    else:
        ada = back(host, "ada")
        ada.send(opening)
        await ada.next(p.Question)
        game = next(iter(host.rooms)).match.game
        ada.send(p.SetAutopilot(True))
        await ada.next(p.GameEnded)
    host.shut_down()
    return time.process_time() - started, len(game.events)


async def cpu_an_event(games, *, drawn):
    totals = {True: [0, 0], False: [0, 0]}
    for seed in range(games):
        for is_recorded, total in totals.items():
            with (
                tempfile.TemporaryDirectory() as folder,
                ExitStack() if is_recorded else unrecorded(),
            ):
                seconds, events = await hosted(seed, Path(folder), drawn=drawn)
            total[:] = total[0] + seconds, total[1] + events
    return [round(1e6 * totals[one][0] / totals[one][1]) for one in (False, True)]


async def kilobytes_a_game():
    """With each game waiting for its person's first play phase."""
    host = quick_host(limits={"messages_per_second": 9999})
    gc.collect()
    tracemalloc.start()
    for seed in range(HOSTED_GAMES):
        ada = back(host, f"ada{seed}")
        ada.send(p.PlayAlone("identity", {"players": 8}, seed=seed))
        while type(question := await ada.next(p.Question | p.GameEnded)) is p.Question:
            if question.form == "play":
                break
            await ada.answer_somehow(question, random.Random(seed))
        ada.received.clear()
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    host.shut_down()
    return size // 1024 // HOSTED_GAMES


async def host_costs():
    await hosted(0, None, drawn=False)
    print("us an event, without and with recording:")
    print("  a program as the client:", *await cpu_an_event(HOSTED_GAMES, drawn=False))
    print("  a screen drawn on the host:", *await cpu_an_event(2, drawn=True))
    await kilobytes_a_game()
    with unrecorded():
        before = await kilobytes_a_game()
    print("KB a running game, without and with:", before, await kilobytes_a_game())


def main(games):
    gc.set_threshold(_ALLOCATIONS_PER_SWEEP)  # As the command does.
    is_met = True
    for mode in ("identity", "mafia"):
        files = replays(mode, games)
        opening, *times = jumps(files[-1])
        sizes = [len(file) for file in files]
        print(
            f"{mode}, 8 seats, {games} games: median {statistics.median(sizes):.0f} bytes, largest "
            f"{sizes[-1]}. In the largest: opening {opening * 1000:.0f} ms, median jump "
            f"{statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"
        )
        is_met = is_met and sizes[-1] <= MOST_BYTES and max(times) < MOST_SECONDS
    asyncio.run(host_costs())
    return is_met


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 300))
