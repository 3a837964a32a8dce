"""Where packs are, and which files each has."""

from importlib.util import find_spec
from pathlib import Path

from shaguan.core.files import bad
from shaguan.core.packs.faults import PackError, cause_of

MANIFEST = "pack.toml"
ENTRY_POINTS = "shaguan.packs"
MOST_FILES = 2000
_NOT_PACK_CODE = ("setup", "conftest", "test_")


def folder_of(typed: Path) -> Path:
    """People also name the pack's file."""
    return typed.parent if typed.name.lower() == MANIFEST else typed


def manifest_in(folder: Path) -> Path:
    return _child(folder, MANIFEST)


def modules_in(folder: Path) -> list[Path]:
    files = _files(folder, ".py")
    return [file for file in files if not file.name.lower().startswith(_NOT_PACK_CODE)]


def scenes_in(folder: Path) -> list[Path]:
    return _files(_child(folder, "scenes"), ".toml")


def kept_in(data_dir: Path) -> list[Path]:
    folders = _entries(data_dir / "packs")
    return [one for one in folders if one.is_dir() and one.name != "__pycache__"]


def from_pip() -> tuple[list[Path], list[PackError]]:
    """An entry point names the package whose folder is the pack."""
    from importlib.metadata import entry_points

    folders, errors = [], []
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda one: one.name):
        try:
            spec = find_spec(entry.module)
            if spec is None or not spec.submodule_search_locations:
                raise ModuleNotFoundError(f"No package named {entry.module!r}")
            folders.append(Path(next(iter(spec.submodule_search_locations))))
        except (Exception, SystemExit) as error:  # Finding a subpackage runs its parent.
            why = bad(entry.name, "packs.entry_point", why=cause_of(error))
            errors.append(PackError(ENTRY_POINTS, why))
    return folders, errors


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(one for one in folder.iterdir() if not one.name.startswith("."))
    except OSError:
        return []


def _child(folder: Path, name: str) -> Path:
    return next((one for one in _entries(folder) if one.name.lower() == name), folder / name)


def _files(folder: Path, suffix: str) -> list[Path]:
    files = [one for one in _entries(folder) if one.suffix.lower() == suffix and one.is_file()]
    if len(files) > MOST_FILES:
        raise PackError(folder, bad("", "bad.too_many", limit=MOST_FILES))
    return files
