"""Hidden heroes: when they may be revealed, and what follows (H6 to H14)."""

import random
from collections.abc import Sequence
from functools import cache

from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.files import shipped
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLASH
from shaguan.core.hero_kill.effects import rule
from shaguan.core.hero_kill.library import NOBODY, SOUL, Hero
from shaguan.core.hero_kill.moments import START, Aim, Damage, Death, Moment, Phase
from shaguan.core.hero_kill.questions import Question, ask
from shaguan.core.hero_kill.rules.health import set_max_hp
from shaguan.core.hero_kill.rules.reach import target_bar
from shaguan.core.hero_kill.rules.states import allowed_bonus_hp
from shaguan.core.hero_kill.rules.windows import fire, start_skills
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.terms import PICK, Terms
from shaguan.core.hero_kill.timing import (
    ABOUT_TO_TAKE_DAMAGE,
    BECOMES_TARGET,
    HERO_REVEALED,
    JUST_DIED,
    PHASE_BEGINS,
)
from shaguan.core.hero_kill.wiring import is_silenced

BOTH = "both_heroes"
_SECONDS = 10.0


@cache
def _bans() -> dict[str, list[str]]:
    bans: dict[str, list[str]] = shipped("hero_kill/modes/hidden.toml")["hidden_bans"]
    return bans


def can_hide(hero: Hero) -> bool:
    """Being asked which face to start with would give a hero away, so none with two can."""
    is_banned = hero.pack in _bans()["packs"] or hero.id in _bans()["heroes"]
    return not (is_banned or hero.faction == SOUL or hero.other_face)


def show_heroes(seat: Seat, heroes: Sequence[str]) -> list[str]:
    """Turns them face up, and returns the skills that they bring. The caller tells the table."""
    shown = [seat.table.library.heroes[hero] for hero in heroes]
    if seat.hero is NOBODY and seat.second is NOBODY:
        seat.faction, seat.gender = shown[0].faction, shown[0].gender
    had = seat.skills
    for hero in shown:
        place = seat.veiled.index(hero.id)
        seat.veiled[place] = ""
        if place:
            seat.second, seat.skills = hero, [*seat.skills, *hero.skills]
        else:
            seat.hero, seat.skills = hero, [*hero.skills, *seat.skills]
    seat.skills = list(dict.fromkeys(seat.skills))
    seat.veiled = seat.veiled if any(seat.veiled) else []
    return [skill for skill in seat.skills if skill not in had]


def unveil(seat: Seat) -> None:
    """At a death or the end of the game: for all to see, and to no effect."""
    if heroes := [hero for hero in seat.veiled if hero]:
        show_heroes(seat, heroes)
        seat.table.tell(told.Unveiled(seat.number, tuple(heroes), False))


async def reveal_heroes(seat: Seat, heroes: Sequence[str]) -> None:
    table, had_lord_skill = seat.table, seat.lord_skill
    gained = show_heroes(seat, heroes)
    table.mode.invest(seat)
    if is_silenced(seat):
        seat.spared += [*gained, *[seat.lord_skill] * (seat.lord_skill != had_lord_skill)]
        table.rewire(seat)
    table.tell(told.Unveiled(seat.number, tuple(heroes), True))
    await fire(HERO_REVEALED, Phase(seat), seat)
    if lost := seat.bonus_hp - allowed_bonus_hp(seat, seat.bonus_hp):
        seat.bonus_hp -= lost
        await set_max_hp(seat, seat.max_hp - lost)
    await start_skills(seat, gained)


async def _offer(seat: Seat, key: str, moment: Moment) -> bool:
    """Put in the same way whatever the heroes are, and whether or not the answer can be yes."""
    heroes = [hero for hero in seat.veiled if hero]
    choices = [*heroes, BOTH] if len(heroes) > 1 else ()
    terms = Terms(PICK, seat, None, None, choices, seat.table.mode.reveal_bar(seat))
    prompt = phrase(key, **moment.facts())
    question = Question(seat, prompt, terms, Purpose.GAIN, optional=True, items=(), telling=True)
    question.seconds = _SECONDS
    answer = await ask(question)
    if answer.option:
        await reveal_heroes(seat, [answer.choice] if answer.choice in heroes else heroes)
    return bool(answer.option)


@rule(PHASE_BEGINS[START], only=lambda seat, phase: seat.veiled)
async def _at_the_start(seat: Seat, phase: Phase) -> None:
    await _offer(seat, "ask.reveal_start", phase)


def _is_aimed_at(seat: Seat, aim: Aim) -> bool:
    is_attack = aim.face.family == SLASH or aim.face.kind.is_trick
    return bool(seat.veiled) and is_attack and not seat.has_turn


@rule(BECOMES_TARGET, only=_is_aimed_at)
async def _when_targeted(seat: Seat, aim: Aim) -> None:
    def bars() -> list[bool]:
        # A card that ignores range, or a user who has died, is out of range before and after.
        ways = (False, aim.user.alive and aim.use.free and not aim.redirected_with)
        return [bool(target_bar(aim.user, aim.face, seat, ranged=ranged)) for ranged in ways]

    before = bars()
    revealed = await _offer(seat, "ask.reveal_aimed", aim)
    if revealed and any(now and not then for now, then in zip(bars(), before, strict=True)):
        aim.cancel()
        seat.table.tell(told.Nullified(aim.face.id, seat.number))


@rule(ABOUT_TO_TAKE_DAMAGE, only=lambda seat, hit: seat.veiled)
async def _before_damage(seat: Seat, hit: Damage) -> None:
    await _offer(seat, "ask.reveal_hurt", hit)


@rule(JUST_DIED)
async def _at_death(seat: Seat, death: Death) -> None:
    unveil(seat)


RULES = (_at_the_start, _when_targeted, _before_damage, _at_death)


def guess_veiled(table: Table, viewer: int, rng: random.Random) -> None:
    """Puts heroes drawn at random under every veil that the viewer cannot see through."""
    mode, heroes = table.mode, table.library.heroes
    unknown = [seat for seat in table.seats if seat.veiled and not mode.held_heroes(seat, viewer)]
    if not unknown:
        return
    known = {hero.id for seat in table.seats for hero in (seat.hero, seat.second)}
    known.update(hero for seat in table.seats for hero in mode.held_heroes(seat, viewer))
    pool = [hero for hero in mode.hero_pool(table.values) if hero not in known]
    rng.shuffle(pool)
    for seat in unknown:
        faction = seat.faction
        for place in [place for place, hero in enumerate(seat.veiled) if hero]:
            hero = next((one for one in pool if heroes[one].faction == faction), pool[0])
            pool.remove(hero)
            seat.veiled[place], faction = hero, heroes[hero].faction
