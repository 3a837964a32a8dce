"""What keeps a public host safe: keys, limits, and input that is not what it should be."""

import asyncio
import logging
import random
import shutil
import socket
from copy import deepcopy
from dataclasses import MISSING, fields

import msgpack
import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.settings import read_values
from shaguan.core.files import BadFileError, read_toml
from shaguan.core.replay.reading import checked_replay
from shaguan.core.replay.scene import scene_of
from shaguan.core.scenes.staged import staged
from shaguan.net import protocol as p
from shaguan.net.host.config import Config, Limits, read_config
from shaguan.net.host.session import Visitor
from shaguan.net.link import local_link
from shaguan.net.ssh import asyncssh
from shaguan.net.store.replays import KeptReplay
from shaguan.net.wire import pack
from shaguan.tui.cli.host import Discreet
from support.people import gather_in_room, in_pty, listening, over_ssh, quick_host, ssh_to, visit
from support.replays import HERO_KILL, MAFIA, altered


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def test_offering_someones_public_key_without_signing_is_not_being_them(tmp_path):
    key = new_key()

    class OnlyOffers(asyncssh.SSHClient):
        """Has the public half, so its offer is welcomed, but signs with a key of its own."""

        def __init__(self):
            self.pair = asyncssh.load_keypairs([new_key()])[0]
            self.pair.public_data = key.public_data

        def public_key_auth_requested(self):
            pair, self.pair = self.pair, None
            return pair

    async with listening(tmp_path) as server, over_ssh(server, client_keys=[key]) as ada:
        await ada.sees("Lobby")
        async with over_ssh(server, client_factory=OnlyOffers, client_keys=[]) as eve:
            await eve.sees("is taken")
        async with over_ssh(server, client_keys=[key]) as again:
            await again.sees("Lobby")


async def test_a_host_can_be_closed_to_all_but_listed_keys(tmp_path):
    listed, keys = new_key(), tmp_path / "keys"
    keys.write_bytes(b"# friends\r\n  " + listed.export_public_key().strip() + b" ada's laptop\r\n")
    async with listening(tmp_path, allowed_keys=keys) as server:
        for offered in (None, [new_key()]):
            with pytest.raises(asyncssh.PermissionDenied):
                await ssh_to(server, client_keys=offered)
        async with over_ssh(server, client_keys=[new_key(), listed]) as ada:
            await ada.sees("Lobby")


async def test_a_faulty_list_of_keys_names_its_line(tmp_path):
    (tmp_path / "keys").write_text("\nssh-ed25519 nonsense\n")
    with pytest.raises(RefusedError, match="'number': 2"):
        async with listening(tmp_path, allowed_keys=tmp_path / "keys"):
            pass


async def test_a_password_closes_status_too_and_never_reaches_the_screen_or_the_log(
    tmp_path, caplog
):
    caplog.set_level(logging.INFO, "shaguan")
    async with listening(tmp_path, password="mellon") as server, over_ssh(server) as ada:
        await ada.sees("private")
        await ada.press("mellon")
        await ada.sees("******")
        await ada.press("enter")
        await ada.sees("Lobby")
        async with ssh_to(server) as connection:
            assert (await connection.run("status")).exit_status == 2
        code = server.host.people.find("ada").code
    assert b"mellon" not in ada.raw
    assert "ada came in" in caplog.text
    assert "mellon" not in caplog.text
    assert code not in caplog.text


@pytest.mark.parametrize(
    ("limit", "reason"), [("connections_per_address", "the limit is 1"), ("connections", "is full")]
)
async def test_one_connection_too_many_is_told_why(tmp_path, limit, reason):
    async with listening(tmp_path, limits={limit: 1}) as server:
        async with over_ssh(server) as ada:
            with pytest.raises(asyncssh.DisconnectError, match=reason):
                await ssh_to(server, "lin")
            await ada.sees("Lobby")
        await asyncio.sleep(0.2)
        async with over_ssh(server, "lin") as lin:
            await lin.sees("Lobby")


