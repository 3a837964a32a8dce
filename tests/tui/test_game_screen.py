"""The game screen, by keys, as a terminal shows it."""

import asyncio
import random

import pytest

from shaguan.net import protocol as p
from support.people import KEYS, at_terminal, quick_host
from support.staged import CROWDED

FOUR = """
pile = ["slash S2", "dodge H2", "duel SA", "medicine H3", "bomb CA"]
seat = [
  { hero = "HERO", role = "lord", hand = ["slash S7", "dodge D9", "dismantle C3", "medicine H4"] },
  { hero = "yang_yanzhao", role = "rebel", equipment = ["overlord_bow H5"] },
  { hero = "ying_zheng", role = "loyalist" },
  { hero = "guan_yu", role = "renegade" },
]
"""


@pytest.fixture
def playing(deal_scene):
    def play(hero="yue_fei", scene=FOUR, pace="instant", **options):
        deal_scene(scene.replace("HERO", hero))
        opening = p.PlayAlone("identity", {"players": scene.count("role")}, pace=pace)
        return at_terminal(quick_host(), opening=opening, **options)

    return play


async def test_a_slash_takes_three_keys(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("1", "2", "enter")
        await ada.sees("Yang Yanzhao takes 1 damage")


async def test_what_is_not_allowed_says_why_and_a_move_can_be_taken_back(playing):
    async with playing("xiang_yu") as ada:
        await ada.sees("Your move")
        await ada.press("right")
        await ada.sees("only for answering")
        await ada.press("1", "3")
        await ada.sees("Slash: on whom?", "Out of range: distance 2, attack range 1")
        await ada.press("escape")
        await ada.sees("Your move", "4 cards")


async def test_a_skill_turns_a_card_into_another(playing):
    async with playing() as ada:
        await ada.sees("[Martial Grace]")
        await ada.press("up", "enter")
        await ada.sees("use which card as Slash?")
        await ada.press("enter", "enter", "l")
        await ada.sees("Dodge ♦9 as Slash (Martial Grace)")


async def test_picking_a_card_that_only_a_skill_can_use_starts_the_skill(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("right")
        await ada.sees("Dodge  → Martial Grace")
        await ada.press(" ", "enter")
        await ada.sees("Slash: on whom?", "4 cards")


async def test_several_cards_are_picked_unpicked_and_confirmed(playing):
    async with playing("liu_bang") as ada:
        await ada.sees("[Master of Men]")
        await ada.press("up", "enter", "1", "2", "3")
        await ada.sees("✓3")
        await ada.press("left", " ")
        await ada.sees("✓2")
        await ada.press("left", "enter", "l")
        await ada.sees("discards Slash ♠7, Dismantle ♣3", "draws Slash ♠2, Dodge ♥2")


async def test_a_card_is_picked_from_another_seat(playing):
    async with playing(scene=FOUR.replace("equipment", 'hand = ["dodge"], equipment')) as ada:
        await ada.sees("Your move")
        await ada.press("3", "enter")
        await ada.sees("which of Yang Yanzhao's cards", "░░░", "equipped")
        await ada.press("right", "enter", "l")
        await ada.sees("discards Yang Yanzhao's Overlord Bow ♥5")


async def test_the_pile_is_put_in_order(playing):
    async with playing("liu_bowen", 'phase = "start"' + FOUR) as ada:
        await ada.sees("Use Divination?")
        await ada.press("enter")
        await ada.sees("the rest of the pile")
        await ada.press(" ", "up", "left", "enter", "l")
        await ada.sees("puts 3 on top of the pile and 1 under it", "draws Dodge ♥2, Medicine ♥3")


async def test_esc_ends_the_turn_only_the_second_time(playing):
    async with playing(scene=FOUR.replace('role = "lord"', 'role = "lord", hp = 2')) as ada:
        await ada.sees("Your move")
        await ada.press("escape")
        await ada.sees("▶End turn◀")
        await ada.press("escape")
        await ada.sees("Discard 2 cards")


async def test_looking_things_up(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("i")
        await ada.sees("Cards", "Slash ♠7", "basic")
        await ada.press("escape", "1", "2", "i")
        await ada.sees("Sky Wolf", "Overlord Bow", "range 5")
        await ada.press("escape", "enter", "d")
        await ada.sees("Discard pile", "Slash ♠7")
        await ada.press("escape", "?")
        await ada.sees("This game")
        await ada.press("down")
        await ada.sees("inspect the seat, card or skill")


async def test_sorting_guessing_and_pace(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("s", "s", "s")
        await ada.sees("sorted by rank")
        corners = ada.rows[17]
        assert [corners.index(one) for one in ("♣3", "♥4", "♠7", "♦9")] == sorted(
            corners.index(one) for one in ("♣3", "♥4", "♠7", "♦9")
        )
        await ada.press("up", "up", "g", "g")
        await ada.sees("Rebel?")
        await ada.press("-")
        await ada.sees("Pace: fast")


async def test_while_typing_letters_are_text(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("t", "a?qez [b]好[/b]x", "backspace")
        await ada.sees("a?qez [b]好[/b] ")
        assert (ada.screen.cursor.y, ada.rows[-1].index("]  ") + 2) == (23, ada.screen.cursor.x)
        await ada.press("enter")
        await ada.sees("ada (1): a?qez [b]好[/b]", "Your move")


async def test_the_log_scrolls(playing):
    async with playing() as ada:
        await ada.sees("Your move")
        await ada.press("1", "enter")
        await ada.sees("takes 1 damage")
        await ada.press("pageup")
        await ada.sees("newer")
        await ada.press("pagedown")
        await ada.loses_sight_of("newer")


async def test_the_dead_can_skip_to_the_result_and_play_again(playing):
    scene = """turn = 2
    seat = [{ role = "rebel", alive = false }, { role = "lord" }, { role = "rebel" }]"""
    async with playing(scene=scene, pace="slow") as ada:
        await ada.sees("k skip to the result")
        await ada.press("k")
        await ada.sees("Game over", "Play again", "Lord", "Rebel")
        await asyncio.sleep(0.7)
        await ada.press("enter")
        await ada.sees("k skip to the result")


@pytest.mark.parametrize("locale", ["en_GB", "zh_CN"])
async def test_ten_seats_and_twenty_cards_fit_in_80_by_24(playing, locale):
    async with playing(scene=CROWDED, locale=locale) as ada:
        await ada.sees("♠7", "♥Q")
        hand = "".join(ada.rows[17:21])
        assert sum(hand.count(suit) for suit in "♠♥♣♦") == 20
        assert ada.text.count("╭") + ada.text.count("┏") == 10


async def test_plain_symbols_use_nothing_of_doubtful_width(playing):
    async with playing(scene=CROWDED) as ada:
        await ada.sees("Your move")
        await ada.press("x", "1")
        await ada.sees("> Slash: on whom?")
        assert set(ada.text.replace("杀馆", "")) <= set(map(chr, range(128)))


async def test_the_choice_of_hero_shows_skills_in_either_language():
    opening = p.PlayAlone(
        "identity", {"free_hero": True, "players": 2, "packs": "standard"}, seed=1
    )
    async with at_terminal(quick_host(), opening=opening) as ada:
        await ada.sees("Choose your hero")
        await ada.press("down", "down", "2")
        await ada.sees("Martial Grace", "Slash", "Dodge")
        await ada.press("z")
        await ada.sees("请选择你的英雄", "武穆")


@pytest.mark.parametrize(
    ("seed", "size"), [(1, (80, 24)), (2, (81, 25)), (3, (117, 30)), (4, (200, 60))]
)
async def test_no_run_of_keys_breaks_the_screen(seed, size):
    rng = random.Random(seed)
    keys = [*(set(KEYS) - {"escape", "ctrl+q"}), *"0123456789 ?adegiklnstxz"]
    keys = [*sorted(keys), *["enter"] * 14, *["backspace"] * 3]
    opening = p.PlayAlone("identity", {"players": 2 * seed + 2}, seed=seed)
    async with at_terminal(quick_host(), opening=opening, size=size) as ada:
        await ada.sees("Your role")
        for _ in range(1200):
            key = rng.choice(keys)
            ada.type(KEYS.get(key, key).encode())
            await asyncio.sleep(0.001)
        # The keys may have found their way to Quit, which is no fault.
        assert not ada.app.done() or ada.app.result() == 0
