"""`shaguan` and `shaguan play`: the app with a host inside the same process."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError, phrase
from shaguan.core.engine.settings import Setting, read_values
from shaguan.core.files import BadFileError, read_text
from shaguan.core.modes import DEFAULT_MODE
from shaguan.core.scenes.staged import read_scene
from shaguan.core.spelling import to_id
from shaguan.net.host.config import Config, Limits
from shaguan.net.host.lobby import Host
from shaguan.net.host.room_setup import mode_to_play
from shaguan.net.host.session import Visitor
from shaguan.net.link import Opening, local_link
from shaguan.net.protocol import Hello, PlayAlone, Refused, ToHost
from shaguan.net.store.database import Database, UnavailableError
from shaguan.tui.cli.common import (
    Command,
    Common,
    in_file,
    lines_flag,
    option_flag,
    pace_flag,
    players_flag,
    room_options,
    with_common,
)
from shaguan.tui.cli.loading import load_packs
from shaguan.tui.cli.local import load_prefs, require_terminal, show_app

SOLO_DATABASE = "solo.db"
_THE_PLAYER = Visitor("player", key="this machine")
_SEEDS = click.IntRange(-(2**63), 2**63 - 1)


@click.command("play", cls=Command, help="cli.play")
@click.argument("mode_id", default=DEFAULT_MODE, metavar="[MODE]")
@players_flag
@click.option("--hero", default="", metavar="ID", help="flag.hero")
@click.option("--seed", type=_SEEDS, metavar="N", help="flag.seed")
@pace_flag
@click.option("--bots", metavar="LEVEL", help="ui.flag_bots")
@option_flag
@click.option("--scene", type=click.Path(path_type=Path), metavar="FILE", help="scenes.flag_play")
@lines_flag
@with_common
def command(
    common: Common,
    mode_id: str,
    players: int | None,
    hero: str,
    seed: int | None,
    pace: str | None,
    bots: str | None,
    options: Sequence[str],
    scene: Path | None,
) -> None:
    load_packs(common, strict=False)
    given = dict(room_options(options, players=players))
    text = _scene_in(scene) if scene else ""
    mode = mode_to_play(mode_id, text, given)
    mode.vet(read_values(mode.settings(), given), [Entrant(character=to_id(hero))])
    if bots is not None:
        given["bots"] = Setting("--bots", "", mode.bot_levels).read(bots)
    open_menu(common, PlayAlone(mode.id, given, hero, seed, scene=text), pace or Config.pace)


def _scene_in(path: Path) -> str:
    try:
        return read_scene(read_text(path)).text
    except BadFileError as error:
        raise RefusedError(in_file(path, error)) from None


def open_menu(common: Common, request: ToHost | None = None, pace: str = Config.pace) -> None:
    prefs = load_prefs(common)
    require_terminal()
    try:
        database, warning = Database(common.data_dir / SOLO_DATABASE), None
    except UnavailableError as error:
        in_use = error.why.key == "store.in_use"
        database, warning = Database(), phrase("store.not_saving", in_use=in_use)

    async def run() -> int:
        host = Host(Config(pace=pace, limits=Limits(paused_minutes=0)), database)
        host.rooms.resume_saved()
        link = local_link(host, _THE_PLAYER)
        if warning:
            link.tell(Refused(warning))
        try:
            return await show_app(common, prefs, link, Opening(Hello(resume=False), request))
        finally:
            host.shut_down()

    sys.exit(asyncio.run(run()))
