"""`shaguan replay`."""

import asyncio
import sys
from pathlib import Path

import click

from shaguan.core.engine.phrase import RefusedError, phrase
from shaguan.core.files import BadFileError
from shaguan.core.replay.reading import checked_replay, read_file
from shaguan.net import protocol as p
from shaguan.net.link import Link, Opening
from shaguan.tui.cli.common import Command, Common, in_file, json_flag, lines_flag, with_common
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.local import load_prefs, require_terminal, show_app
from shaguan.tui.cli.report import print_json


@click.command("replay", cls=Command, help="cli.replay")
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False))
@json_flag
@lines_flag
@with_common
def command(common: Common, path: Path, as_json: bool) -> None:
    try:
        file = read_file(path)
        replay = checked_replay(file)
    except BadFileError as error:
        raise RefusedError(in_file(path, error)) from None
    if as_json:
        print_json(replay.heading.state)
        return
    from shaguan.tui.screens.replay.shows import SHOWS

    if replay.heading.game not in SHOWS:
        raise RefusedError(in_file(path, BadFileError("", phrase("replay.unknown_game"))))
    load_packs(common, strict=False)
    prefs = load_prefs(common)
    require_terminal()

    async def run() -> int:
        link = Link()
        link.tell(p.Lobby([], [], 0))
        link.tell(p.ReplayFile("", file))
        return await show_app(common, prefs, link, Opening())

    sys.exit(asyncio.run(run()))
