"""What all commands share: the common flags, help in the reader's language, and errors."""

import functools
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import click
import platformdirs

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase, refuse
from shaguan.core.files import BadFileError, quote
from shaguan.core.spelling import printable
from shaguan.net.protocol import PACES
from shaguan.tui.words import LANGUAGES, Words, language_of, plain

FAILED, BAD_INPUT = 1, 2


@dataclass
class Common:
    language: str = ""
    """Empty unless it was asked for."""
    data_dir: Path = field(default_factory=lambda: platformdirs.user_data_path("shaguan", False))
    pack_dirs: tuple[Path, ...] = ()
    lines: bool = False

    @property
    def words(self) -> Words:
        return Words(self.language or system_language())

    def complain(self, why: Phrase) -> None:
        click.echo(printable(plain(self.words.phrase(why))), err=True)

    def give_up(self, why: Phrase) -> NoReturn:
        self.complain(why)
        sys.exit(BAD_INPUT)


def system_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return language_of(locale) or "en"


def in_file(path: Path, error: BadFileError) -> Phrase:
    return phrase("bad.in_file", file=str(path), place=error.place, why=error.why)


class Command(click.Command):
    """Its help, and that of its flags, is written as catalogue keys."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = ctx.ensure_object(Common).words
        for part in (self, *self.get_params(ctx), *getattr(self, "commands", {}).values()):
            if isinstance(part, click.Command | click.Option) and words.has(part.help or ""):
                part.help = words.text(part.help or "")
        super().format_help(ctx, formatter)


class Group(Command, click.Group):
    command_class = Command


def _add_pack_dirs(ctx: click.Context, flag: click.Parameter, folders: tuple[Path, ...]) -> None:
    ctx.ensure_object(Common).pack_dirs += folders


def _remember(ctx: click.Context, flag: click.Parameter, value: Any) -> None:
    if value is not None and flag.name:
        setattr(ctx.ensure_object(Common), flag.name, value)


def _show_help(ctx: click.Context, flag: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(ctx.get_help())
        ctx.exit()


def with_common(run: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags that go after any command, and passes them as the first argument."""

    @functools.wraps(run)
    def guarded(**flags: Any) -> None:
        common = click.get_current_context().ensure_object(Common)
        try:
            run(common, **flags)
        except RefusedError as error:
            common.give_up(error.why)

    shared: dict[str, Any] = {"callback": _remember, "expose_value": False, "is_eager": True}
    languages = click.Choice(LANGUAGES, case_sensitive=False)
    folder = click.Path(file_okay=False, path_type=Path)
    for flag in (
        # Not eager, so that it is shown in the language that a later flag asks for.
        click.option(
            "--help", "-h", is_flag=True, expose_value=False, callback=_show_help, help="flag.help"
        ),
        click.option(
            "--pack-dir",
            type=click.Path(path_type=Path),
            multiple=True,
            metavar="DIR",
            help="flag.pack_dir",
            callback=_add_pack_dirs,
            expose_value=False,
        ),
        click.option("--data-dir", type=folder, metavar="DIR", help="flag.data_dir", **shared),
        click.option("--lang", "language", type=languages, help="flag.lang", **shared),
    ):
        flag(guarded)
    return guarded


json_flag = click.option("--json", "as_json", is_flag=True, help="flag.json")
lines_flag = click.option(
    "--lines", is_flag=True, default=None, callback=_remember, expose_value=False, help="flag.lines"
)
players_flag = click.option("--players", type=int, metavar="N", help="flag.players")
pace_flag = click.option(
    "--pace", type=click.Choice(list(PACES), case_sensitive=False), help="flag.pace"
)
option_flag = click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="flag.option"
)


def room_options(pairs: Sequence[str], **flags: object) -> Mapping[str, Any]:
    given: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise refuse("bad.option_form", value=quote(pair))
        given[key] = value
    return given | {key: value for key, value in flags.items() if value is not None}
