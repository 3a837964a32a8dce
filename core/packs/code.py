"""Running a pack's Python files, as the modules of a package of their own."""

import ast
import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.files import BadFileError, read_text
from shaguan.core.packs.faults import MODULE_PREFIX, PackError, cause_of, last_line_in_a_pack
from shaguan.core.packs.meter import STEP, Meter, running, step, with_steps


class _Importer(MetaPathFinder, Loader):
    """Lets the files import each other, as in `from . import shared`."""

    def __init__(self, package: str, files: Sequence[Path]) -> None:
        self.package = package
        self.files = {
            package if file.stem == "__init__" else f"{package}.{file.stem.replace('.', '_')}": file
            for file in files
        }

    def find_spec(
        self, fullname: str, path: object = None, target: object = None
    ) -> ModuleSpec | None:
        if fullname == self.package or fullname in self.files:
            return ModuleSpec(fullname, self, is_package=fullname == self.package)
        return None

    def exec_module(self, module: ModuleType) -> None:
        if file := self.files.get(module.__name__):
            module.__file__ = str(file)
            # What a pack prints must not get into the JSON on stdout.
            vars(module).update({STEP: step, "print": _print_aside})
            exec(compile(_parsed(file), file, "exec", dont_inherit=True), vars(module))


def _print_aside(*values: object, **how: Any) -> None:
    print(*values, **{"file": sys.stderr, **how})


def _parsed(file: Path) -> ast.Module:
    try:
        return with_steps(ast.parse(read_text(file), str(file)))
    except BadFileError as error:
        raise PackError(file, error) from None


def run_modules(pack_id: str, files: Sequence[Path]) -> list[ModuleType]:
    importer = _Importer(MODULE_PREFIX + pack_id, files)
    sys.meta_path.insert(0, importer)
    try:
        modules = []
        for name, file in importer.files.items():
            with as_pack_code(file):
                modules.append(importlib.import_module(name))
        return modules
    finally:
        sys.meta_path.remove(importer)


def drop_modules(keeping: Sequence[str]) -> None:
    """Forgets the code of every pack but these."""
    for name in [name for name in sys.modules if name.startswith(MODULE_PREFIX)]:
        if name.partition(".")[0].removeprefix(MODULE_PREFIX) not in keeping:
            del sys.modules[name]


@contextmanager
def as_pack_code(file: Path) -> Iterator[None]:
    """Whatever goes wrong inside becomes a PackError: at its own line, or else in this file."""
    outer, running.meter = running.meter, Meter()
    try:
        yield
    except (PackError, KeyboardInterrupt):
        raise
    except BadFileError as error:
        raise PackError(file, error) from None
    except BaseException as error:
        name, line = last_line_in_a_pack(error) or (str(file), 0)
        if isinstance(error, SyntaxError) and error.filename:
            name, line = error.filename, error.lineno or 0
        why = Phrase("packs.on_line", {"line": line, "why": cause_of(error)})
        raise PackError(name, BadFileError("", why)) from None
    finally:
        running.meter = outer
