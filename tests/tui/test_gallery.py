"""The gallery, by keys: from the lobby, in hero choice, and as a room's list of bans."""

from contextlib import asynccontextmanager

import pytest

from shaguan.core.catalogue import forget, learn
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.screens.gallery.gallery import Gallery
from shaguan.tui.screens.gallery.index import Query, index
from shaguan.tui.words import LANGUAGES, Words
from support.people import at_terminal, quick_host

CTRL_F, CTRL_L, CTRL_P, CTRL_U = "\x06", "\x0c", "\x10", "\x15"


@asynccontextmanager
async def in_gallery(**options):
    async with at_terminal(quick_host(), **options) as ada:
        await ada.sees("Gallery and practice")
        await ada.press("g")
        await ada.sees("▶ Cao Cao")
        yield ada


@pytest.fixture
def home_made_pack():
    def both(en, zh):
        return {"en": en, "zh": zh}

    facts = {"pack": "garden", "faction": "commoner", "gender": "female", "hp": 3}
    facts |= {"name": both("Weaver Girl", "织女"), "pinyin": "zhi nv", "skills": ["fu_chou"]}
    texts = {f"hero.weaver.{fact}": value for fact, value in facts.items()}
    index()
    learn(texts | {"pack.garden.name": both("Garden", "花园"), "pack.garden.order": 0})
    yield
    forget()


def found(typed, items):
    return [item.id for item in Query(typed).best_first(items)]


@pytest.mark.parametrize(
    "typed",
    ["赵飞燕", "飞燕", "zhao fei yan", "zhaofeiy", "zfy", "Zhao Feiyan", "ＦＥＩＹＡＮ", "swallow"],
)
def test_a_hero_is_found_by_any_of_its_names(typed):
    assert found(typed, index().heroes)[0] == "zhao_feiyan"


def test_initials_follow_the_pinyin_and_a_skill_finds_its_hero(home_made_pack):
    assert found("zn", index().heroes)[0] == "weaver"
    assert found("bianfa", index().heroes)[0] == "shang_yang"


def test_a_name_comes_before_a_rule_that_mentions_it():
    first, *others = found("dodge", index().cards)
    assert first == "dodge"
    assert "slash" in others
    assert "medicine" not in others


@pytest.mark.parametrize("typed", ["heart discard two", "须使用一张闪", "dodged slash still"])
def test_rule_texts_and_rulings_are_searched_in_both_languages(typed):
    hits = found(typed, (*index().skills, *index().cards))
    assert ("fu_chou" if "heart" in typed else "slash") in hits
    assert "windfall" not in hits


def test_the_words_searched_for_are_lit_on_the_page():
    gallery, canvas = Gallery(), Canvas(80, 21)
    gallery.finder.show("cards")
    gallery.paste("volley 抵消 wait")
    gallery.paint(canvas, canvas.area, Words("en"))
    runs = [run for y in range(21) for run in canvas.runs(y, 30, 80)]
    assert [text for text, _, ground in runs if ground == "lit"] == ["Volley", "wait"]


def test_every_page_can_be_painted_in_both_languages():
    for language in LANGUAGES:
        gallery, words = Gallery(), Words(language)
        for items in (index().heroes, index().skills, index().cards):
            for item in items:
                canvas = Canvas(80, 21)
                gallery.paint(canvas, canvas.area, words)
                heading = "".join(text for text, _, _ in canvas.runs(4, 29, 80))
                assert words.name(item.kind, item.id) in heading
                gallery.press("down")
            gallery.press("tab")


async def test_letters_are_text_and_escape_clears_before_it_closes():
    async with in_gallery() as ada:
        await ada.press("zxqo?")
        await ada.sees("Find zxqo?", "Nothing here matches")
        await ada.press(CTRL_U, "\x1b[200~李逵\x1b[201~")
        await ada.sees("▶ Li Kui", "Rulings on Vengeance")
        await ada.press(CTRL_L, "escape")
        await ada.sees("▶ 李逵", "名字、拼音")
        await ada.press("escape")
        await ada.sees("图鉴与练习")


async def test_filters_narrow_the_list_and_know_a_home_made_pack(home_made_pack):
    async with at_terminal(quick_host()) as ada:
        await ada.sees("Lobby")
        await ada.press("g", CTRL_P, "2", "enter")
        await ada.sees("Heroes 1 ", "▶ Weaver Girl", "Skills 1 ")
        await ada.press(CTRL_F, "3", "enter")
        await ada.sees("Heroes 0 ", "Ctrl+F Ruler")
        await ada.press(CTRL_P, "enter")
        await ada.sees("▶ Cao Cao")
        assert "Li Kui" not in ada.text
        await ada.press(CTRL_F, "enter", "zhinü")
        await ada.sees("▶ Weaver Girl")


async def test_a_skill_leads_to_its_hero_and_on_to_a_game_against_chosen_opponents():
    async with in_gallery() as ada:
        await ada.press("tab", "vengeance")
        await ada.sees("Heroes: Li Kui")
        await ada.press("enter", "enter")
        await ada.sees("Start as Li Kui")
        await ada.press("down", "right", "down", "enter", "li kui")
        await ada.sees("Find li kui")
        assert "▶ Li Kui" not in ada.text
        await ada.press(
            CTRL_U, "yue fei", "enter", "down", "enter", "武松", "enter", "down", "enter"
        )
        await ada.sees("round 1", "Li Kui", "Yue Fei", "Wu Song")


async def test_a_free_choice_of_hero_is_made_by_search():
    game = p.PlayAlone("identity", {"free_hero": True, "players": 2}, opponents=["cao_cao"])
    async with at_terminal(quick_host(), opening=game) as ada:
        await ada.sees("press g and type")
        await ada.press("g", "cao cao", "tab")
        await ada.sees("▶ Cao Cao")
        assert "take this hero" not in ada.text
        await ada.press(CTRL_U, "zhaofeiyan")
        await ada.sees("▶ Zhao Feiyan", "take this hero")
        await ada.press("enter")
        await ada.sees("round 1", "Zhao Feiyan")


async def test_help_leads_to_a_gallery_that_is_only_read_during_a_game():
    game = p.PlayAlone("identity", hero="yue_fei", opponents=["cao_cao"])
    async with at_terminal(quick_host(), opening=game) as ada:
        await ada.sees("round 1")
        await ada.press("?")
        await ada.sees("▶ This game")
        await ada.chooses("Gallery")
        await ada.press("shang yang")
        await ada.sees("▶ Shang Yang")
        assert "practise" not in ada.text
        assert "My heroes" not in ada.text


async def test_heroes_are_banned_by_search():
    async with at_terminal(quick_host(), opening=p.CreateRoom("identity")) as ada:
        await ada.sees("Start")
        await ada.chooses("Banned heroes")
        await ada.press("yue fei", "enter")
        await ada.sees("✗ Yue Fei")
        await ada.press(CTRL_U, "wu song", "enter", CTRL_U, "tab")
        await ada.sees("Banned 2")
        await ada.press("enter")
        await ada.sees("Banned 1")
        await ada.press("escape")
        await ada.sees("‹ Yue Fei ›")
