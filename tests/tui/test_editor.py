"""Making, changing, playing and deleting one's own heroes, by keys."""

from contextlib import asynccontextmanager

import pytest

from shaguan.core.hero_kill import designs as rules
from shaguan.core.hero_kill.library import FACTIONS
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.net import protocol as p
from shaguan.net.host import designs
from shaguan.tui.screens.gallery import editor
from shaguan.tui.words import Words
from support.people import at_terminal, quick_host, visit

KEY = "key of ada"
RED = "d70000"


def dots_of(reader, colour):
    assert reader.rows
    return sum(cell.bg == colour for row in reader.screen.buffer.values() for cell in row.values())


@asynccontextmanager
async def at_own_heroes(host, size=(80, 24)):
    async with at_terminal(host, key=KEY, size=size) as ada:
        await ada.sees("Lobby")
        await ada.press("g", "tab", "tab", "tab")
        await ada.sees("+ Make a hero")
        yield ada


async def host_with(*names):
    host = quick_host()
    ada = visit(host, "ada", key=KEY)
    for name in names:
        ada.send(p.SaveHero(p.HeroDesign(name, "ruler", "male", 4, ["fu_chou", "bian_fa"])))
    await ada.next(p.Profile, lambda profile: len(profile.heroes) == len(names))
    ada.link.close()
    return host


def test_the_editor_offers_what_the_host_accepts():
    assert editor.FACTIONS == FACTIONS
    assert (editor.MOST_HP, editor.MOST_SKILLS) == (rules.MOST_HP, rules.MOST_SKILLS)
    assert (editor.NAME_CELLS, editor.MOST_HEROES) == (designs.LONGEST_NAME, designs.MOST_DESIGNS)


async def test_a_hero_is_made_kept_with_the_account_and_played():
    host = quick_host()
    async with at_own_heroes(host) as ada:
        await ada.press(
            "enter", "zx无敌大将军阁下", "enter", "right", "down", "right", "down", "left"
        )
        await ada.press("down", "enter", "vengeance", "enter", "enter", "变法", "enter")
        await ada.press("down", "down", "enter")
        await ada.sees("My heroes 1")
    async with at_own_heroes(host) as ada:
        await ada.press("down")
        await ada.sees("*zx无敌大将军 ", "Minister · female · ●●● ", "Vengeance", "Reform")
        await ada.press("enter", "enter", "enter")
        await ada.sees("round 1", "*zx无敌")


async def test_a_made_hero_is_shown_from_its_seat_while_the_others_choose():
    game = p.PlayAlone("identity", hero="*Ann", opponents=[""] * 4, seed=4, pace="slow")
    async with at_terminal(await host_with("Ann"), key=KEY, opening=game) as ada:
        await ada.sees("Your role: Lord", "*Ann  Ruler · male · ●●●●", "Vengeance", "Reform")


async def test_a_hero_is_changed_and_then_deleted():
    async with at_own_heroes(await host_with("Ann", "Bob")) as ada:
        await ada.press("down", "enter", "2", "enter", "ie", *["down"] * 4, "backspace")
        await ada.press("up", *["up"] * 4, "enter")
        await ada.sees("Start as *Annie", "Reform")
        assert "Vengeance" not in ada.text
        await ada.press("escape", "enter", "3", "enter", "enter")
        await ada.sees("My heroes 2", "▶ *Annie")
        await ada.press("enter", "3", "enter", "2", "enter")
        await ada.sees("My heroes 1", "▶ *Bob")


async def test_what_is_wrong_is_said_and_no_work_is_lost():
    async with at_own_heroes(await host_with("Ann")) as ada:
        await ada.press("enter", "up", "enter")
        await ada.sees("a name first")
        await ada.press("Ann", "up", "enter")
        await ada.sees("at least one skill")
        await ada.press("enter", "rouse the generals")
        await ada.sees("Nothing here matches")
        await ada.press("\x15", "vengeance", "enter", "down", "down", "enter")
        await ada.sees("called Ann already", "Hero editor")
        await ada.press("escape")
        await ada.sees("not saved", "Vengeance")
        await ada.press("escape")
        await ada.sees("My heroes 1")


async def test_a_full_list_is_refused_before_any_work_is_done():
    host = await host_with(*(f"Hero {number}" for number in range(editor.MOST_HEROES)))
    async with at_own_heroes(host) as ada:
        await ada.press("enter")
        await ada.sees("Delete one first")
        assert "Hero editor" not in ada.text


async def test_a_skill_of_a_mode_is_not_offered():
    skill = next(one for one in shipped_library().skills.values() if not one.pack)
    name = Words("en").name("skill", skill.id)
    async with at_own_heroes(quick_host()) as ada:
        await ada.press("enter", *["down"] * 4, "enter", name)
        await ada.sees(f"Find {name}")
        assert f"▶ {name} " not in ada.text


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
async def test_a_portrait_is_chosen_with_a_preview_and_kept(size):
    host = await host_with("Ann")
    async with at_own_heroes(host, size) as ada:
        await ada.press("down", "enter", "2", "enter", "up", "up", "up")
        await ada.sees("▶ Portrait    automatic")
        await ada.press("enter", "down")
        await ada.sees("▶ Skin")
        before = dots_of(ada, RED)
        while "‹ Red ›" not in ada.text:
            await ada.moves("left")
        await ada.until(lambda: dots_of(ada, RED) > before)
        await ada.press("escape", "down", "enter")
        await ada.sees("▶ *Ann")
    profile = await visit(host, "ada", key=KEY).next(p.Profile)
    assert profile.heroes[0].portrait["skin"] == "red"
