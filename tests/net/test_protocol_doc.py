"""docs/protocol.md is complete, and its client works."""

import dataclasses
import re
from pathlib import Path
from typing import get_args

import pytest

from shaguan.core.engine import picks
from shaguan.core.hero_kill import shapes
from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from support.people import listening

PAGE = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")
RECORDS = [one for one in (*vars(p).values(), picks.Entry) if dataclasses.is_dataclass(one)]


@pytest.mark.parametrize("with_key", [False, True])
async def test_the_client_on_the_page_plays_a_whole_game(tmp_path, capsys, with_key):
    client = {"__name__": "client"}
    exec(PAGE.split("```python")[1].split("```")[0], client)
    keys = [asyncssh.generate_private_key("ssh-ed25519")] if with_key else None
    ssh = {"known_hosts": None, "client_keys": keys, "agent_path": None, "config": None}
    async with listening(tmp_path) as server:
        winners = await client["play"]("127.0.0.1", str(server.port), "ada", **ssh)
        assert server.host.status()["games_finished"] == 1
        assert server.host.people.accounts.count() == with_key
    assert set(winners) <= {1, 2, 3, 4}
    assert "log.game_over" in capsys.readouterr().out


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.__name__)
def test_each_message_has_a_row_with_just_its_fields(record):
    words = re.findall("[A-Z][a-z]*", record.__name__)
    is_message = issubclass(record, p.ToHost | p.ToClient)
    name = f"`{'_'.join(words)}`" if is_message else f"*{' '.join(words)}*"
    (listed,) = re.findall(rf"^\| {re.escape(name.lower())} \|(.*?)\|", PAGE, re.MULTILINE)
    assert re.findall(r"`(\w+)[=`]", listed) == [one.name for one in dataclasses.fields(record)]


def test_every_key_of_a_view_and_kind_of_pick_is_on_the_page():
    parts = (shapes.TableShape, shapes.SeatShape, shapes.FaceShape, shapes.MarkShape)
    names = [*(key for part in parts for key in part.__annotations__), *get_args(picks.Kind)]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
