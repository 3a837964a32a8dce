"""The stacked layout for phones, and the mouse, which is how a phone is tapped."""

from itertools import combinations, product

import pytest

from shaguan.net import protocol as p
from shaguan.tui.cells import width
from shaguan.tui.panes.layout import lay_out
from shaguan.tui.words import Words
from support.people import at_terminal, listening, over_ssh, quick_host
from support.staged import CROWDED

PHONE = (40, 20)


@pytest.fixture
def crowded(deal_scene):
    deal_scene(CROWDED)
    opening = p.PlayAlone("identity", {"players": 10})
    return lambda size=PHONE, **how: at_terminal(quick_host(), opening=opening, size=size, **how)


def prose(reader):
    """The screen as running text, whatever rows it was wrapped over."""
    return " ".join(reader.text.replace("│", " ").split())


async def reads(reader, text):
    await reader.until(lambda: text in prose(reader))


async def tap(reader, text):
    await reader.sees(text)
    y, row = next((y, row) for y, row in enumerate(reader.rows, 1) if text in row)
    await reader.press(f"\x1b[<0;{width(row.partition(text)[0]) + 1};{y}M")


def overlap(one, other):
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


def test_at_every_small_size_each_part_of_the_table_has_a_place_of_its_own():
    sizes = product((40, 41, 57, 79, 80), (*range(20, 26), 31, 38, 60))
    for (across, down), seats, wants in product(sizes, range(2, 11), ((0, 0), (9, 9))):
        layout = lay_out(across, down, seats, *wants)
        parts = [*layout.seats, layout.centre, layout.buttons, layout.hand, layout.foot]
        assert layout.seats == lay_out(across, down, seats).seats
        assert len(layout.seats) == seats
        assert all(one.height > 0 < one.y < one.bottom < down for one in parts)
        assert all(0 <= one.x < one.right <= across for one in parts)
        assert not any(overlap(*pair) for pair in combinations(parts, 2))


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_ten_seats_show_and_all_twenty_cards_can_be_reached(crowded, language):
    async with crowded(locale=language) as ada:
        await ada.sees("♠7", "▼")
        assert [int(row[1:3]) for row in ada.rows[1:11]] == [*range(2, 11), 1]
        assert all("●" in row for row in ada.rows[1:11])
        await ada.press("left")
        await ada.sees("▶♥Q", "▲")


async def test_a_seat_in_focus_tells_all_that_its_row_cuts_short(crowded):
    async with crowded() as ada:
        await ada.sees("Your move")
        await ada.press("up", "up", *["up"] * 6)
        await reads(ada, "[Prison] [Bomb] Hammer(3) Ruyi +1 -1")
        await reads(ada, "distance 4")


async def test_a_refusal_and_a_long_question_are_wrapped_whole(crowded):
    async with crowded() as ada:
        await ada.sees("Your move")
        await ada.press("1", "5")
        await reads(ada, "Out of range: distance 4, attack range 3.")
        await ada.press("escape", "5", "5", "enter")
        await reads(ada, "Nullify Cao Cao's Dismantle on Zhao Kuangyin?")
        assert "Esc no" in ada.rows[-1]


async def test_a_slash_is_played_by_tapping(crowded, monkeypatch):
    monkeypatch.setattr(
        "shaguan.tui.ssh.driver.suited_to", lambda *_: {"language": "en", "mouse": "on"}
    )
    async with crowded() as ada:
        await tap(ada, "♠7")
        await ada.sees("on whom?")
        await tap(ada, "Xi Shi")
        await ada.sees("▶ 3 Xi Shi", "on whom?")
        await tap(ada, "Xi Shi")
        await ada.sees("19c")
        await tap(ada, "? help")
        await ada.sees("This game")


@pytest.mark.parametrize(
    ("mode", "players", "size", "language"),
    [
        ("identity", 5, PHONE, "zh"),
        ("dual", 4, (47, 21), "en"),
        ("identity", 6, (80, 20), "en"),
        ("mafia", 16, PHONE, "en"),
        ("mafia", 9, (61, 33), "zh"),
    ],
)
async def test_enter_alone_plays_a_whole_game(mode, players, size, language):
    opening, over = (
        p.PlayAlone(mode, {"players": players}, seed=3),
        Words(language).text("results.title"),
    )
    async with at_terminal(quick_host(), opening=opening, size=size, locale=language) as ada:
        presses = 0
        while over not in ada.text:
            await ada.until(
                lambda: over in ada.text or any(row.startswith(" ▶ ") for row in ada.rows[-4:])
            )
            await ada.press("enter")
            presses += 1
        assert presses > 2


async def test_sixteen_seats_stand_in_two_columns_and_the_votes_scroll():
    opening = p.PlayAlone("mafia", {"players": 16}, seed=3)
    async with at_terminal(quick_host(), opening=opening, size=PHONE) as ada:
        await reads(ada, "You have the floor. Speak, and name one suspect.")
        assert [int(row[1:3]) for row in ada.rows[1:9]] == [*range(16, 8, -1)]
        await ada.press("down", "down")
        await ada.sees("▶ 2 ")
        await ada.press("left")
        await ada.until(lambda: ada.text.count("\n▶1") == 1)
        await ada.press("v")
        await ada.sees("Votes, and who was named", "▼")
        await ada.press("down", "down")
        await ada.sees("│ 16 ")


async def test_a_room_is_opened_found_and_talked_in(tmp_path):
    async with (
        listening(tmp_path) as server,
        over_ssh(server, size=PHONE) as ada,
        over_ssh(server, "lin", size=PHONE) as lin,
    ):
        await ada.sees("Create a room")
        await ada.chooses("Create a room")
        await ada.sees("Invite", "★ada", "7 bots")
        await lin.sees("1/8")
        await lin.press("right", "enter")
        await lin.sees("Waiting for ada")
        await lin.press("t", "good evening to the whole house")
        await lin.sees("Esc cancels", "good evening to the whole house")
        await lin.press("enter")
        await ada.sees("●lin", "lin: good evening")
        async with over_ssh(server, size=PHONE) as another:
            await reads(another, "The name is mine: I have its password or a code")