async def test_a_connection_that_never_logs_in_is_closed(tmp_path):
    async with listening(tmp_path, limits={"login_seconds": 1}) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        assert (await asyncio.wait_for(reader.read(), 10)).startswith(b"SSH-2.0")
        writer.close()


@pytest.mark.parametrize("window", [1 << 12, 1 << 30], ids=["channel", "socket"])
async def test_a_client_that_stops_reading_is_dropped(tmp_path, window):
    async with (
        listening(tmp_path, limits={"output_bytes": 64 * 1024}) as server,
        ssh_to(server) as connection,
    ):
        channel, _ = await connection.create_session(
            asyncssh.SSHClientSession, subsystem=p.SUBSYSTEM, encoding=None, window=window
        )
        channel.write(pack(p.Hello()))
        await asyncio.sleep(0.2)
        channel.pause_reading()
        ours = connection.get_extra_info("socket")
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        if window > 1 << 20:
            connection._transport.pause_reading()  # noqa: SLF001
        person = server.host.people.find("ada")
        for _ in range(20_000):
            person.send(p.Said("host", 0, "x" * 2000))
            await asyncio.sleep(0)
            if not person.session:
                break
        assert server.host.status()["connections"] == 0
        connection.abort()


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (pack(p.Say("x" * 70_000)), "bye.malformed"),
        (b"\xc1", "bye.malformed"),
        (pack(p.Start()) * 500, "bye.too_fast"),
    ],
    ids=["large", "garbage", "flood"],
)
async def test_a_client_past_a_limit_is_sent_away_and_nobody_else_notices(data, why):
    host = quick_host()
    ada, eve = visit(host, "ada"), visit(host, "eve")
    await eve.next(p.Lobby)
    host.people.find("eve").session.data_received(data)
    assert (await eve.next(p.Goodbye)).why.key == why
    ada.send(p.Say("still here"))
    assert (await ada.next(p.Said)).text == "still here"


async def test_nothing_is_done_before_hello():
    link = local_link(quick_host(), Visitor("ada"))
    link.send(p.CreateRoom("identity"))
    assert (await link.receive()).why.key == "host.not_understood"


WORDS = st.sampled_from(
    ["", "identity", "players", "pace", "banned", "mode", "ada", "eve", "team", "0", "1"]
)
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.binary(max_size=4)
)
ANYTHING = st.recursive(
    SCALARS | WORDS | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
PLAUSIBLE = {
    str: WORDS | st.text(max_size=8),
    int: st.integers(-1, 3),
    bool: st.booleans(),
    list[p.Pick]: st.lists(
        st.tuples(st.sampled_from(["item", "seat", "option", "done"]), WORDS), max_size=3
    ),
}


def raw_messages(kind):
    """Mostly well typed, so that they get past the reader to what lies behind it."""
    blank = kind(
        *(None for one in fields(kind) if one.default is MISSING and one.default_factory is MISSING)
    )
    values = {one.name: PLAUSIBLE.get(one.type, ANYTHING) for one in fields(kind)}
    named = {"type": st.just(msgpack.unpackb(pack(blank))["type"])}
    return st.fixed_dictionaries(named | values) | st.fixed_dictionaries(
        named, optional=dict.fromkeys(values, ANYTHING)
    )


KINDS = [kind for kind in p.ToHost.__subclasses__() if kind is not p.SetPassword]


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.one_of([raw_messages(kind) for kind in KINDS]), min_size=5, max_size=25),
    st.booleans(),
)
def test_no_run_of_messages_faults_the_host_or_touches_anothers_game(messages, in_the_room):
    async def run():
        host = quick_host()
        (ada,) = await gather_in_room(host, "ada", players=3, free_role=True)
        ada.send(p.WishRole("lord"))
        ada.send(p.Start())
        await ada.asked("ask.hero")
        before = host.games.load(ada.code)
        eve = visit(host, "eve")
        eve.send(p.JoinRoom(ada.code) if in_the_room else p.Say("hello"))
        await eve.next(p.GameView | p.Said)
        host.people.find("eve").session.data_received(b"".join(map(msgpack.packb, messages)))
        eve.send(p.AskLinkCode())
        eve.send(p.Mute("nobody", True))
        await eve.next(p.Refused, lambda refused: refused.why.args.get("name") == "nobody")
        assert "host.fault" not in str(eve.received)
        after = host.games.load(ada.code)
        assert (after.checkpoint, after.answers) == (before.checkpoint, before.answers)
        host.shut_down()

    asyncio.run(run())


