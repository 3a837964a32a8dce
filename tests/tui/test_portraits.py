"""The parts, the heroes made of them, and where portraits are shown."""

import itertools
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from shaguan.core.catalogue import catalogue
from shaguan.core.files import Fields, shipped
from shaguan.core.likeness import SLOTS, choices, completed, read_portrait, shipped_portrait
from shaguan.core.packs.installed import install
from shaguan.net import protocol as p
from shaguan.net.host.designs import designs_of
from shaguan.tui.canvas import Canvas
from shaguan.tui.figure import HEIGHT, WIDTH, figure, head
from shaguan.tui.panes.browser import Pages, paragraphs
from shaguan.tui.panes.lore import facts_of, hero_lines, portrait_of
from shaguan.tui.panes.plate import FOLD, Plate
from shaguan.tui.panes.portrait import seat_likeness
from shaguan.tui.screens.gallery.dresser import ORDER
from shaguan.tui.words import Words, plain
from support.packs import HERO, TWIN, load, no_packs_afterwards, said, write_pack  # noqa: F401
from support.people import at_terminal, quick_host, visit

WORDS = Words("en")
HEROES = [key.split(".")[1] for key in catalogue() if re.fullmatch(r"hero\.\w+\.name", key)]
HALF = "▄"


def likeness(hero):
    return portrait_of(facts_of(WORDS, hero))


def test_every_shipped_hero_has_its_own_parts():
    drawn = shipped("portraits/heroes.toml").keys() - {"format"}
    assert drawn == set(HEROES)
    for hero in HEROES:
        named = read_portrait(Fields(shipped_portrait(hero), hero))
        assert all(slot in named or "none" in choices(slot) for slot in SLOTS), hero


def test_no_two_heads_are_alike_even_without_their_backdrops():
    heads = {
        hero: set(
            enumerate(itertools.chain(*head(likeness(hero)._replace(backdrop="ash"), 14, 14)))
        )
        for hero in HEROES
    }
    alike = [
        pair
        for pair in itertools.combinations(HEROES, 2)
        if len(heads[pair[0]] - heads[pair[1]]) < 30
    ]
    assert alike == []


@pytest.mark.parametrize("slot", SLOTS)
def test_every_choice_looks_different_and_is_in_the_manual(slot):
    model = likeness("ying_zheng")._replace(beard="none", headgear="cap", weapon="none")
    figures = [figure(model._replace(**{slot: part})) for part in choices(slot)]
    assert len(set(map(str, figures))) == len(figures)
    assert {(len(dots[0]), len(dots)) for dots in figures} == {(WIDTH, HEIGHT)}
    manual = (Path(__file__).parents[2] / "docs/portraits.md").read_text("utf-8")
    listed = ", ".join(f"`{part}`" for part in choices(slot))
    assert re.search(rf"`{slot}`[^|]* \| {listed} \|", manual)
    assert slot in ORDER


@pytest.mark.parametrize("faction", ["ruler", "minister", "commoner", "soul", "wei", ""])
def test_a_hero_without_parts_is_dressed_by_sex_and_id(faction):
    for gender in ("male", "female"):
        made = [completed({}, f"hero_{number}", gender, faction) for number in range(40)]
        assert len(set(made)) == len(made)
        assert made[0] == completed({}, "hero_0", gender, faction)
        assert all(read_portrait(Fields(one._asdict(), "")) for one in made)
        assert any(one.beard != "none" for one in made) == (gender == "male")


def test_parts_that_this_release_lacks_are_passed_over():
    made = completed({"robe": "spacesuit", "tail": "long", "skin": "red"}, "x", "male", "ruler")
    assert (made.skin, made.robe in choices("robe")) == ("red", True)


def test_a_pack_chooses_parts(tmp_path):
    parts = '[hero.tester.portrait]\nHeadgear = " Fox Ears "\nrobe_colour = "jade"\n'
    load(write_pack(tmp_path / "trial", HERO + parts + TWIN))
    made = likeness("tester")
    assert (made.headgear, made.robe_colour, made.weapon) == ("fox_ears", "jade", "none")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('portrait.robe = "armor"', ("hero.tester.portrait.robe", "'armor'", "'armour'")),
        ('portrait.baerd = "long"', ("hero.tester.portrait", "'baerd'", "'beard'")),
        ("portrait.skin = 3", ("hero.tester.portrait.skin", "3")),
        ('portrait = "nice"', ("hero.tester.portrait", "a table")),
    ],
)
def test_a_fault_in_a_portrait_is_named(tmp_path, line, told):
    (error,) = install([write_pack(tmp_path / "trial", f"{HERO}{line}\n{TWIN}")]).values()
    assert all(part in said(error.why) for part in ("pack.toml", *told))


