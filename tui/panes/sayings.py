"""Voice lines: finding them in the catalogue, and listing a hero's."""

from collections.abc import Mapping, Sequence

from shaguan.tui.panes.lore import BLANK, folded
from shaguan.tui.words import Line, Span, Words, catalogue

Said = Mapping[str, str]
"""One line, by language."""


def sayings(kind: str, name: str) -> Sequence[Said]:
    return catalogue().get(f"{kind}.{name}.lines") or ()


def skill_sayings(heroes: Sequence[str], skill: str) -> Sequence[Said]:
    """Heroes that share a skill may each have their own way of saying it."""
    own = (sayings("hero", f"{hero}.{skill}") for hero in heroes)
    return next(filter(None, own), sayings("skill", skill))


def hero_sayings(words: Words, hero: str, skills: Sequence[str]) -> list[Line]:
    occasions = [(words.name("skill", skill), skill_sayings([hero], skill)) for skill in skills]
    occasions.append((words.text("sound.at_death"), sayings("hero", hero)))
    lines = [
        [Span("· ", "faint"), Span(f"{occasion}  ", "soft"), Span(said[words.language], "speech")]
        for occasion, all_said in occasions
        for said in all_said
    ]
    heading = [Span(words.text("sound_setting.voices.name"), "skill_dim")]
    return folded([BLANK, heading, *lines]) if lines else []
