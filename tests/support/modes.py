"""Every mode of Hero Kill, each allowed mix of switches, and games of them between bots."""

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.modes import all_modes

HERO_KILL = {name: mode for name, mode in all_modes().items() if mode.game == "hero_kill"}
MIXES = {
    **{name: (name, {}) for name in HERO_KILL},
    "dual+hidden": ("dual", {"hidden": True}),
    "nations+dual": ("nations", {"dual": True}),
    **{
        f"{name}+hidden": (name, {"hidden": True})
        for name in ("casual_3v3", "ranked_3v3")
        if name in HERO_KILL
    },
}


def dealt(name, seed=1, entrants=(), **options):
    """A table of a mode or a mix, not yet started."""
    mode_id, switches = MIXES[name]
    mode = HERO_KILL[mode_id]
    values = read_values(mode.settings(), switches | options)
    return mode.deal(values, [*entrants, *[Entrant()] * 10][: mode.capacity(values)], seed)


def requests_of(table, level="normal", seed=1):
    """Plays the game between bots, and yields each request before it is answered."""
    bots = table.mode.bots(table, dict.fromkeys(table.seating, level), seed)
    driver = Driver(table)
    driver.start()
    try:
        while driver.open:
            for seat, request in list(driver.open.items()):
                yield request
                driver.answer(seat, bots[seat].decide(request))
    finally:
        driver.close()


def set_up(table):
    """Lets bots play until the first play phase."""
    next(request for request in requests_of(table) if request.form == "play")
    return table