async def test_a_design_takes_its_parts_to_the_table_and_an_older_one_still_opens(tmp_path):
    host = quick_host(tmp_path)
    ada = visit(host, "ada", key="k")
    design = p.HeroDesign("Ann", "ruler", "male", 4, ["fu_chou"], {"robe": "spacesuit"})
    assert await ada.refused(p.SaveHero(design)) == "bad.name"
    design.portrait = {"robe": "toga"}
    ada.send(p.SaveHero(design))
    ada.send(p.PlayAlone("identity", hero="*Ann", opponents=["xi_shi"], seed=3))
    await ada.next(p.Question)
    host.shut_down()
    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    game = await visit(host, "ada", key="k").next(p.GameView)
    assert seat_likeness(game.view[f"seat.{game.seat}"]).robe == "toga"

    stored = {"name": "Bo", "faction": "soul", "gender": "male", "hp": 3, "skills": ["fu_chou"]}
    older = SimpleNamespace(profile={"heroes": [stored]})
    assert [one.portrait for one in designs_of(older)] == [{}]


async def test_a_hidden_hero_is_veiled():
    ada = visit(quick_host(), "ada", key="k")
    ada.send(p.PlayAlone("hidden", seed=3))
    view = (await ada.next(p.GameView)).view
    assert {seat_likeness(view[f"seat.{number}"]) for number in view["ring"]} == {None}
    assert figure(None) not in [figure(likeness(hero)) for hero in HEROES[:3]]


@pytest.mark.parametrize("size", [(48, 16), (62, 18), (76, 27)])
def test_a_portrait_never_pushes_a_rule_off_the_first_page(size):
    shown = 0
    for hero in HEROES[::4]:
        canvas, body = Canvas(*size), hero_lines(WORDS, facts_of(WORDS, hero))
        canvas.pictures = True
        Pages().paint(canvas, canvas.area, body, WORDS, plate=Plate(likeness(hero)))
        runs = [run for y in range(size[1]) for run in canvas.runs(y, 0, size[0])]
        text = "".join(run[0] for run in runs if not run[2].startswith("#")).replace(" ", "")
        rules = body[: body.index(FOLD)] if FOLD in body else body
        if len(paragraphs(rules, size[0])) <= size[1]:
            assert text.startswith("".join(map(plain, rules)).replace(" ", "")), hero
        shown += any(run[2].startswith("#") for run in runs)
    assert shown > 5


@pytest.mark.parametrize("size", [(40, 20), (80, 24), (120, 36), (200, 50)])
async def test_hero_choice_and_the_gallery_show_portraits_unless_symbols_are_plain(size):
    game = p.PlayAlone("identity", {"players": 2}, seed=3)
    async with at_terminal(quick_host(), opening=game, size=size) as ada:
        await ada.sees("Choose your hero", HALF)
        await ada.press("g")
        await ada.sees("On offer 5", HALF)
        await ada.press("escape", "x")
        await ada.until(lambda: "Gallery" not in ada.text and "●" not in ada.text)
        assert not re.search(r"\.\.\.\.|▄", ada.text)
        await ada.press("x", "3", "enter")
        await ada.loses_sight_of("Choose your hero")


@pytest.mark.parametrize("mode", ["casual_3v3", "ranked_3v3"])
async def test_a_shared_pool_leaves_room_for_a_skill_on_a_phone(mode):
    async with at_terminal(quick_host(), opening=p.PlayAlone(mode, seed=3), size=(40, 20)) as ada:
        await ada.sees("Choose your hero")
        hero = next(
            one
            for one in HEROES[::-1]
            if f"▶ {WORDS.name('hero', one)} " in ada.text and "classic" not in one
        )
        rule = WORDS.text(f"skill.{facts_of(WORDS, hero).skills[0]}.text")
        assert " ".join(rule.split()[:8]) in " ".join(ada.text.replace(HALF, " ").split())
