"""The `shaguan` command."""

import gc
import importlib
import io
import sys

import click

from shaguan.tui.cli.common import Command, Common, lines_flag, with_common

# Loaded on demand: the SSH and screen libraries take longer to import than a scene takes to run.
_MODULES = {
    "play": "play",
    "host": "host",
    "connect": "connect",
    "admin": "admin",
    "sim": "sim",
    "lab": "lab",
    "scene": "scene",
    "replay": "replay",
    "export": "export",
    "list": "listing",
    "pack": "pack",
}
_ALLOCATIONS_PER_SWEEP = 100_000
"""Starting makes much and drops little: at Python's 700, a tenth of it is spent sweeping."""


class _Commands(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES and cmd_name not in self.commands:
            module = importlib.import_module(f"shaguan.tui.cli.{_MODULES[cmd_name]}")
            self.add_command(module.command)
        return self.commands.get(cmd_name)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for name in _MODULES:
            self.get_command(ctx, name)
        super().format_help(ctx, formatter)


@click.group("shaguan", cls=_Commands, help="cli.shaguan", invoke_without_command=True)
@click.version_option(package_name="shaguan", help="flag.version")
@lines_flag
@with_common
def cli(common: Common) -> None:
    if click.get_current_context().invoked_subcommand is None:
        from shaguan.tui.cli.loading import load_packs
        from shaguan.tui.cli.play import open_menu

        load_packs(common, strict=False)
        open_menu(common)


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_SWEEP)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    cli()
