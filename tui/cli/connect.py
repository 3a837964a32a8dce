"""`shaguan connect`."""

import asyncio
import signal
import sys
from functools import partial

import click

from shaguan.net.link import Opening
from shaguan.tui.cli.common import Command, Common, lines_flag, with_common
from shaguan.tui.cli.local import load_prefs, require_terminal, show_app

_YES = ("yes", "y", "是")


@click.command("connect", cls=Command, help="cli.connect")
@click.argument("typed", metavar="[NAME@]HOST[:PORT]")
@lines_flag
@with_common
def command(common: Common, typed: str) -> None:
    from shaguan.net.remote import Address, connect

    prefs = load_prefs(common)
    address = Address.parse(typed)

    async def run() -> int:
        link = await connect(
            address, common.data_dir / "known_hosts", partial(_ask, common, str(address))
        )
        try:
            require_terminal()
            return await show_app(common, prefs, link, Opening())
        finally:
            link.close()

    sys.exit(asyncio.run(run()))


def _ask(common: Common, address: str, fingerprint: str) -> bool:
    require_terminal()
    question = common.words.say("connect.unknown", address=address, fingerprint=fingerprint)
    # asyncio would put Ctrl+C off until the line had been read.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    click.echo(question, nl=False, err=True)
    return sys.stdin.readline().strip().lower() in _YES