SCENE = 'seat = [{role = "rebel", hand = ["slash S7"]}, {role = "lord", hp = 1}]'
ODD = (0, -1, 999, 2**63 - 1, 1.5, True, "", "choose", "\x1b[2J", "x" * 5000, [], [[]], {"a": 1})


def errand(rng):
    """A well-typed message about careers, scenes, records or replays, as often wrong as right."""

    def either(*right):
        wrong = ("", " ", "\0\x1b[2J", "'; --", "x" * 20_000)
        return rng.choice(right if rng.random() < 0.7 else wrong)

    number, name = rng.choice((0, 1, 2, 50, -1, -(2**63), 2**64 - 1)), either("a", "A ", "b")
    mode, scene = either("campaign", "scenes", "tutorial", "mafia"), either(SCENE, "seat = 1")
    deed = {"do": either("create", "buy", "sell", "learn", "delete")}
    deed |= {"what": either("xi_shi", "da_li_wan", "ke_zhi", rng.choice(ODD))}
    lesson = {"lesson": either("slash", rng.choice(ODD))}
    return rng.choice(
        (
            *(p.AskCareer(mode), p.ChangeCareer(either("campaign", mode), deed), p.AskScenes()),
            *(p.SaveScene(p.SceneFile(name, scene), either("", "a")), p.DeleteScene(name)),
            *(p.SavePosition(name), p.AskRecord(), p.AskPastGames(number), p.AskLeaders()),
            p.AskReplay(either("AAAA", "bbbb", "CCCC")),
            p.SaveReplayScene(either("AAAA", "BBBB"), number, rng.choice((1, number)), name),
            *(p.PlayAlone(mode, lesson), p.PlayAlone(mode, scene=scene), p.CreateRoom(mode, scene)),
            *(p.SetOption("mode", mode), p.Start(), p.StepAway(), p.LeaveRoom()),
        )
    )


async def test_an_errand_is_done_or_refused_and_a_refusal_changes_nothing(monkeypatch, caplog):
    monkeypatch.setattr("shaguan.net.host.person._STIRS_AT_ONCE", 10**6)
    rng, host = random.Random(1), quick_host(limits={"messages_per_second": 9999})
    host.replays.keep(KeptReplay("AAAA", None, HERO_KILL.read_bytes()))
    host.replays.keep(KeptReplay("BBBB", None, MAFIA.read_bytes()))
    host.replays.keep(KeptReplay("CCCC", ["someone else"], b"private"))
    eve, done = visit(host, "eve", "key"), set()
    await eve.next(p.Lobby)
    person = host.people.find("eve")
    for _ in range(600):
        message, before = errand(rng), (deepcopy(person.profile), person.room)
        try:
            await host.handle(person.session, message)
            done.add(type(message))
        except RefusedError as refusal:
            assert (person.profile, person.room) == before, message
            assert len(pack(p.Refused(refusal.why))) < 2000, message
        await asyncio.sleep(0)
    eve.send(p.Mute("nobody", True))
    await eve.next(p.Refused, lambda refused: refused.why.args.get("name") == "nobody")
    assert {p.ChangeCareer, p.SaveScene, p.DeleteScene, p.SaveReplayScene, p.Start} <= done
    assert p.ReplayFile("CCCC", b"private") not in eve.received and not caplog.records
    host.shut_down()


