"""The roll, the draft from one pool, and the choice of who starts (R4 to R8, H1)."""

from shaguan.core.hero_kill.kit import Seat, Table, phrase, pick
from shaguan.core.hero_kill.mode_kit import (
    HIDDEN,
    HeroQuestion,
    Untaken,
    ask,
    cast,
    choose_faces,
    deal_hands,
    narrate,
    open_pool,
)
from shaguan.core.hero_kill.modes.ranked_3v3.teams import (
    BLUE,
    RED,
    TEAMS,
    commander_of,
    rival_of,
    team_of,
)

PICK_FIRST, PICK_SECOND = "pick_first", "pick_second"
WE_START, THEY_START = "we_start", "they_start"
_PICK_ORDER = {RED: (2, 6, 5, 3, 1, 4), BLUE: (5, 3, 2, 6, 4, 1)}
_PICK_SECONDS = 20.0


async def open_game(table: Table) -> None:
    table.notes["pool"] = table.rng.sample(open_pool(table), table.values["pool_size"])
    table.notes["picks"] = [table.wanted_heroes.get(seat.number, "") for seat in table.seats]
    picks_first = await _choose_team(_roll(table), "ask.pick_order", PICK_FIRST, PICK_SECOND)
    narrate(table, phrase("ranked.picks_first", team=picks_first))
    for number in _PICK_ORDER[picks_first]:
        await _pick_hero(table.seat(number))
    deal_hands(table)
    del table.notes["pool"], table.notes["picks"]
    chooser = table.current = commander_of(table, rival_of(picks_first))
    table.reorder()
    starts = await _choose_team(chooser, "ask.first_move", WE_START, THEY_START)
    narrate(table, phrase("ranked.moves_first", team=starts))
    table.current = commander_of(table, starts)
    table.notes["moved"] = [table.current.number]
    table.reorder()


def _roll(table: Table) -> Seat:
    while True:
        dice = {commander_of(table, team): table.rng.randint(1, 100) for team in TEAMS}
        for seat, number in dice.items():
            narrate(table, phrase("ranked.rolled", seat=seat.number, number=number))
        if len(set(dice.values())) > 1:
            return max(dice, key=dice.__getitem__)


async def _choose_team(commander: Seat, key: str, ours: str, theirs: str) -> str:
    chosen = await pick(commander, phrase(key), choices=(ours, theirs))
    team = team_of(commander)
    return rival_of(team) if chosen and chosen.choice == theirs else team


async def _pick_hero(seat: Seat) -> None:
    table, place = seat.table, seat.number - 1
    pool, picks = table.notes["pool"], table.notes["picks"]
    if not picks[place]:
        # Of hidden heroes the picker sees what is left, and not who took the rest.
        shown = [hero for hero in pool if not (table.values[HIDDEN] and hero in picks)]
        question = HeroQuestion(seat, phrase("ask.hero"), shown, Untaken(picks))
        question.seconds = _PICK_SECONDS
        picks[place] = (await ask(question)).items[0]
    faces = await choose_faces(table, {seat: picks[place]})
    cast(table, {seat: [faces[seat]]})
