"""A host with 100,000 recorded games: how fast a record opens, and how long that holds up a game.

Ada has played every one of them, each against one of 50,000 rated accounts. The first 2,000 are
counted as a host counts them, and the rest are copies of their rows.
"""

import asyncio
import json
import random
import re
import tempfile
import time
from contextlib import closing
from pathlib import Path

from rig import Viewer, log_in, program, running_host, spread

from shaguan.core.packs.installed import installed
from shaguan.core.records.rating import Skill
from shaguan.core.records.scoring import all_achievements
from shaguan.core.records.shapes import PastGame
from shaguan.net import protocol as p
from shaguan.net.host.names import skeleton
from shaguan.net.host.person import new_profile
from shaguan.net.host.records import Entry, Records
from shaguan.net.ssh import asyncssh
from shaguan.net.store.accounts import Accounts
from shaguan.net.store.database import HOST_DATABASE, Database
from support.people import Reader

GAMES, COUNTED, ACCOUNTS, OPENINGS = 100_000, 2000, 50_000, 30
COUNTERS = ("damage", "taken", "recovered", "healed", "kills", "saves", "turns")


def fill(path, key):
    rng, heroes, modes = random.Random(1), list(installed().library.heroes), list(installed().modes)
    achievements = [one.id for one in all_achievements()]

    def entry(account, result):
        counters = {name: rng.randrange(9) for name in COUNTERS}
        what = (rng.choice(modes), rng.choice(("lord", "rebel")), rng.choice(heroes), result)
        met = rng.sample(achievements, 2)
        game = PastGame(0, int(time.time()), *what, False, 8, 6, counters, met, None, "ABCDEFGHJK")
        return Entry(account, game, is_rated=True)

    with closing(Database(path)) as database:
        accounts, records = Accounts(database), Records(database)
        with database.writing():
            accounts.create("ada", skeleton("ada"), new_profile(), key=key.get_fingerprint())
            for number in range(ACCOUNTS):
                other = accounts.create(f"player{number}", str(number), new_profile())
                records.ratings.keep(other.id, "hero_kill", Skill(rng.gauss(30, 5), 2), won=True)
        started = time.process_time()
        for _ in range(COUNTED):
            results = ("won", "lost") if rng.random() < 0.2 else ("lost", "won")
            records.count("hero_kill", list(map(entry, (1, rng.randint(2, ACCOUNTS)), results)))
        each = (time.process_time() - started) / COUNTED
        with database.writing() as sql:
            columns = ", ".join(f'"{row[1]}"' for row in sql.execute("PRAGMA table_info(results)"))
            columns = columns.partition(", ")[2]
            copy = f"INSERT INTO results ({columns}) SELECT {columns} FROM results WHERE id <= ?"
            for _ in range(GAMES // COUNTED - 1):
                sql.execute(copy, (2 * COUNTED,))
        rank = records.standings(1)[0].rank
    print(f"counting a game of two accounts: {each * 1000:.1f} ms of CPU; ada's rank is {rank}")
    print(f"database: {path.stat().st_size / 2**20:.0f} MB")


async def held_up(host, player, work):
    """The round trips of a player in a game, for as long as the work lasts."""
    task, times, costs = asyncio.create_task(work), [], []
    while not task.done():
        sent, before = time.perf_counter(), cpu_of(host)
        player.send(p.SetPaused(False))
        await player.next(p.RoomState)
        times.append(time.perf_counter() - sent)
        costs.append(cpu_of(host) - before)
        await asyncio.sleep(0.03)
    print(f"  a game meanwhile: {spread(times)}, worst {max(times) * 1000:.0f} ms")
    print(f"    of which the host's CPU: {spread(costs)}, worst {max(costs) * 1000:.0f} ms")
    return task.result()


def cpu_of(host):
    """Of its event loop, to the nanosecond."""
    return int(Path(f"/proc/{host.process.pid}/schedstat").read_text().split()[0]) / 1e9


async def answer_to(viewer, keys, text):
    viewer.recent, pressed = b"", time.perf_counter()
    viewer.channel.write(keys)
    return await viewer.sees(text) - pressed


async def browse(connection, host):
    channel, ada = await connection.create_session(
        Viewer, term_type="xterm-256color", term_size=(80, 24), encoding=None
    )
    ada.channel = channel
    await ada.sees("Your record")
    await asyncio.sleep(1)
    (lobby := Reader()).feed(ada.recent)
    digit = re.search(r"(\d) Your record", lobby.text)[1].encode()
    records, boards, costs = [], [], []
    for _ in range(OPENINGS):
        await asyncio.sleep(0.2)
        before = cpu_of(host)
        records.append(await answer_to(ada, digit, "Win rate"))
        costs.append(cpu_of(host) - before)
        await asyncio.sleep(0.2)
        boards.append(await answer_to(ada, b"7", "player"))
        await asyncio.sleep(0.2)
        await answer_to(ada, b"q", "Create a room")
    print(f"key to the record on the screen, leaderboard fetched: {spread(records)}")
    print(f"  of which the host's CPU: {spread(costs)}")
    print(f"key to the leaderboard on the screen: {spread(boards)}")
    channel.close()


async def export(connection):
    started = time.perf_counter()
    process = await connection.create_process("export", encoding=None)
    pieces = []
    while piece := await process.stdout.read(65536):
        pieces.append(piece)
    size = sum(map(len, pieces)) / 2**20
    print(f"export: {size:.0f} MB in {time.perf_counter() - started:.1f} s")
    return pieces


async def main():
    key = asyncssh.generate_private_key("ssh-ed25519")
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, HOST_DATABASE), key)
        async with running_host(folder) as host:
            player = await program(host.port, "lin", 1)
            player.send(p.PlayAlone("identity"))
            await player.next(p.Question)
            print("nothing:")
            await held_up(host, player, asyncio.sleep(3))
            connection = await log_in(host.port, "ada", 2, key)
            await held_up(host, player, browse(connection, host))
            exported = await held_up(host, player, export(connection))
    assert len(json.loads(b"".join(exported))["games"]) == GAMES


asyncio.run(main())