def spoil(value, rng):
    """Puts something odd in one place, at any depth."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.8:
        spoil(value[key], rng)
    else:
        value[key] = deepcopy(rng.choice(ODD))


def test_a_spoilt_scene_is_refused_or_plays(pytestconfig):
    rng, played = random.Random(1), 0
    for path in rng.sample(sorted(pytestconfig.rootpath.glob("tests/scenes/**/*.toml")), 300):
        scene = {key: one for key, one in read_toml(path).items() if key not in ("step", "expect")}
        spoil(scene, rng)
        try:
            mode = staged(tomli_w.dumps(scene))
        except RefusedError as refusal:
            assert refusal.why.key == "scenes.faulty"
            continue
        values = read_values(mode.settings(), {})
        driver = Driver(mode.deal(values, [Entrant()] * mode.capacity(values), 1))
        bots = mode.bots(driver.game, dict.fromkeys(driver.game.seating, "normal"), 1)
        driver.start()
        while driver.open and driver.asks < 30:
            driver.answer_all(bots)
        driver.close()
        played += 1
    assert 0 < played < 300


@pytest.mark.parametrize("path", [HERO_KILL, MAFIA], ids=["hero_kill", "mafia"])
def test_a_spoilt_replay_is_refused_or_opens_at_any_frame(path):
    rng, opened = random.Random(1), 0
    for _ in range(20):
        file = altered(path, lambda heading, frames: spoil(rng.choice((heading, frames)), rng))
        try:
            replay = checked_replay(file)
            opened += 1
            frame = rng.randrange(replay.frame_count)
            assert replay.view(frame, 1)
            staged(scene_of(replay, frame, 1, "spoilt"))
        except (BadFileError, RefusedError) as error:
            assert error.why.key.startswith(("replay.", "bad.", "scenes."))
    assert 0 < opened < 20


def test_every_limit_is_set_in_the_one_file_and_stated_in_the_docs(tmp_path, pytestconfig):
    text = (pytestconfig.rootpath / "docs/hosting.md").read_text("utf-8")
    (tmp_path / "host.toml").write_text(text.split("```toml")[1].split("```")[0], "utf-8")
    assert read_config(tmp_path / "host.toml") == Config()
    assert [one.name for one in (*fields(Limits), *fields(Config)) if one.name not in text] == []
    (tmp_path / "host.toml").write_text("[Limits]\r\nRooms = 3", "utf-8-sig")
    assert read_config(tmp_path / "host.toml").limits.rooms == 3


CLIENTS = {
    "plink": lambda server: [
        "plink",
        "-t",
        "-no-antispoof",
        "-hostkey",
        server.fingerprint,
        "-P",
        server.port,
    ],
    "dbclient": lambda server: ["dbclient", "-t", "-y", "-y", "-p", server.port],
}


@pytest.mark.parametrize("client", CLIENTS)
async def test_other_ssh_clients_get_in_and_play(tmp_path, client):
    if not shutil.which(client):
        pytest.skip(f"{client} is not installed")
    async with listening(tmp_path, limits={"key_bytes_per_second": 10_000}) as server:
        command = [*CLIENTS[client](server), "ada@127.0.0.1", "play identity"]
        async with in_pty(command, env={"HOME": str(tmp_path)}) as ada:
            assert await ada.plays_until("Game over")


async def test_a_connection_that_opens_nothing_is_closed(tmp_path):
    async with listening(tmp_path, limits={"login_seconds": 1}) as server, over_ssh(server) as ada:
        await asyncio.wait_for((await ssh_to(server, "idle")).wait_closed(), 10)
        await ada.press("z")
        await ada.sees("大厅")


async def test_one_address_makes_only_so_many_accounts():
    host = quick_host(limits={"accounts_per_hour": 1})
    visitors = [("ada", "here"), ("lin", "here"), ("bo", "there")]
    profiles = [await visit(host, name, name, place).next(p.Profile) for name, place in visitors]
    assert [profile.keys for profile in profiles] == [1, 0, 1]


async def test_leaving_counts_even_if_the_connection_closes_at_once():
    host = quick_host()
    ada = visit(host, "ada")
    ada.send(p.PlayAlone("identity"))
    await ada.next(p.GameView)
    ada.send(p.LeaveRoom())
    ada.link.close()
    assert host.status()["rooms"] == 0


def test_the_hosts_log_leaves_out_what_an_error_says():
    card = "slash S7"
    with pytest.raises(KeyError) as raised:
        raise KeyError(card)
    logged = Discreet().formatException((raised.type, raised.value, raised.tb))
    assert ("KeyError" in logged, card in logged) == (True, False)
