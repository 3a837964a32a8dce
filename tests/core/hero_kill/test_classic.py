"""No room offers the classic generals, so no simulation meets them. These games do."""

import random
from collections import Counter
from itertools import product

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.sim.play import play_out
from support.tables import LIBRARY, MODE, deal

GENERALS = [hero for hero in LIBRARY.heroes.values() if hero.pack == "classic"]
SEATS = 5


def play_classic(level, seed):
    """Each seed has the next general as its lord."""
    lord = GENERALS[seed % len(GENERALS)]
    others = random.Random(seed).sample([one for one in GENERALS if one is not lord], SEATS - 1)
    entrants = [Entrant("lord", lord.id), *(Entrant(character=one.id) for one in others)]
    table = deal(seed, entrants, players=SEATS, free_role=True)
    table.on_event = lambda event: table.check()
    play_out(Driver(table), MODE.bots(table, dict.fromkeys(range(1, SEATS + 1), level), seed))
    assert table.seats[0].hero is lord
    return table


def test_no_draft_offers_a_general():
    assert "classic" not in LIBRARY.packs
    assert GENERALS
    assert not any(hero.offered for hero in GENERALS)


def test_every_general_plays_whole_games_within_the_rules():
    used = Counter()
    for level, seed in product(("normal", "random"), range(len(GENERALS))):
        table = play_classic(level, seed)
        assert table.outcome is not None
        assert level == "random" or not table.capped
        used += table.skill_tally
    assert [hero.id for hero in GENERALS if not any(used[one] for one in hero.skills)] == []
