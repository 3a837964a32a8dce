"""`shaguan admin`."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from shaguan.core.engine.phrase import refuse
from shaguan.net.host.admin import Admin, ask_host
from shaguan.net.host.config import Config
from shaguan.net.host.lobby import Host
from shaguan.net.store.database import HOST_DATABASE, Database, copy_database, explain
from shaguan.tui.cli.common import Common, Group, json_flag, with_common
from shaguan.tui.cli.report import print_json, print_table

_WORK_WITHOUT_A_HOST = ("ban", "unban", "reset")


@click.group("admin", cls=Group, help="cli.admin")
@with_common
def command(common: Common) -> None:
    """The subcommands do the work."""


def _database_in(folder: Path) -> Path:
    if not (folder / HOST_DATABASE).is_file():
        raise refuse("admin.no_database", folder=str(folder))
    return folder / HOST_DATABASE


def _run(common: Common, name: str, argument: str = "") -> Any:
    folder = common.data_dir
    try:
        return ask_host(folder, name, argument)
    except (OSError, ValueError):
        if name not in _WORK_WITHOUT_A_HOST:
            raise refuse("admin.not_running", folder=str(folder)) from None

    async def without_a_host() -> Any:
        host = Host(Config(), Database(_database_in(folder)))
        try:
            return Admin(host).run(name, argument)
        finally:
            host.shut_down()

    return asyncio.run(without_a_host())


@command.command("status", help="cli.admin_status")
@json_flag
@with_common
def status(common: Common, as_json: bool) -> None:
    report, words = _run(common, "status"), common.words
    if as_json:
        print_json(report)
        return
    click.echo(words.say("admin.summary", **report))
    if report["bans"]:
        click.echo(words.say("admin.bans", names=", ".join(report["bans"])))
    columns = ("name", "address", "room")
    if report["people"]:
        print_table(words, columns, [[one[key] for key in columns] for one in report["people"]])


@command.command("rooms", help="cli.admin_rooms")
@json_flag
@with_common
def rooms(common: Common, as_json: bool) -> None:
    report, words = _run(common, "rooms"), common.words
    if as_json:
        print_json(report)
        return
    rows = [
        [
            room["code"],
            words.name("mode", room["mode"]),
            words.name("admin.state", room["state"]),
            ", ".join(room["people"]),
            ", ".join(room["watchers"]),
        ]
        for room in report
    ]
    print_table(words, ("room", "mode", "state", "people", "watchers"), rows)


def _add_order(name: str, metavar: str) -> None:
    @command.command(name, help=f"cli.admin_{name}")
    @click.argument("words", nargs=-1, required=True, metavar=metavar)
    @with_common
    def order(common: Common, words: tuple[str, ...]) -> None:
        _run(common, name, " ".join(words))
        click.echo(common.words.text("admin.done"))


_add_order("kick", "NAME")
_add_order("ban", "NAME|ADDRESS")
_add_order("unban", "NAME|ADDRESS")
_add_order("announce", "TEXT")
_add_order("reset", "NAME")


@command.command("backup", help="cli.admin_backup")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@with_common
def backup(common: Common, folder: Path) -> None:
    source = _database_in(common.data_dir)
    if folder.is_dir() and any(folder.iterdir()):
        raise refuse("admin.not_empty", folder=str(folder))
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(source)) as live:
            copy_database(live, folder / HOST_DATABASE)
        for key in common.data_dir.glob("ssh_host_*_key"):
            shutil.copy(key, folder)
    except (sqlite3.Error, OSError) as error:
        raise explain(error, folder / HOST_DATABASE) from None
    click.echo(common.words.say("admin.backed_up", folder=str(folder)))
