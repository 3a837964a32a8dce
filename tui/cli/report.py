"""Output that is not the game screen: tables, JSON and progress."""

import json
import sys
import time
from collections.abc import Generator, Iterable, Sequence
from itertools import count
from typing import Any, TypeVar

import click
from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from shaguan.core.spelling import printable
from shaguan.tui.cells import joined
from shaguan.tui.words import Line, Words

T = TypeVar("T")
_SECONDS_BETWEEN_LINES = 2.0
_STYLES = {"title": "bold", "gain": "green", "loss": "red", "faint": "dim", "border": "dim"}


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


def print_lines(lines: Iterable[Line]) -> None:
    """In the terminal's own colours, since its ground may be light or dark."""
    console = Console()
    for line in lines:
        text = Text.assemble(
            *((printable(text), _STYLES.get(ink, "")) for text, ink in joined(line))
        )
        text.rstrip()
        console.print(text, soft_wrap=True)


def print_table(words: Words, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in columns:
        table.add_column(words.text(f"column.{column}"), no_wrap=column == "id", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 160)
    console.print(table if table.rows else Text(words.text("column.none")))


def with_progress(
    items: Iterable[T], total: int, title: str, step: int = 1
) -> Generator[T, None, None]:
    """On stderr: a bar on a terminal, or else a line every few seconds. An item counts `step`."""
    if sys.stderr.isatty():
        columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
        console = Console(stderr=True)
        with progress.Progress(
            *columns, console=console, transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(title, total=total)
            for item in items:
                yield item
                bar.advance(task, step)
        return
    last_line = time.monotonic()
    for done, item in zip(count(step, step), items, strict=False):
        yield item
        if time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            click.echo(f"{title} {done}/{total} ({done * 100 // total}%)", err=True)
