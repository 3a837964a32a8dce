"""The campaign's pages, as a terminal shows them."""

from contextlib import asynccontextmanager
from functools import partial

import pytest

from shaguan.net import protocol as p
from shaguan.net.link import Opening
from shaguan.tui.words import Words
from support import people
from support.campaign import MIGHTY, MODE, save_of
from support.people import at_terminal, back, quick_host


@asynccontextmanager
async def at_the_gate(saved=None, locale="en", host=None, **terminal):
    host, name = host or quick_host(), Words(locale).text("menu.campaign")
    async with at_terminal(host, key="key of ada", locale=locale, **terminal) as ada:
        await ada.until(lambda: host.people.named("ada") and "▶ 1" in ada.text)
        if saved:
            host.careers.keep(host.people.named("ada"), MODE, saved)
        for _ in range(12):
            if any("▶" in row and name in row for row in ada.rows):
                break
            await ada.moves("down")
        await ada.press("enter")
        await ada.sees(Words(locale).name("hero", "yuwen_huaji"))
        yield ada


async def test_a_character_is_made_and_sets_out():
    async with at_the_gate() as ada:
        await ada.press("enter", "tab", "right", "right")
        await ada.sees("[A woman]", "[Commoner]")
        await ada.press("enter")
        await ada.sees("▶◎ 1◀", "Reed Hamlet", "Footman")
        await ada.press("down", "i")
        await ada.sees("Enemies", "Yuwen Huaji")
        await ada.press("escape", "enter", "enter")
        await ada.sees("Disciple", "Stage 1", "Soldier")


async def test_skills_are_learnt_and_items_traded():
    async with at_the_gate(save_of(experience=20, ingots=60)) as ada:
        await ada.press("enter", "tab", "enter")
        await ada.sees("✓ Horsemanship", "5 exp · 60 ingots")
        await ada.press("down", "enter")
        await ada.sees("You need 10 more experience.")
        await ada.press("tab", "enter", "enter")
        await ada.sees("●●·······", "5 exp · 0 ingots")
        await ada.press("s")
        await ada.sees("●········", "18 ingots")


async def test_a_stage_started_by_name_leads_on_to_the_map():
    host = quick_host()
    async with at_terminal(host, key="key") as ada:
        await ada.sees("Lobby")
        host.careers.keep(host.people.named("ada"), MODE, save_of(**MIGHTY, stage=20))
    async with at_terminal(host, key="key", opening=p.PlayAlone("campaign", seed=1)) as ada:
        await ada.sees("Stage 20", "Your move")
        await ada.press("a")
        await ada.sees("The campaign is won", "Go on")
        await ada.press("q")
        await ada.sees("Lap 2 · Stage 1", "50 exp")


async def test_the_shop_offers_a_way_out_of_a_stage_that_is_waiting(monkeypatch):
    monkeypatch.setattr(people, "Opening", partial(Opening, p.Hello(resume=False)))
    host = quick_host()
    away = back(host, "ada")
    await away.next(p.Profile)
    host.careers.keep(host.people.named("ada"), MODE, save_of(ingots=30))
    away.send(p.PlayAlone("campaign"))
    await away.next(p.Question)
    away.send(p.StepAway())
    async with at_the_gate(host=host) as ada:
        await ada.press("enter", "3", "enter")
        await ada.sees("A game is waiting for you")
        await ada.press("down", "enter", "enter")
        await ada.sees("0 exp · 0 ingots")


async def test_a_damaged_save_is_explained_and_deleted_only_on_a_yes():
    async with at_the_gate(save_of(master="nobody")) as ada:
        await ada.sees("Your save cannot be read", "nobody")
        await ada.press("down", "enter", "enter", "enter")
        await ada.sees("Delete it for good?")
        await ada.press("down", "enter")
        await ada.sees("Begin the campaign")


@pytest.mark.parametrize("locale", ["en", "zh"])
async def test_a_phone_shows_the_whole_text_of_each_way_in(locale):
    save = save_of(**MIGHTY, stage=20, lap=2)
    async with at_the_gate(save, locale, size=(40, 20)) as ada:
        for _ in range(6):
            await ada.moves("down")
            assert " … " not in ada.text


@pytest.mark.parametrize(("size", "locale"), [((40, 20), "en"), ((140, 40), "zh")])
async def test_every_view_fits(size, locale):
    words = Words(locale)
    async with at_the_gate(save_of(**MIGHTY, stage=20, lap=2), locale, size=size) as ada:
        await ada.press("enter")
        await ada.sees("▶◎ 20◀", words.name("hero", "su_daji"))
        await ada.press("2", "up")
        await ada.sees(words.name("skill", "campaign_zhe_xian"))
        await ada.press("3")
        await ada.sees(words.name("skill", "zhuan_long_hu"))
        await ada.press("q", "down", "enter", "enter")
        await ada.sees(words.name("hero", "shi_wei_guard"), "130")
