"""A game saved at a play-phase request goes on exactly as the original did."""

import msgpack
import pytest

from support.tables import MODE, deal, events, lord, rebel, stage, start

DECISIONS = 900


def record(table, level, seed):
    """Plays with bots. Returns the answers, with items by place, and the saves on the way."""
    bots = MODE.bots(table, {seat.number: level for seat in table.seats}, seed)
    driver, answers, saves = start(table), [], []
    while driver.open and len(answers) < DECISIONS:
        seat, request = next(iter(driver.open.items()))
        if request.form == "play":
            seen = [table.snapshot(viewer) for viewer in (0, seat)]
            saves.append((msgpack.packb(table.checkpoint()), seen, len(answers), len(table.events)))
        answer = bots[seat].decide(request)
        places = [list(request.items).index(item) for item in answer.items]
        answers.append((seat, answer, places))
        driver.answer(seat, answer)
    return answers, saves


def assert_resumes(original, answers, save):
    packed, seen, answered, told = save
    table = MODE.restore(msgpack.unpackb(packed))
    driver = start(table)
    table.check()
    assert (table.events, msgpack.packb(table.checkpoint())) == ([], packed)
    assert [table.snapshot(viewer) for viewer in (0, *driver.open)] == seen
    for seat, answer, places in answers[answered:]:
        items = driver.open[seat].items
        driver.answer(seat, answer._replace(items=tuple(items[place] for place in places)))
    assert [repr(event) for event in events(table)] == [
        repr(event) for event in events(original)[told:]
    ]
    assert table.outcome == original.outcome


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize(("seed", "players"), [(1, 3), (2, 5), (3, 8), (4, 10)])
def test_a_dealt_game_resumes(seed, players, level):
    table = deal(seed, players=players)
    answers, saves = record(table, level, seed)
    for save in saves[:: len(saves) // 5 + 1]:
        assert_resumes(table, answers, save)


@pytest.mark.parametrize("seed", range(3))
def test_converted_cards_marks_swapped_places_and_spent_skills_survive(seed):
    """Every save of a short stretch in which the seats have many skills that leave traces."""
    skills = ("jian_xiong", "mei_huo", "qian_du", "xia_dan", "men_shen", "shu_cai", "hong_zhuang")
    seats = [lord(*skills, faction="ruler", deal=12), rebel(*skills, "zui_jiu", deal=9)]
    seats += [rebel("yin_ren", faction="minister", deal=40, chained=True, face_down=True)]
    table = stage([*seats, rebel(alive=False)], seed=seed).game
    table.extra_turns.append(2)
    table.on_event = None
    answers, saves = record(table, "random", seed)
    for save in saves[:12]:
        assert_resumes(table, answers, save)
