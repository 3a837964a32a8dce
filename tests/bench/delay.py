"""How play feels on a slow link: `python tests/bench/delay.py`.

A relay on loopback adds 150 ms to each round trip. Each figure is the median time from a key being
pressed to the screen showing its result, over plain SSH and through `shaguan connect`.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.people import KEYS, SHAGUAN, in_pty, listening, over_ssh

ROUND_TRIP = 0.15
TRIES = 9


async def pass_on_late(source, sink):
    loop = asyncio.get_running_loop()
    while data := await source.read(65536):
        loop.call_later(ROUND_TRIP / 2, sink.write, data)
    loop.call_later(ROUND_TRIP, sink.close)


async def slow_relay(port):
    async def relay(client_in, client_out):
        host_in, host_out = await asyncio.open_connection("127.0.0.1", port)
        both = pass_on_late(client_in, host_out), pass_on_late(host_in, client_out)
        await asyncio.gather(*both, return_exceptions=True)

    return await asyncio.start_server(relay, "127.0.0.1", 0)


async def measure(name, player):
    await player.chooses("Hero Kill against bots")
    await player.sees("Choose your hero")
    times = {"move the cursor": [], "open a panel": [], "send an answer": []}

    async def timed(what, key):
        before, started = player.text, time.perf_counter()
        player.type(KEYS.get(key, key).encode())
        await player.until(lambda: player.text != before)
        times[what].append(time.perf_counter() - started)
        await asyncio.sleep(2 * ROUND_TRIP)

    await asyncio.sleep(1)
    for _ in range(TRIES):
        await timed("move the cursor", "right")
        await timed("open a panel", "?")
        await player.press("q")
        await player.sees("i inspect")
    for _ in range(TRIES):
        await timed("send an answer", "enter")
        await player.press("q", "q")
        await player.sees("Lobby")
        await player.chooses("Hero Kill against bots")
        await player.sees("Choose your hero")
        await asyncio.sleep(2 * ROUND_TRIP)
    for what, found in times.items():
        print(f"{name}, {what}: {statistics.median(found) * 1000:.0f} ms")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with listening(Path(folder)) as server, await slow_relay(server.port) as relay:
            far = SimpleNamespace(port=relay.sockets[0].getsockname()[1])
            async with over_ssh(far) as ada:
                await measure("ssh", ada)
            command = [*SHAGUAN, "connect", f"lin@127.0.0.1:{far.port}", "--data-dir", folder]
            async with in_pty([*command, "--lang", "en"]) as lin:
                await lin.sees("SHA256")
                await lin.press("y", "enter")
                await lin.sees("Lobby")
                await measure("connect", lin)
            await asyncio.sleep(4 * ROUND_TRIP)  # For the relay to see both ends close.


if __name__ == "__main__":
    asyncio.run(main())
