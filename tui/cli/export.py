"""`shaguan export`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from shaguan.core.engine.phrase import refuse
from shaguan.net.host.export import export
from shaguan.net.host.records import Records
from shaguan.net.store.accounts import Account, Accounts
from shaguan.net.store.database import Database, UnavailableError
from shaguan.tui.cli.common import Command, Common, json_flag, with_common
from shaguan.tui.cli.play import SOLO_DATABASE

_THE_ONLY_ACCOUNT = 1


@contextmanager
def own_account(common: Common) -> Iterator[tuple[Database, Account]]:
    path = common.data_dir / SOLO_DATABASE
    nothing = refuse("records.nothing_kept", folder=str(common.data_dir))
    if not path.is_file():
        raise nothing
    try:
        database = Database(path)
    except UnavailableError as error:
        raise (refuse("records.in_use") if error.why.key == "store.in_use" else error) from None
    with closing(database):
        if (account := Accounts(database).by_id(_THE_ONLY_ACCOUNT)) is None:
            raise nothing
        yield database, account


@click.command("export", cls=Command, help="cli.export")
@json_flag
@with_common
def command(common: Common, as_json: bool) -> None:
    with own_account(common) as (database, account):
        for piece in export(Accounts(database), Records(database), account):
            click.echo(piece, nl=False)
