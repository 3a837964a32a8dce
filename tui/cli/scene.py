"""`shaguan scene`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import BadFileError, read_toml
from shaguan.core.scenes.run import run_scene
from shaguan.core.spelling import printable
from shaguan.tui.cli.common import (
    BAD_INPUT,
    FAILED,
    Command,
    Common,
    in_file,
    json_flag,
    with_common,
)
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.report import print_json, with_progress


def _print_own(common: Common, name: str) -> None:
    # Running a scene should not wait for the host's modules to load.
    from shaguan.net.host.own_scenes import find_scene
    from shaguan.tui.cli.export import own_account

    with own_account(common) as (_, account):
        click.echo(find_scene(account.profile, name).text.encode(), nl=False)


@click.command("scene", cls=Command, help="cli.scene")
@click.argument("files", nargs=-1, metavar="FILE...", type=click.Path(path_type=Path))
@click.option("--export", metavar="NAME", help="scenes.flag_export")
@json_flag
@with_common
def command(common: Common, files: Sequence[Path], export: str | None, as_json: bool) -> None:
    if export is not None and not files:
        _print_own(common, export)
        return
    if export is not None or not files:
        raise refuse("scenes.files_or_export")
    load_packs(common, strict=True)
    words, status = common.words, 0
    states: list[dict[str, Any] | None] = []
    verdicts = []
    for path in with_progress(files, len(files), words.text("scenes.progress")):
        try:
            result = run_scene(read_toml(path))
        except BadFileError as error:
            states.append(None)
            complaints, status = [in_file(path, error)], BAD_INPUT
        else:
            states.append(result.state or None)
            complaints = [phrase("bad.in_file", file=str(path), why=why) for why in result.failures]
            status = max(status, FAILED if complaints else 0)
        verdicts.append((path, complaints))
    for path, complaints in verdicts:
        if not as_json:
            key = "scenes.failed" if complaints else "scenes.passed"
            click.echo(printable(words.say(key, file=str(path))))
        for complaint in complaints:
            common.complain(complaint)
    if as_json and any(states):
        print_json(states if len(states) > 1 else states[0])
    sys.exit(status)
