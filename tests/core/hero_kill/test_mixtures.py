"""Any skills on any seat, as DIY heroes have them, with every deck."""

import os
import random
import re

import msgpack
import pytest

from shaguan.core.engine.events import as_phrase
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.picks import Walk
from shaguan.core.hero_kill.library import FACTIONS, LORD_SKILL
from shaguan.tui.words import LANGUAGES, Words, plain
from support.tables import LIBRARY, MODE, deal, events, start

SKILLS = [skill.id for skill in LIBRARY.skills.values() if skill.pack and skill.kind != LORD_SKILL]
GAMES = range(*map(int, os.environ.get("MIXTURES", "0 40").split()))
DECISIONS = 700
WORDS = [Words(language) for language in LANGUAGES]


def mixed_table(seed):
    rng = random.Random(seed)
    entrants = [
        Entrant(
            character=f"*{number}",
            design={
                "faction": rng.choice(FACTIONS),
                "gender": rng.choice(["male", "female"]),
                "hp": rng.randint(3, 5),
                "skills": rng.sample(SKILLS, 4),
            },
        )
        for number in range(rng.randint(3, 8))
    ]
    return deal(seed, entrants, players=len(entrants), decks=list(LIBRARY.decks))


def assert_worded(phrase):
    assert WORDS[0].has(phrase.key), phrase
    for words in WORDS:
        said = plain(words.phrase(phrase))
        assert not re.search(r"[a-z]_[a-z]|[{}]|#(?!\d)|#0", said), (phrase, said)


def assert_can_be_shown(request):
    """Whatever is offered leads on, and whatever is not says why."""
    menu = Walk(request).menu()
    assert_worded(request.prompt)
    msgpack.packb([request.prompt, [request.describe(item) for item in request.items]])
    for entry in menu.entries:
        if entry.why_not:
            assert_worded(entry.why_not)
        elif not entry.final:
            after = Walk(request, [entry.pick]).menu()
            assert any(not (one.why_not or one.picked) for one in after.entries)
            assert_worded(after.prompt or request.prompt)


@pytest.mark.parametrize("seed", GAMES)
def test_a_game_of_mixed_skills_is_sound_can_be_shown_and_resumes(seed):
    table = mixed_table(seed)
    table.on_event = lambda event: table.check()
    levels = dict.fromkeys(table.seating, "random" if seed % 2 else "normal")
    bots, driver, answers, saves = MODE.bots(table, levels, seed), start(table), [], []
    while driver.open and len(answers) < DECISIONS:
        seat, request = next(iter(driver.open.items()))
        if request.at_rest:
            saves.append((msgpack.packb(table.checkpoint()), len(answers), len(table.events)))
        if request.prompt.key not in ("ask.nullify", "ask.counter") or len(answers) % 9 == 0:
            assert_can_be_shown(request)
        answer = bots[seat].decide(request)
        answers.append((seat, answer, [list(request.items).index(one) for one in answer.items]))
        driver.answer(seat, answer)
    for event in events(table):
        assert_worded(as_phrase(event))
    msgpack.packb(table.snapshot(1))

    for packed, answered, told in saves[len(saves) // 2 :][:1]:
        twin = MODE.restore(msgpack.unpackb(packed))
        resumed = start(twin)
        for seat, answer, places in answers[answered:]:
            items = resumed.open[seat].items
            resumed.answer(seat, answer._replace(items=tuple(items[place] for place in places)))
        assert list(map(repr, events(twin))) == list(map(repr, events(table)[told:]))
        resumed.close()
    driver.close()
