"""`shaguan lab`."""

import json
import shutil
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import quote
from shaguan.core.lab.experiment import GAMES_A_DEAL, Experiment, design
from shaguan.core.lab.ratings import OVERALL, Sheet, as_toml, kept_path
from shaguan.core.lab.run import Run
from shaguan.core.sim.run import all_cores
from shaguan.core.spelling import nearest, to_id
from shaguan.tui.cells import wrap
from shaguan.tui.cli import lab_chart
from shaguan.tui.cli.common import FAILED, Command, Common, with_common
from shaguan.tui.cli.lab_files import Target, as_csv, as_report, refuse_twins
from shaguan.tui.cli.report import print_json, print_lines, with_progress
from shaguan.tui.cli.shelf import Shelf
from shaguan.tui.cli.sim import plan_of, sim_flags
from shaguan.tui.words import Span

INTERRUPTED = 130
_FILE = click.Path(path_type=Path, readable=False)


@click.command("lab", cls=Command, help="cli.lab")
@click.option("--hero", "heroes", multiple=True, metavar="ID", help="flag.lab_hero")
@click.option("--versus", multiple=True, metavar="ID,ID", help="flag.versus")
@click.option("--role", default=OVERALL, metavar="ID", help="flag.lab_role")
@click.option("--csv", "csv_file", type=_FILE, metavar="FILE", help="flag.csv")
@click.option("--json-file", type=_FILE, metavar="FILE", help="flag.json_file")
@click.option("--force", is_flag=True, help="flag.lab_force")
@click.option("--keep", is_flag=True, help="flag.keep")
@sim_flags(games=2000, jobs=all_cores())
@with_common
def command(
    common: Common,
    heroes: Sequence[str],
    versus: Sequence[str],
    role: str,
    csv_file: Path | None,
    json_file: Path | None,
    force: bool,
    keep: bool,
    games: int,
    jobs: int,
    as_json: bool,
    **flags: Any,
) -> None:
    experiment = design(plan_of(common, **flags), _subjects(heroes, versus))
    role = _role(experiment, role)
    if experiment.subjects and (keep or role != OVERALL):
        raise refuse("lab.whole_pool_only", flag="--keep" if keep else "--role")
    named = {"csv": csv_file, "json": json_file}
    targets = {kind: Target(path, force) for kind, path in named.items() if path}
    if keep:
        path = kept_path(common.data_dir, experiment.plan.mode)
        targets["kept"] = Target(path, force, make_folder=True)
    refuse_twins(list(targets.values()))

    run = Run(experiment, games)
    interrupted = _play(common, run, jobs, Shelf(flags["record"], experiment.plan.mode))
    sheet = run.sheet()
    report = as_report(common.words, run, sheet, interrupted)
    if sheet.games and not sheet.ratings:
        raise refuse("lab.not_seated", mode=sheet.mode)
    # Files come first, since a closed pipe ends the printing.
    saved = not sheet.ratings or _save(common, targets, report, sheet)
    if as_json:
        print_json(report)
    else:
        _print_chart(common, experiment, sheet, role)
    if interrupted:
        common.complain(phrase("lab.interrupted", games=sheet.games, planned=run.planned))
        sys.exit(INTERRUPTED)
    if run.errors or not saved:
        sys.exit(FAILED)


def _subjects(heroes: Sequence[str], versus: Sequence[str]) -> list[str]:
    names = [to_id(name) for typed in (*heroes, *versus) for name in typed.split(",")]
    wanted = 2 if versus else 1 if heroes else 0
    if not len(names) == len(set(filter(None, names))) == wanted:
        raise refuse("lab.subjects")
    return names


def _role(experiment: Experiment, typed: str) -> str:
    """Only the games can show the sides of a mode that lists no roles."""
    if experiment.roles and to_id(typed) not in (OVERALL, *experiment.roles):
        near = nearest(typed, experiment.roles)
        allowed = ", ".join(experiment.roles)
        raise refuse(
            "bad.option_value", option="--role", value=quote(typed), allowed=allowed, near=near
        )
    return to_id(typed)


def _play(common: Common, run: Run, jobs: int, shelf: Shelf) -> bool:
    """Returns whether Ctrl+C cut it short."""
    title = common.words.text("sim.progress")
    try:
        with (
            closing(run.play(jobs)) as deals,
            closing(with_progress(deals, run.planned, title, GAMES_A_DEAL)) as shown,
        ):
            for deal in shown:
                shelf.put(deal.seed, *deal.replays)
                if deal.error:
                    common.complain(phrase("lab.error", seed=deal.seed, why=deal.error))
    except KeyboardInterrupt:
        return True
    return False


def _save(common: Common, targets: dict[str, Target], report: dict[str, Any], sheet: Sheet) -> bool:
    texts = {"csv": as_csv(report), "json": json.dumps(report) + "\n", "kept": as_toml(sheet)}
    saved = True
    for kind, target in targets.items():
        failure = target.write(texts[kind])
        common.complain(failure or phrase("lab.written", file=str(target.path)))
        saved = saved and not failure
    return saved


def _print_chart(common: Common, experiment: Experiment, sheet: Sheet, role: str) -> None:
    words, across = common.words, max(shutil.get_terminal_size().columns, 40)
    if not sheet.ratings:
        lines = [words.line("lab.nothing")]
    elif experiment.subjects:
        lines = lab_chart.study(words, sheet, experiment.subjects, across)
    else:
        lines = lab_chart.ranking(words, sheet, role, across)
    print_lines([*lines, *wrap([Span(words.text("lab.for_bots"), "title")], across)])
