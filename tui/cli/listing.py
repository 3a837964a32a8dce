"""`shaguan list`."""

from collections.abc import Callable
from typing import Any

import click

from shaguan.core.files import DATA, shipped_in
from shaguan.core.hero_kill.modes.scenes.progress import numbers
from shaguan.core.modes import all_modes
from shaguan.core.packs.folders import scenes_in
from shaguan.core.packs.installed import installed
from shaguan.core.records.scoring import all_achievements
from shaguan.tui.cli.common import Command, Common, json_flag, with_common
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.report import print_json, print_table
from shaguan.tui.words import Words

Entries = list[dict[str, Any]]


def _heroes(words: Words) -> Entries:
    return [
        {
            "id": hero.id,
            "name": words.name("hero", hero.id),
            "pack": hero.pack,
            "faction": hero.faction,
            "gender": hero.gender,
            "hp": hero.hp,
            "skills": list(hero.skills),
        }
        for hero in installed().library.heroes.values()
    ]


def _described(words: Words, kind: str, entry_id: str, /, **facts: Any) -> dict[str, Any]:
    text = words.text(f"{kind}.{entry_id}.text")
    return {"id": entry_id, "name": words.name(kind, entry_id), **facts, "text": text}


def _skills(words: Words) -> Entries:
    skills = installed().library.skills.values()
    return [_described(words, "skill", one.id, pack=one.pack, kind=one.kind) for one in skills]


def _cards(words: Words) -> Entries:
    return [
        _described(words, "card", card, type=kind.type)
        | ({"range": kind.range} if kind.range else {})
        for card, kind in installed().library.kinds.items()
    ]


def _decks(words: Words) -> Entries:
    return [
        {
            "id": deck,
            "name": words.name("deck", deck),
            "size": len(cards),
            "cards": [card.label for card in cards],
        }
        for deck, cards in installed().library.decks.items()
    ]


def _modes(words: Words) -> Entries:
    return [
        {
            "id": mode.id,
            "name": words.name("mode", mode.id),
            "players": [n for one in mode.settings() if one.id == "players" for n in one.allowed],
            "text": words.text(f"mode.{mode.id}.brief"),
        }
        for mode in all_modes().values()
    ]


def _packs(words: Words) -> Entries:
    heroes, folders = installed().library.heroes.values(), installed().folders
    return [
        {
            "id": pack,
            "name": words.name("pack", pack),
            "heroes": sum(hero.pack == pack for hero in heroes),
            "folder": str(folders.get(pack, "")),
        }
        for pack in dict.fromkeys([*(hero.pack for hero in heroes), *folders])
    ]


def _scenes(words: Words) -> Entries:
    built_in = [
        {
            "id": one,
            "name": words.text(f"setting.scene.{one}"),
            "pack": "",
            "file": str(DATA / file),
        }
        for one, file in zip(numbers(), shipped_in("scenes"), strict=True)
    ]
    return built_in + [
        {"id": f"{pack}/{path.stem}", "name": path.stem, "pack": pack, "file": str(path)}
        for pack, folder in installed().folders.items()
        for path in scenes_in(folder)
    ]


def _achievements(words: Words) -> Entries:
    return [
        {
            "id": one.id,
            "name": words.text(f"achievement.{one.id}.name"),
            "group": one.group,
            "text": words.text(f"achievement.{one.id}.text"),
        }
        for one in all_achievements()
    ]


_LISTS: dict[str, Callable[[Words], Entries]] = {
    "heroes": _heroes,
    "skills": _skills,
    "cards": _cards,
    "decks": _decks,
    "modes": _modes,
    "packs": _packs,
    "scenes": _scenes,
    "achievements": _achievements,
}
_TEXT_KINDS = {
    "pack": "pack",
    "faction": "faction",
    "gender": "gender",
    "skills": "skill",
    "kind": "skill_kind",
    "type": "card_type",
    "group": "achievement_group",
}


@click.command("list", cls=Command, help="cli.list")
@click.argument("what", type=click.Choice(list(_LISTS), case_sensitive=False))
@json_flag
@with_common
def command(common: Common, what: str, as_json: bool) -> None:
    load_packs(common, strict=True)
    words = common.words
    entries = _LISTS[what](words)
    if as_json:
        print_json(entries)
        return
    columns = [key for key in (entries[0] if entries else ()) if words.has(f"column.{key}")]
    print_table(
        words, columns, [[_cell(words, key, one[key]) for key in columns] for one in entries]
    )


def _cell(words: Words, column: str, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_cell(words, column, one) for one in value)
    return words.name(_TEXT_KINDS[column], value) if column in _TEXT_KINDS else str(value)
