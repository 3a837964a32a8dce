"""`shaguan sim`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.settings import read_values
from shaguan.core.files import quote
from shaguan.core.modes import DEFAULT_MODE, find_mode
from shaguan.core.sim.play import Plan
from shaguan.core.sim.run import Totals, play_games
from shaguan.core.spelling import nearest, to_id
from shaguan.tui.cli.common import (
    FAILED,
    Command,
    Common,
    json_flag,
    option_flag,
    players_flag,
    room_options,
    with_common,
)
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.report import print_json, print_table, with_progress
from shaguan.tui.cli.shelf import Shelf
from shaguan.tui.words import Words

MOST_JOBS = 256


def sim_flags(games: int, jobs: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """With these defaults. A command takes `games`, `jobs` and `as_json`; `plan_of` the rest."""
    option, few = click.option, click.IntRange(1, MOST_JOBS)
    flags = (
        option("--mode", "mode_id", default=DEFAULT_MODE, metavar="ID", help="flag.mode"),
        players_flag,
        option("--games", type=click.IntRange(1), default=games, metavar="N", help="flag.games"),
        option("--seed", type=int, default=1, metavar="N", help="flag.seed"),
        option("--jobs", type=few, default=min(jobs, MOST_JOBS), metavar="N", help="flag.jobs"),
        option("--packs", metavar="ID,ID", help="flag.packs"),
        option("--decks", metavar="ID,ID", help="flag.decks"),
        option_flag,
        option("--bots", default="normal", metavar="A[,B]", help="flag.bots"),
        option("--check", is_flag=True, help="flag.check"),
        option("--record", type=click.Path(path_type=Path), metavar="DIR", help="flag.record"),
        json_flag,
    )

    def add(run: Callable[..., None]) -> Callable[..., None]:
        for flag in reversed(flags):
            run = flag(run)
        return run

    return add


def plan_of(
    common: Common,
    mode_id: str,
    seed: int,
    options: Sequence[str],
    bots: str,
    check: bool,
    record: Path | None,
    **table_flags: object,
) -> Plan:
    load_packs(common, strict=True)
    mode = find_mode(mode_id)
    values = read_values(mode.settings(), room_options(options, **table_flags))
    mode.vet(values)
    return Plan(mode.id, values, _levels(mode, bots), seed, check, is_recorded=record is not None)


@click.command("sim", cls=Command, help="cli.sim")
@sim_flags(games=100, jobs=1)
@with_common
def command(common: Common, games: int, jobs: int, as_json: bool, **flags: Any) -> None:
    plan = plan_of(common, **flags)
    shelf = Shelf(flags["record"], plan.mode)
    totals, words = Totals(plan), common.words
    records = play_games(plan, games, jobs)
    for record in with_progress(records, games, words.text("sim.progress")):
        totals.add(record)
        shelf.put(record.seed, record.replay)
        if record.error:
            common.complain(phrase("sim.error", seed=record.seed, why=record.error))
    report = totals.report()
    if as_json:
        print_json(report)
    else:
        _print_report(words, report)
    if report["errors"]:
        sys.exit(FAILED)


def _levels(mode: Mode, typed: str) -> tuple[str, ...]:
    levels = tuple(to_id(level) for level in typed.split(","))
    if len(levels) > 2:
        raise refuse("bad.levels", value=quote(typed))
    for level in levels:
        if level not in mode.bot_levels:
            near = nearest(level, mode.bot_levels)
            allowed = ", ".join(mode.bot_levels)
            raise refuse(
                "bad.option_value", option="--bots", value=quote(level), allowed=allowed, near=near
            )
    return levels


def _print_report(words: Words, report: Mapping[str, Any]) -> None:
    def share(wins: int, games: int) -> str:
        return f"{wins / max(games, 1):.1%}"

    click.echo(words.say("sim.summary", **report))
    click.echo(words.say("sim.speed", **{**report, "digest": report["digest"][:16]}))
    for column, key in (("role", "wins"), ("level", "level_wins")):
        rows = [
            (words.name(column, name), wins, share(wins, report["finished"]))
            for name, wins in report[key].items()
        ]
        click.echo()
        print_table(words, (column, "wins", "share"), rows)
    heroes = sorted(report["heroes"].items(), key=lambda one: -one[1]["wins"] / one[1]["games"])
    if not heroes:
        return
    click.echo()
    print_table(
        words,
        ("hero", "games", "wins", "share"),
        [(words.name("hero", hero), n["games"], n["wins"], share(**n)) for hero, n in heroes],
    )
