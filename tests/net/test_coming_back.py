"""A seat outlives its connection, and a game outlives the process."""

import asyncio
import random
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path

import msgpack
import pytest

from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.cards.basic import Slash
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.net import protocol as p
from shaguan.net.host import match
from shaguan.net.store import database
from shaguan.net.store.database import Database, StoreError
from support.people import after_a_kill, back, gather_in_room, quick_host, visit
from support.staged import table

STORED = Path(__file__).parent / "stored"


async def test_coming_back_restores_the_view_the_log_and_the_question_with_its_time(seated):
    ada, lin = await seated(table(["slash"], ["dodge H2"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    before = await lin.asked("ask.dodge")
    lin.link.close()
    await ada.next(p.Occupants, lambda now: now.seats[1].away)
    await asyncio.sleep(0.1)
    lin = back(ada.host, "lin")
    view, question = await lin.next(p.GameView), await lin.next(p.Question)
    assert (view.seat, view.view["hand"], view.log[-1].key) == (2, ["dodge H2"], "log.used")
    assert (question.prompt, question.menu) == (before.prompt, before.menu)
    assert 0 < question.seconds < before.seconds - 0.09
    lin.choose(question, "item 0")
    assert (await ada.told("log.used"))["card"] == "dodge"


async def test_a_new_connection_takes_over_from_one_that_still_seems_alive(seated):
    (ada,) = await seated(table(["slash"], []), "ada")
    await ada.asked("ask.play")
    await back(ada.host, "ada").asked("ask.play")
    assert (await ada.next(p.Goodbye)).why.key == "bye.elsewhere"
    assert ada.host.status()["connections"] == 1


@pytest.mark.parametrize(("seconds", "stands_in"), [(0.05, True), (float("inf"), False)])
async def test_a_bot_stands_in_when_and_if_the_mode_allows(seated, monkeypatch, seconds, stands_in):
    monkeypatch.setattr(Identity, "stand_in_seconds", seconds)
    ada, lin = await seated(table(["slash"], ["dodge"]), "ada", "lin")
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    await lin.asked("ask.dodge")
    lin.link.close()
    done, waiting = await asyncio.wait(
        [asyncio.create_task(ada.asked("ask.play"))], timeout=5 if stands_in else 0.3
    )
    assert bool(done) == stands_in
    for task in waiting:
        task.cancel()


async def test_a_deserted_game_pauses_and_is_dropped_in_the_end(seated):
    (ada,) = await seated(table(["slash"], []), "ada", clock="fast")
    before = await ada.asked("ask.play")
    ada.link.close()
    await asyncio.sleep(0.5)
    ada, host = back(ada.host, "ada"), ada.host
    assert (await ada.asked("ask.play")).seconds > before.seconds - 0.4
    object.__setattr__(host.config.limits, "paused_minutes", 0.001)
    ada.link.close()
    await asyncio.sleep(0.2)
    assert (host.status()["rooms"], host.games.codes(), list(host.people)) == (0, [], [])


async def test_a_guest_comes_back_with_a_code_even_after_a_restart(tmp_path):
    ada = visit(quick_host(tmp_path), "ada")
    code = (await ada.next(p.Profile)).code
    ada.send(p.PlayAlone("identity"))
    await ada.asked("ask.hero")
    host = after_a_kill(tmp_path)
    assert (await visit(host, "ada").next(p.Challenge)).wants == "proof"
    await visit(host, "ada", secret=code).asked("ask.hero")
    assert code.encode() not in b"".join(path.read_bytes() for path in tmp_path.glob("host.db*"))


@pytest.mark.parametrize("seed", range(4))
async def test_killed_at_any_question_a_game_resumes_just_there(tmp_path, seed):
    rng, ada = (
        random.Random(seed),
        back(quick_host(tmp_path, limits={"messages_per_second": 9999}), "ada"),
    )
    ada.send(p.PlayAlone("identity", {"players": 4 + seed}, seed=seed))
    while isinstance(question := await ada.next(p.Question | p.GameEnded), p.Question):
        seen = [one.event for one in ada.received if isinstance(one, p.Update) and one.event]
        twin_host = after_a_kill(tmp_path)
        twin = back(twin_host, "ada")
        view, again = await twin.next(p.GameView), await twin.next(p.Question)
        assert view.log == seen
        assert (again.prompt, again.items, again.menu) == (
            question.prompt,
            question.items,
            question.menu,
        )
        twin_host.shut_down()
        await ada.answer_somehow(question, rng)
    assert after_a_kill(tmp_path).status()["rooms"] == 0


async def test_an_answer_given_while_others_still_choose_is_kept(tmp_path):
    people = await gather_in_room(
        quick_host(tmp_path), "ada", "lin", "bo", players=8, free_role=True
    )
    for person in people:
        person.send(p.WishRole("rebel"))
        await person.next(p.RoomState, lambda room: room.wish)
    people[0].send(p.Start())
    people[0].choose(await people[0].asked("ask.hero"), "item 0")
    await people[0].next(p.Closed)
    host = after_a_kill(tmp_path)
    ada, lin = back(host, "ada"), back(host, "lin")
    await lin.asked("ask.hero")
    assert len((await ada.next(p.Waiting, lambda waiting: waiting.seats)).seats) == 6


async def test_an_answer_that_the_rules_no_longer_allow_is_asked_again(seated, tmp_path):
    (ada,) = await seated(table(["slash"], ["dodge"]), "ada", host=quick_host(tmp_path))
    await ada.asked("ask.play")
    ada.host.games.write(ada.code, answers=[[1, "card", [0], "", [1]], [2]])
    host = after_a_kill(tmp_path)
    await back(host, "ada").asked("ask.play")
    assert host.games.load(ada.code).answers == []


async def test_a_passing_fault_falls_back_to_the_checkpoint(seated, monkeypatch, tmp_path):
    decide, faults = NormalBot.decide, [ValueError("slash S7")]

    def faulty(bot, request):
        if faults:
            raise faults.pop()
        return decide(bot, request)

    monkeypatch.setattr(NormalBot, "decide", faulty)
    (ada,) = await seated(table(["slash"], []), "ada", host=quick_host(tmp_path))
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    assert (await ada.next(p.Notice)).phrase.key == "host.fell_back"
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    assert (await ada.told("log.hurt"))["seat"] == 2


async def test_a_lasting_fault_ends_one_game_with_an_apology_and_a_report(
    monkeypatch, tmp_path, caplog
):
    host = quick_host(tmp_path)
    lin = visit(host, "lin")
    lin.send(p.PlayAlone("identity"))
    await lin.asked("ask.hero")

    def faulty(bot, request):
        raise ValueError("slash S7")

    monkeypatch.setattr(NormalBot, "decide", faulty)
    ada = visit(host, "ada")
    ada.send(p.PlayAlone("identity", hero="yue_fei"))
    await ada.next(p.Notice, lambda notice: notice.phrase.key == "host.game_failed")
    await ada.next(p.GameEnded)
    assert (host.status()["games_running"], len(host.games.codes())) == (1, 1)
    assert "ValueError" in next((tmp_path / "reports").glob("*.txt")).read_text()
    assert msgpack.unpackb(next((tmp_path / "reports").glob("*.msgpack")).read_bytes())[
        "checkpoint"
    ]
    assert "slash" not in caplog.text


async def test_a_saved_game_that_cannot_be_read_is_kept_and_stops_no_other(tmp_path):
    host = quick_host(tmp_path)
    for name in ("ada", "lin"):
        program = back(host, name)
        program.send(p.PlayAlone("identity"))
        await program.asked("ask.hero")
    host.games.write(host.games.codes()[0], checkpoint={"nonsense": 1})
    host = after_a_kill(tmp_path)
    assert (host.status()["games_running"], len(host.games.codes())) == (1, 2)


async def test_on_a_full_disk_a_game_waits_and_people_still_get_in(seated, tmp_path, monkeypatch):
    monkeypatch.setattr(match, "RETRY_SECONDS", 0.05)
    disk = Database(tmp_path / "host.db")
    monkeypatch.setattr("support.people.Database", lambda path: disk)
    (ada,) = await seated(table(["slash"], []), "ada", host=quick_host(tmp_path))
    question = await ada.asked("ask.play")
    with disk.reading() as sql:
        sql.execute("PRAGMA query_only = ON")
        ada.choose(question, "item 0", "seat 2")
        assert (await ada.next(p.Notice)).phrase.key == "host.cannot_save"
        assert await ada.refused(p.Rename("lovelace")) == "host.cannot_store"
        assert not any(isinstance(one, p.Update) and one.event for one in ada.received)
        assert (await back(ada.host, "lin").next(p.Refused)).why.key == "door.not_saved"
        sql.execute("PRAGMA query_only = OFF")
    assert (await ada.told("log.hurt"))["seat"] == 2


def test_a_disk_that_fills_up_says_so(tmp_path):
    disk = Database(tmp_path / "host.db")
    with disk.reading() as sql:
        sql.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"), disk.writing() as sql:
        sql.execute("INSERT INTO bans VALUES ('a', ?)", ("x" * 100_000,))


def damage(path):
    Database(path).close()
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * (path.stat().st_size - 4096))


def run_sql(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as sql:
            sql.executescript(script)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: path.write_text("not a database " * 99), "damaged"),
        (damage, "damaged"),
        (run_sql("CREATE TABLE someone_elses (x)"), "damaged"),
        (
            run_sql(f"PRAGMA application_id = {database.APPLICATION_ID}; PRAGMA user_version = 99"),
            "newer",
        ),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_is(tmp_path, spoil, why):
    path = tmp_path / "host.db"
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=why):
        Database(path)
    assert path.read_bytes() == before


def test_two_hosts_cannot_share_a_folder(tmp_path):
    first = Database(tmp_path / "host.db")
    with pytest.raises(StoreError, match="in_use"):
        Database(tmp_path / "host.db")
    first.close()
    Database(tmp_path / "host.db").close()


@pytest.mark.parametrize(
    ("script", "version"), [("CREATE TABLE more (x)", 2), ("CREATE TABLE more (x); NONSENSE", 1)]
)
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(
    tmp_path, monkeypatch, script, version
):
    monkeypatch.setattr(database, "MIGRATIONS", database.MIGRATIONS[:1])
    Database(tmp_path / "host.db").close()
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, script])
    with pytest.raises(StoreError) if version == 1 else nullcontext():
        Database(tmp_path / "host.db").close()
    with closing(sqlite3.connect(tmp_path / "host.db")) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (version,)
        assert sql.execute("SELECT count(*) FROM sqlite_master WHERE name = 'more'").fetchone() == (
            version - 1,
        )
    assert (tmp_path / "host.version-1.db").exists()


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
async def test_what_each_released_version_stored_still_opens(tmp_path, dump):
    """Each file has ada, with a key and Chinese, in a game with lin, whose password is known."""
    run_sql(dump.read_text("utf-8"))(tmp_path / "host.db")
    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    ada, lin = back(host, "ada"), visit(host, "lin", secret="open sesame")
    assert (await ada.next(p.Profile)).prefs == {"language": "zh"}
    for program in (ada, lin):
        assert len((await program.next(p.GameView)).log) > 10
        program.send(p.SetAutopilot(True))
    await ada.next(p.GameEnded)
    assert host.status()["games_finished"] == 1


async def test_answers_that_now_lead_to_a_fault_fall_back_at_a_restart(
    seated, tmp_path, monkeypatch
):
    ada, lin = await seated(table(["slash"], ["dodge"]), "ada", "lin", host=quick_host(tmp_path))
    ada.choose(await ada.asked("ask.play"), "item 0", "seat 2")
    await lin.asked("ask.dodge")
    monkeypatch.setattr(Slash, "effect", None)
    await back(after_a_kill(tmp_path), "ada").asked("ask.play")
