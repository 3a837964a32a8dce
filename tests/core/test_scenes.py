"""Runs every scene under tests/scenes, and proves that every card and skill is tested."""

from dataclasses import replace
from pathlib import Path

import pytest

from shaguan.core.files import BadFileError, read_toml
from shaguan.core.hero_kill.card_rule import Aiming, CardRule
from shaguan.core.hero_kill.loader import shipped_library, shipped_modes
from shaguan.core.scenes.run import run_scene
from shaguan.tui.words import Words, plain

SCENES = Path(__file__).parent.parent / "scenes"
LIBRARY, MODES = shipped_library(), shipped_modes()


@pytest.mark.parametrize("path", sorted(SCENES.rglob("*.toml")), ids=lambda path: path.stem)
def test_scene(path):
    scene = read_toml(path)
    assert scene.get("expect"), "a scene that expects nothing tests nothing"
    assert [plain(Words("en").phrase(why)) for why in run_scene(scene).failures] == []


def some_scene_fails(folder, name, library):
    modes = {kind.id: kind(library) for kind in MODES}

    def fails(path):
        try:
            return bool(run_scene(read_toml(path), modes).failures)
        except BadFileError:
            return False

    return any(fails(path) for path in (SCENES / folder).glob(f"{name}.*.toml"))


@pytest.mark.parametrize("skill", LIBRARY.skills)
def test_a_scene_fails_when_the_skill_does_nothing(skill):
    hollow = replace(LIBRARY.skills[skill], effects=())
    assert some_scene_fails(
        "skills", skill, replace(LIBRARY, skills=LIBRARY.skills | {skill: hollow})
    )


class Blank(CardRule):
    aiming = Aiming.NOBODY


OTHER_NAMES = [name for name, kind in LIBRARY.kinds.items() if name != kind.id]


@pytest.mark.parametrize("name", OTHER_NAMES)
def test_a_scene_uses_each_other_name_of_a_card(name):
    assert any(f'"{name}"' in path.read_text() for path in SCENES.glob(f"cards/{name}.*.toml"))


@pytest.mark.parametrize("card", [name for name in LIBRARY.kinds if name not in OTHER_NAMES])
def test_a_scene_fails_when_the_card_does_nothing(card):
    kind = LIBRARY.kinds[card]
    hollow = replace(kind, effects=()) if kind.effects else replace(kind, family="", rule=Blank())
    assert some_scene_fails("cards", card, replace(LIBRARY, kinds=LIBRARY.kinds | {card: hollow}))


@pytest.mark.parametrize(
    "scene",
    [
        "cards/bomb.converted_is_not_a_bomb",
        "skills/jian_xiong.copies_equipment",
        "skills/jian_xiong.copied_delayed_trick_keeps_its_kind",
        "skills/mei_huo.diamond_bomb_is_a_prison",
    ],
)
def test_each_mended_fault_of_the_published_game_has_its_scene(scene):
    assert (SCENES / f"{scene}.toml").is_file()
