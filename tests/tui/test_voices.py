"""Voice lines: that none is missing, who says them, and where they are painted."""

import re

import pytest

from shaguan.core.catalogue import shipped_texts
from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import width
from shaguan.tui.panes import bubbles
from shaguan.tui.panes.bubbles import MOST_ROWS, Bubbles, rows_of
from shaguan.tui.panes.sayings import skill_sayings
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.index import index
from shaguan.tui.screens.gallery.reading import page_of
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.screens.hero_kill.voice_lines import line_for
from shaguan.tui.words import LANGUAGES, Words, plain
from support.packs import HERO, TWIN, load, no_packs_afterwards, write_pack  # noqa: F401
from support.people import at_terminal, quick_host
from support.settings import change_setting

TEXTS = shipped_texts()
LINES = {
    key: lines for key, lines in TEXTS.items() if re.match(r"(hero|skill|card)\..*\.lines$", key)
}
DUEL = """
seat = [
  { hero = "tantai_ming", role = "lord", hand = ["dodge H2"] },
  { hero = "xiang_yu", role = "rebel", hp = 1 },
  { hero = "yue_fei", role = "rebel" },
]
"""


def ids(kind):
    keys = (key.split(".") for key in TEXTS)
    return [key[1] for key in keys if key[0] == kind and key[2:] == ["name"]]


def test_every_hero_and_card_has_lines():
    wanted = [f"{kind}.{one}.lines" for kind in ("hero", "card") for one in ids(kind)]
    assert [key for key in wanted if not LINES.get(key)] == []


def test_every_hero_has_a_line_of_its_own_for_each_skill():
    pairs = [(hero, skill) for hero in ids("hero") for skill in TEXTS[f"hero.{hero}.skills"]]
    assert [pair for pair in pairs if not skill_sayings(pair[:1], pair[1])] == []
    for language in LANGUAGES:
        said = [skill_sayings([hero], skill)[0][language] for hero, skill in pairs]
        said += [LINES[f"hero.{hero}.lines"][0][language] for hero in ids("hero")]
        assert len(set(said)) == len(said)


def test_a_skill_that_is_gained_in_play_has_a_line():
    of_packs = [skill for skill in ids("skill") if f"skill.{skill}.pack" in TEXTS]
    assert [skill for skill in of_packs if not LINES.get(f"skill.{skill}.lines")] == []


def test_every_line_has_an_owner_and_fits_the_smallest_full_seat_in_both_languages():
    for key, lines in LINES.items():
        kind, owner, *skill, _ = key.split(".")
        assert f"{kind}.{owner}.name" in TEXTS
        assert not skill or skill[0] in TEXTS[f"hero.{owner}.skills"]
        for line in lines:
            assert line["en"].isascii() and width(line["zh"]) > len(line["zh"]), key
            assert all(len(rows_of(line[one], 18)) <= MOST_ROWS for one in LANGUAGES), key


def said(event, **seat):
    shown = {"hero": "", "second": "", "veiled": 0, "alive": True, "skills": []} | seat
    line = line_for(TableView({"ring": [1], "pile": 0, "seat.1": shown}), event)
    return line and line.said["en"]


def test_a_hidden_hero_is_silent_until_it_is_turned_up():
    hidden = {"veiled": 1, "held": ["xiang_yu"]}
    died = phrase("log.died", seat=1, role="rebel", source=0)
    unveiled = phrase("log.unveiled", seat=1, heroes=["xiang_yu"], by_choice=False)
    assert said(phrase("log.turn_began", seat=1, round=1), **hidden) is None
    assert said(phrase("log.used", seat=1, card="duel", via=""), **hidden) == "You and me, now!"
    assert said(died, alive=False, **hidden) is None
    assert said(unveiled, hero="xiang_yu") is None
    assert said(unveiled, hero="xiang_yu", alive=False).startswith("Cross the river")


def test_a_locked_skill_is_the_entrance_of_the_first_turn():
    hero = {"hero": "tie_muzhen", "skills": ["qiang_lue", "qi_she"]}
    assert "saddle" in said(phrase("log.turn_began", seat=1, round=1), **hero)
    assert said(phrase("log.turn_began", seat=1, round=2), **hero) is None


def test_a_diy_pack_gives_lines_under_the_same_keys(tmp_path):
    card = '[card.jab]\nname = "Jab"\nsame_as = "slash"\nlines = ["Jab!"]\n'
    load(write_pack(tmp_path, f'{HERO}lines = ["Farewell"]\n{TWIN}lines = ["Aha"]\n{card}'))
    assert said(phrase("log.died", seat=1), hero="tester", alive=False) == "Farewell"
    assert said(phrase("log.used", seat=1, card="jab", via="knack"), hero="tester") == "Aha"
    assert said(phrase("log.used", seat=1, card="jab", via=""), hero="tester") == "Jab!"
    assert said(phrase("log.died", seat=1), hero="unknown", alive=False) is None


def test_the_gallery_lists_a_heros_lines():
    hero = next(item for item in index().holders["ba_wang"] if item.id == "xiang_yu")
    page = [plain(line) for line in page_of(Words("en"), hero)]
    assert "I lift cauldrons" in page[-2] and page[-1].startswith("· Death  Cross the river")


SEAT = Rect(0, 6, 20, 5)


def painted(text, *, crowded, asked):
    canvas, shown = Canvas(80, 24), Bubbles()
    for y in range(24 * crowded):
        canvas.put(0, y, "#" * 80)
    shown.show(1, {"en": text})
    shown.paint(canvas, "en", {1: SEAT}, asked)
    return ["".join(run[0] for run in canvas.runs(y, 0, 80)) for y in range(24)]


def test_a_bubble_takes_bare_table_and_else_its_seat_but_not_during_a_question():
    assert painted("Hello", crowded=False, asked=True)[7].strip() == "◀ Hello"
    assert "Hello" in painted("Hello", crowded=True, asked=False)[9][: SEAT.width]
    assert painted("Hello", crowded=True, asked=True) == ["#" * 80] * 24


def test_the_longest_diy_line_is_cut_and_leaves_name_and_hp_in_view():
    rows = painted("word " * 40, crowded=True, asked=False)
    assert [y for y, row in enumerate(rows) if row != "#" * 80] == [8, 9, 10]
    assert "…" in rows[10] and all(row.endswith("#" * 60) for row in rows)


def duel(deal_scene):
    deal_scene(DUEL)
    opening = p.PlayAlone("identity", {"players": 3})
    return at_terminal(quick_host(), opening=opening, size=(160, 44))


async def slash_seat_two(ada):
    await ada.press("1", "2", "enter")
    await ada.sees("Xiang Yu is killed")


async def test_lines_show_in_the_readers_language_and_go_by_themselves(deal_scene, monkeypatch):
    monkeypatch.setattr(bubbles, "LINE_SECONDS", 2)
    async with duel(deal_scene) as ada:
        await ada.sees("Your move")
        await slash_seat_two(ada)
        await ada.sees("a petal is", "Cross the river")
        await ada.press("z")
        await ada.sees("飞花亦是剑", "你过江去吧")
        await ada.loses_sight_of("你过江去吧")


@pytest.mark.parametrize(("presses", "is_shown"), [(1, True), (2, False)])
async def test_lines_can_be_turned_off(deal_scene, presses, is_shown):
    async with duel(deal_scene) as ada:
        await ada.sees("Your move")
        await change_setting(ada, "Voice lines", presses)
        await slash_seat_two(ada)
        assert ("Cross the river" in ada.text) is is_shown
