"""`kill -9` at random moments: `python tests/bench/kills.py [KILLS]`.

After each restart, every account must be there, and every game must hold all that its players had
been shown, or have left each of them exactly one result.
"""

import asyncio
import random
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from rich.progress import track
from rig import program, running_host

from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from shaguan.net.store.database import HOST_DATABASE

CONFIG = 'pace = "instant"\nwindow_ms = 5\n[limits]\nmessages_per_second = 5000'
TABLES = (("ada",), ("bea",), ("cy", "dee"), ("eve", "fay", "gus"))
rng, totals = random.Random(1), Counter()


class Person:
    def __init__(self, name, folder):
        self.name, self.key = name, asyncssh.generate_private_key("ssh-ed25519")
        self.database = Path(folder, HOST_DATABASE)
        self.log = None
        """What it has been shown of a game that has not ended."""
        self.results_before = 0
        """How many results it had when that game began."""
        self.moved_at = None
        """How long the log was when the host last acknowledged a card or skill of its own."""

    def results(self):
        query = "SELECT count(*) FROM results JOIN accounts ON accounts.id = account WHERE name = ?"
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as sql:
            return sql.execute(query, (self.name,)).fetchone()[0]

    def count_ending(self):
        results = self.results() - self.results_before
        totals["games lost"] += results < 1
        totals["games counted twice"] += results > 1
        self.log = self.moved_at = None

    async def come_back(self, port):
        self.client = await program(port, self.name, 0, self.key)
        arrival = await self.client.next(p.Lobby | p.GameView)
        if isinstance(arrival, p.GameView):
            totals["seats resumed"] += 1
            if self.log is None:
                self.results_before = self.results()
            totals["events lost"] += arrival.log[: len(self.log or [])] != (self.log or [])
            totals["answers lost"] += (
                self.moved_at is not None and len(arrival.log) <= self.moved_at
            )
            self.log = arrival.log
        elif self.log is not None:
            # The kill took the last messages, or the others came back first and it ended then.
            totals["endings unseen"] += 1
            self.count_ending()

    async def play(self, starts_games):
        question, moving = None, False
        while not isinstance(message := await self.client.link.receive(), p.Goodbye):
            if isinstance(message, p.GameView):
                self.log, self.moved_at, self.results_before = message.log, None, self.results()
            elif isinstance(message, p.Update) and message.event:
                self.log.append(message.event)
            elif isinstance(message, p.Question | p.NextMenu):
                question = message if isinstance(message, p.Question) else question
                menu = message.menu
                pick = rng.choice(
                    [one.pick for one in menu.entries if not (one.why_not or one.picked)]
                )
                moving = question.form == "play" and pick.kind != "decline"
                self.client.send(p.Choose(question.number, [*menu.picks, pick]))
            elif isinstance(message, p.Closed):
                totals["answers"] += 1
                self.moved_at = len(self.log) if moving else self.moved_at
            elif isinstance(message, p.GameEnded):
                self.count_ending()
                if starts_games:
                    totals["games finished"] += 1
                    self.client.send(p.Start())


async def sit_down(port, table):
    await asyncio.gather(*(person.come_back(port) for person in table))
    owner, *guests = table
    if owner.log is None:
        owner.client.send(p.CreateRoom("identity"))
        code = (await owner.client.next(p.RoomState)).code
        for guest in guests:
            guest.client.send(p.JoinRoom(code))
            await guest.client.next(p.RoomState)
        owner.client.send(p.Start())


async def sign_up(port, accounts):
    while True:
        name = "".join(rng.choices("abcdefghjk", k=12))
        key = asyncssh.generate_private_key("ssh-ed25519")
        client = await program(port, name, 32, key)
        await client.next(p.Profile)
        accounts.append(name)
        client.link.close()


async def main(folder, kills):
    tables = [[Person(name, folder) for name in table] for table in TABLES]
    accounts, unchecked = [], []
    for done in track(range(kills + 1), "kills", transient=True):
        async with running_host(folder, CONFIG) as host:
            for name in accounts if done == kills else unchecked:
                stranger = await program(host.port, name, 16)
                totals["accounts lost"] += not isinstance(
                    await stranger.next(p.Profile | p.Challenge), p.Challenge
                )
                stranger.link.close()
            await asyncio.gather(*(sit_down(host.port, table) for table in tables))
            playing = [
                asyncio.create_task(one.play(one is table[0])) for table in tables for one in table
            ]
            unchecked = []
            signing = asyncio.create_task(sign_up(host.port, unchecked))
            await asyncio.sleep(rng.uniform(0, 0.6))
        await asyncio.gather(*playing)
        signing.cancel()
        await asyncio.gather(signing, return_exceptions=True)
        accounts += unchecked
    print(
        f"{kills} kills, {len(accounts)} accounts:",
        ", ".join(f"{n} {what}" for what, n in sorted(totals.items())),
    )
    return any(number for what, number in totals.items() if what.endswith(("lost", "twice")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_dir:
        sys.exit(asyncio.run(main(data_dir, int(sys.argv[1]) if sys.argv[1:] else 100)))
