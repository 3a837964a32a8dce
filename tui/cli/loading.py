"""Loading DIY packs, and the ratings that the lab kept, for a command."""

from collections.abc import Callable
from pathlib import Path

from shaguan.core.engine.phrase import RefusedError, phrase
from shaguan.core.lab.ratings import load_kept
from shaguan.core.packs.folders import folder_of, from_pip, kept_in
from shaguan.core.packs.installed import install
from shaguan.tui.cli.common import Common, in_file


def load_packs(
    common: Common, *, strict: bool, unless: Callable[[Path], bool] = lambda folder: False
) -> None:
    """One that fails is reported and skipped, but if `strict`, one that was named is bad input."""
    named = [folder_of(typed) for typed in common.pack_dirs]
    pip_folders, pip_errors = from_pip()
    found = [one for one in (*pip_folders, *kept_in(common.data_dir)) if not unless(one)]
    errors = install([*found, *named])
    for folder in named if strict else ():
        if folder in errors:
            raise RefusedError(errors[folder].why)
    for error in (*pip_errors, *errors.values()):
        common.complain(phrase("packs.skipped", why=error.why))
    for path, fault in load_kept(common.data_dir).items():
        common.complain(phrase("lab.skipped", why=in_file(path, fault)))
