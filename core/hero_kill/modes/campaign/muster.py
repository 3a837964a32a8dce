"""Setting up a stage (G2 to G4, G9). One who comes with no character makes it at the table."""

from shaguan.core.hero_kill.kit import Phrase, Purpose, Seat, Table, confirm, mark, phrase, pick
from shaguan.core.hero_kill.mode_kit import (
    LONG,
    OPENING,
    HeroQuestion,
    ask,
    cast,
    deal_hands,
    narrate,
    tell_story,
)
from shaguan.core.hero_kill.modes.boss_fight import rebels_of
from shaguan.core.hero_kill.modes.campaign.battle import DISCIPLE, LAP, RANKS, player_of
from shaguan.core.hero_kill.modes.campaign.disciple import Disciple
from shaguan.core.hero_kill.modes.campaign.items import BAG
from shaguan.core.hero_kill.modes.campaign.lessons import SECOND_LIFE
from shaguan.core.hero_kill.modes.campaign.road import BOSS, LESSONS, OWN_HP, PRICES, STAGES
from shaguan.core.hero_kill.modes.campaign.thrift import purchased


async def muster(table: Table) -> None:
    me, is_new = player_of(table), DISCIPLE not in table.notes
    if is_new:
        master = table.wanted_heroes.get(me.number) or await _choose_master(me)
        disciple = Disciple.new(master, table.values["fight"])
    else:
        disciple = Disciple.read(table.library, table.notes[DISCIPLE])
    table.notes[DISCIPLE] = disciple.written()
    table.stage = OPENING  # The rest is told at the table, and not behind the choice of hero.
    _seat_everyone(table, disciple)
    _outfit(me, await _spend(me, disciple) if is_new else disciple)
    for enemy in STAGES[disciple.stage]:
        if enemy.rank == BOSS:
            tell_story(table, f"campaign_{enemy.hero}")
    deal_hands(table)


async def _choose_master(me: Seat) -> str:
    heroes = [me.table.library.heroes[one] for one in me.table.mode.hero_pool(me.table.values)]
    gender = await _choose(me, phrase("ask.campaign_sex"), [one.gender for one in heroes])
    heroes = [one for one in heroes if one.gender == gender]
    faction = await _choose(me, phrase("ask.campaign_faction"), [one.faction for one in heroes])
    left = [one.id for one in heroes if one.faction == faction]
    return str((await ask(HeroQuestion(me, phrase("ask.campaign_master"), left))).items[0])


async def _choose(me: Seat, prompt: Phrase, kinds: list[str]) -> str:
    choices = [f"be_{kind}" for kind in sorted(set(kinds), reverse=True)]
    picked = await pick(me, prompt, choices=choices, purpose=Purpose.GAIN, seconds=LONG)
    assert picked is not None
    return picked.choice.removeprefix("be_")


def _seat_everyone(table: Table, disciple: Disciple) -> None:
    enemies = dict(zip(rebels_of(table), STAGES[disciple.stage], strict=True))
    table.notes[RANKS] = {str(seat.number): enemy.rank for seat, enemy in enemies.items()}
    heroes = {player_of(table): disciple.master} | {seat: one.hero for seat, one in enemies.items()}
    cast(table, {seat: [hero] for seat, hero in heroes.items()})
    narrate(table, phrase("campaign.begins", stage=disciple.stage, place=_place(disciple.stage)))


def _place(stage: int) -> Phrase:
    return phrase(f"stage.{stage}.name")


def extra_hp(seat: Seat) -> int:
    """What the campaign adds to a hero's printed HP, whatever its skills."""
    notes = seat.table.notes
    if DISCIPLE not in notes:
        return 0
    if seat is player_of(seat.table):
        return OWN_HP - seat.hero.hp
    return STAGES[notes[DISCIPLE]["stage"]][seat.number - 2].extra_hp(notes[LAP])


async def _spend(me: Seat, disciple: Disciple) -> Disciple:
    """The one visit to the shop that a legend fight allows (G22)."""
    library = me.table.library
    while True:
        me.table.notes[DISCIPLE] = disciple.written()
        wares = [skill for skill in LESSONS if not disciple.learning_bar(library, skill)]
        wares += [item for item in PRICES if not disciple.buying_bar(item)]
        purse = {"experience": disciple.experience, "ingots": disciple.ingots}
        prompt = phrase("ask.campaign_buy", **purse)
        picked = wares and await pick(me, prompt, choices=wares, optional=True, seconds=LONG)
        if not picked:
            return disciple
        ware, after = picked.choice, purchased(library, disciple, picked.choice)
        cost = {
            "experience": disciple.experience - after.experience,
            "ingots": disciple.ingots - after.ingots,
        }
        if await confirm(me, phrase("ask.campaign_pay", ware=ware, **cost)):
            disciple = after
            narrate(me.table, phrase("campaign.bought", seat=me.number, skill=ware))


def _outfit(me: Seat, disciple: Disciple) -> None:
    me.skills += [skill for skill in disciple.learnt if skill not in me.skills]
    if disciple.has_returned:
        me.last_used[SECOND_LIFE] = 0
    for item, count in disciple.items.items():
        mark(me, BAG[item], count)
    me.table.rewire(me)
