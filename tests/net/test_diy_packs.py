"""A host with a DIY pack."""

import pytest

from shaguan.core.packs.example import write_example
from shaguan.core.packs.installed import install, installed
from shaguan.net import protocol as p
from support.people import quick_host, visit


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "my_pack"
    write_example(folder)
    install([folder])
    yield folder
    install([])


def own_hero():
    (pack_id,) = installed().packs
    return next(hero.id for hero in installed().library.heroes.values() if hero.pack == pack_id)


async def test_a_client_is_sent_the_texts_that_it_has_no_copy_of(pack):
    welcome = await visit(quick_host(), "ada").next(p.Welcome)
    assert set(welcome.texts[f"hero.{own_hero()}.name"]) == {"en", "zh"}
    assert "hero.yue_fei.name" not in welcome.texts


async def test_a_game_waits_for_its_missing_pack_and_says_so(pack, tmp_path):
    hero, host = own_hero(), quick_host(tmp_path)
    (pack_id,) = installed().packs
    ada = visit(host, "ada", key="k")
    ada.send(p.PlayAlone("identity", hero=hero, opponents=["yue_fei"]))
    await ada.next(p.Question)
    host.shut_down()

    install([])
    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    why = (await visit(host, "ada", key="k").next(p.Refused)).why
    assert (why.key, why.args["packs"]) == ("host.needs_pack", pack_id)
    assert not (tmp_path / "reports").exists()
    host.shut_down()

    install([pack])
    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    game = await visit(host, "ada", key="k").next(p.GameView)
    assert game.view[f"seat.{game.seat}"]["hero"] == hero
