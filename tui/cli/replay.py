"""`shaguan replay`."""

import asyncio
import re
import sys
from functools import partial
from pathlib import Path

import click

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase, refuse
from shaguan.core.files import BadFileError
from shaguan.core.replay.reading import checked_replay, read_file
from shaguan.core.replay.replay import Replay
from shaguan.core.replay.scene import scene_of
from shaguan.net import protocol as p
from shaguan.net.link import Link, Opening
from shaguan.net.wire import Reader
from shaguan.tui.cli.common import Command, Common, in_file, json_flag, lines_flag, with_common
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.local import load_prefs, require_terminal, show_app
from shaguan.tui.cli.report import print_json
from shaguan.tui.cli.shelf import write_new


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
        link.attach(partial(_answer, link, replay), lambda: None)
        link.tell(p.Lobby([], [], 0))
        link.tell(p.ReplayFile("", file))
        return await show_app(common, prefs, link, Opening())

    sys.exit(asyncio.run(run()))


def _answer(link: Link, replay: Replay, data: bytes) -> None:
    """With no host to keep it, a scene becomes a file in the current folder."""
    for message in Reader(p.ToHost).feed(data):
        if isinstance(message, p.SaveReplayScene):
            try:
                link.tell(p.Notice(_write_scene(replay, message)))
            except RefusedError as error:
                link.tell(p.Refused(error.why))


def _write_scene(replay: Replay, wanted: p.SaveReplayScene) -> Phrase:
    name = wanted.name.strip().removesuffix(".toml")
    text = scene_of(replay, wanted.frame, wanted.seat, name)
    path = Path((re.sub(r"\W+", "-", name).strip("-") or "scene") + ".toml")
    try:
        write_new(path, text.encode())
    except FileExistsError:
        raise refuse("replay.scene_exists", file=str(path)) from None
    except OSError as error:
        raise refuse("replay.scene_unwritten", file=str(path), cause=error.strerror) from None
    return phrase("replay.scene_written", file=str(path))
