"""Heroes that players make for themselves, out of existing skills."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.files import BadFileError, Fields, quote
from shaguan.core.hero_kill.library import (
    DESIGNS,
    FACTIONS,
    FEMALE,
    LORD_SKILL,
    MALE,
    Hero,
    Library,
)
from shaguan.core.likeness import read_portrait
from shaguan.core.spelling import nearest

MOST_HP, MOST_SKILLS = 8, 4


def designed(library: Library, hero_id: str, design: Mapping[str, Any]) -> Hero:
    """Raises RefusedError."""
    skills = tuple(design["skills"])
    if design["faction"] not in FACTIONS or design["gender"] not in (MALE, FEMALE):
        raise refuse("design.bad_kind")
    if not 1 <= design["hp"] <= MOST_HP:
        raise refuse("design.hp", most=MOST_HP)
    if not 1 <= len(skills) <= MOST_SKILLS or len(set(skills)) < len(skills):
        raise refuse("design.skills", most=MOST_SKILLS)
    for skill in skills:
        if skill not in library.skills or not library.skills[skill].pack:
            near = nearest(skill, library.skills)
            raise refuse("bad.name", what="skill", value=quote(skill), near=near)
        if library.skills[skill].kind == LORD_SKILL:
            raise refuse("design.lord_skill", skill=skill)
    try:
        portrait = tuple(read_portrait(Fields(design.get("portrait", {}), "")).items())
    except BadFileError as error:
        raise RefusedError(error.why) from None
    facts = design["faction"], design["gender"], design["hp"]
    return Hero(hero_id, DESIGNS, *facts, skills, offered=False, portrait=portrait)


def with_designs(library: Library, designs: Mapping[str, Mapping[str, Any]]) -> Library:
    made = {name: designed(library, name, design) for name, design in designs.items()}
    return replace(library, heroes=library.heroes | made) if made else library


def designs_in(library: Library) -> dict[str, dict[str, Any]]:
    return {
        hero.id: {
            "faction": hero.faction,
            "gender": hero.gender,
            "hp": hero.hp,
            "skills": hero.skills,
            "portrait": dict(hero.portrait),
        }
        for hero in library.heroes.values()
        if hero.is_designed
    }
