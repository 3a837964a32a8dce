"""The modes as a terminal shows them."""

import pytest

from shaguan.net import protocol as p
from shaguan.tui.words import Words
from support.modes import MIXES
from support.people import at_terminal, quick_host


@pytest.mark.parametrize("mix", MIXES)
async def test_a_mode_is_drawn_from_its_deal_to_its_result(mix):
    language = "en" if len(mix) % 2 else "zh"
    size, words = (80, 24) if len(mix) % 3 else (140, 40), Words(language)
    opening = p.PlayAlone(*MIXES[mix], seed=4)
    async with at_terminal(quick_host(), opening=opening, locale=language, size=size) as ada:
        await ada.until(
            lambda: ada.rows[-2].startswith(" ▶") or words.text("results.title") in ada.text
        )
        await ada.press("?")
        await ada.sees(words.text("ui.this_game"), words.name("mode", MIXES[mix][0]))
        await ada.press("escape", "a")
        await ada.sees(words.text("results.title"))


async def test_the_picker_explains_a_mode_and_starts_it():
    async with at_terminal(quick_host()) as ada:
        await ada.sees("More modes")
        await ada.press("3", "down")
        await ada.sees("Two open teams", "bequeath")
        await ada.press("enter")
        await ada.sees("Your team:", "Choose your hero", "1 ", "6 ")


async def test_a_hidden_hero_is_shown_to_its_owner_until_it_is_revealed():
    opening = p.PlayAlone("hidden", {"players": 2}, hero="yue_fei", seed=1)
    async with at_terminal(quick_host(), opening=opening) as ada:
        await ada.sees("Reveal your hero?", "?Yue Fei", "Hidden")
        await ada.press("enter")
        await ada.loses_sight_of("?Yue Fei")
        await ada.sees("Yue Fei")
