"""Heroes that players make, and games against chosen opponents."""

from dataclasses import replace

import pytest

from shaguan.net import protocol as p
from support.people import quick_host, visit

MINE = p.HeroDesign("小明", "soul", "female", 6, ["wu_mu", "fu_chou"])


async def saved(program, message):
    program.send(message)
    return (await program.next(p.Profile)).heroes


async def arrive(host):
    ada = visit(host, "ada", key="k")
    await ada.next(p.Lobby | p.GameView)
    return ada


async def test_a_hero_is_kept_with_the_account_and_its_game_survives_a_restart(tmp_path):
    host = quick_host(tmp_path)
    ada = await arrive(host)
    assert await saved(ada, p.SaveHero(MINE)) == [MINE]
    ada.send(p.PlayAlone("identity", hero="*小明", opponents=["xi_shi", "Cao Cao"], seed=3))
    await ada.next(p.Question)
    host.shut_down()

    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    ada = visit(host, "ada", key="k")
    assert (await ada.next(p.Profile)).heroes == [MINE]
    game = await ada.next(p.GameView)
    seats = [game.view[f"seat.{number}"] for number in game.view["ring"]]
    assert {seat["hero"] for seat in seats} == {"*小明", "xi_shi", "cao_cao"}
    own = seats[game.seat - 1]
    assert (own["max_hp"], own["faction"], own["skills"]) == (6, "soul", MINE.skills)


async def test_a_hero_is_changed_in_place_and_deleted():
    ada, other = await arrive(quick_host()), replace(MINE, name="Bo")
    await saved(ada, p.SaveHero(MINE))
    await saved(ada, p.SaveHero(other))
    assert await ada.refused(p.SaveHero(other, replaces=MINE.name)) == "design.taken"
    renamed = replace(MINE, name="Cy", hp=1)
    assert await saved(ada, p.SaveHero(renamed, replaces=MINE.name)) == [renamed, other]
    assert await saved(ada, p.DeleteHero("Cy")) == [other]
    assert await ada.refused(p.DeleteHero("")) == "design.unknown"
    assert await ada.refused(p.PlayAlone("identity", hero="*Cy")) == "design.unknown"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"name": "\x1b[2J"}, "door.bad_name"),
        ({"name": "x" * 13}, "door.long_name"),
        ({"hp": 0}, "design.hp"),
        ({"hp": 9}, "design.hp"),
        ({"faction": "pirate"}, "design.bad_kind"),
        ({"skills": []}, "design.skills"),
        ({"skills": ["wu_mu", "wu_mu"]}, "design.skills"),
        ({"skills": ["wu_nu"]}, "bad.name"),
        ({"skills": ["hu_zhu"]}, "design.lord_skill"),
    ],
)
async def test_a_faulty_hero_is_refused(change, why):
    ada = await arrive(quick_host())
    assert await ada.refused(p.SaveHero(replace(MINE, **change))) == why


async def test_heroes_and_opponents_are_limited():
    ada = await arrive(quick_host())
    for letter in "abcdefghjkmnpqrstuvw":
        await saved(ada, p.SaveHero(replace(MINE, name=letter)))
    assert await ada.refused(p.SaveHero(MINE)) == "design.too_many"
    crowd = p.PlayAlone("identity", opponents=["xi_shi"] * 10)
    assert await ada.refused(crowd) == "bad.option_value"
    assert await ada.refused(p.PlayAlone("identity", opponents=["nobody"])) == "bad.name"
