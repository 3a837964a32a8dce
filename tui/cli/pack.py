"""`shaguan pack`."""

import shlex
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import click

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.files import BadFileError, Fields, read_toml
from shaguan.core.packs.example import write_example
from shaguan.core.packs.folders import folder_of, manifest_in, scenes_in
from shaguan.core.packs.installed import installed
from shaguan.core.packs.trial import own_ids, trial_games
from shaguan.core.scenes.run import run_scene
from shaguan.core.spelling import printable, to_id
from shaguan.tui.cli.common import (
    BAD_INPUT,
    FAILED,
    Common,
    Group,
    in_file,
    json_flag,
    with_common,
)
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.report import print_json, with_progress
from shaguan.tui.words import plain

_KINDS = {"heroes": "hero", "skills": "skill", "cards": "card", "decks": "deck", "modes": "mode"}
_ENOUGH_FAILED_GAMES = 10
_folder = click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")


@click.group("pack", cls=Group, help="cli.pack")
@with_common
def command(common: Common) -> None:
    """The subcommands do the work."""


@command.command("new", help="cli.pack_new")
@_folder
@with_common
def new(common: Common, folder: Path) -> None:
    pack_id, path = write_example(folder), shlex.quote(str(folder))
    click.echo(common.words.say("packs.made", id=pack_id, folder=str(folder)))
    click.echo(f"  shaguan pack check {path}")
    click.echo(f"  shaguan play --pack-dir {path} --hero {pack_id}_hero")


@dataclass
class _Findings:
    status: int = 0
    scenes: int = 0
    games: int = 0
    errors: list[Phrase] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    acted: Counter[str] = field(default_factory=Counter)

    def fail(self, why: Phrase, status: int = FAILED) -> None:
        self.errors.append(why)
        self.status = max(self.status, status)


@command.command("check", help="cli.pack_check")
@_folder
@click.option("--games", type=click.IntRange(0), default=200, metavar="N", help="flag.games")
@click.option("--seed", type=int, default=1, metavar="N", help="flag.seed")
@json_flag
@with_common
def check(common: Common, folder: Path, games: int, seed: int, as_json: bool) -> None:
    folder, words = folder_of(folder), common.words
    pack_id = _id_in(folder)
    common.pack_dirs = (*common.pack_dirs, folder)
    # An installed copy of the pack must not stand in the way of the one being worked on.
    load_packs(common, strict=True, unless=lambda other: _id_in(other) == pack_id)
    found = _Findings()
    _run_scenes(found, pack_id, folder)
    _play_games(found, pack_id, games, seed, words.text("sim.progress"))
    for why in (*found.errors, *found.warnings):
        common.complain(why)
    own = {heading: own_ids(pack_id, kind) for heading, kind in _KINDS.items()}
    counts = {"scenes": found.scenes, "games": found.games}
    remarks = {"errors": found.errors, "warnings": found.warnings}
    if as_json:
        said = {
            heading: [printable(plain(words.phrase(why))) for why in phrases]
            for heading, phrases in remarks.items()
        }
        acted = {skill: found.acted[skill] for skill in own["skills"]}
        print_json({"id": pack_id, "ok": not found.status, **own, **counts, "acted": acted, **said})
    else:
        sizes = {heading: len(entries) for heading, entries in (own | remarks).items()}
        click.echo(words.say("packs.loaded", id=pack_id, **sizes))
        click.echo(words.say("packs.summary", **counts, **sizes))
    sys.exit(found.status)


def _id_in(folder: Path) -> str:
    try:
        return to_id(Fields(read_toml(manifest_in(folder)), "").table("pack").text("id"))
    except BadFileError:
        return ""


def _run_scenes(found: _Findings, pack_id: str, folder: Path) -> None:
    shown: set[str] = set()
    for path in scenes_in(folder):
        found.scenes += 1
        shown.add(to_id(path.name.partition(".")[0]))
        try:
            result = run_scene(read_toml(path))
        except BadFileError as error:
            found.fail(in_file(path, error), BAD_INPUT)
            continue
        shown.update(result.acted)
        for why in result.failures:
            found.fail(phrase("bad.in_file", file=str(path), why=why))
    for skill in own_ids(pack_id, "skill"):
        if skill not in shown and f"skill.{skill}.same_as" not in installed().texts:
            found.warnings.append(phrase("packs.no_scene", id=skill))


def _play_games(found: _Findings, pack_id: str, games: int, seed: int, title: str) -> None:
    errors: list[Phrase] = []
    capped = 0
    for plan, record in with_progress(trial_games(pack_id, games, seed), games, title):
        found.games += 1
        found.acted.update(record.tallies.get("skills", {}))
        level = plan.levels[0]
        capped += bool(record.outcome and record.outcome.capped and level != "random")
        if record.error:
            if record.error not in errors:
                where = {"seed": record.seed, "level": level}
                found.fail(phrase("packs.game_failed", why=record.error, **where))
            errors.append(record.error)
        if len(errors) == _ENOUGH_FAILED_GAMES:
            return
    idle = [skill for skill in own_ids(pack_id, "skill") if games and not found.acted[skill]]
    found.warnings += [phrase("packs.never_acted", id=skill) for skill in idle]
    found.warnings += [phrase("packs.capped", games=capped)] * bool(capped)
