"""What this process can play: all that ships, and the DIY packs that have been installed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shaguan.core import catalogue
from shaguan.core.engine.game import Mode
from shaguan.core.engine.settings import read_values
from shaguan.core.files import read_toml
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.loader import shipped_library, shipped_modes
from shaguan.core.mafia.mode import MafiaMode
from shaguan.core.packs.assembly import modes_of, with_pack
from shaguan.core.packs.code import as_pack_code, drop_modules, run_modules
from shaguan.core.packs.faults import PackError
from shaguan.core.packs.folders import manifest_in, modules_in
from shaguan.core.packs.manifest import read_manifest


@dataclass(frozen=True)
class Installed:
    library: Library
    modes: dict[str, Mode]
    texts: dict[str, Any] = field(default_factory=dict)
    """The DIY packs' entries of the catalogue, as plain data."""
    folders: dict[str, Path] = field(default_factory=dict)
    """Of the DIY packs, by id, in the order that they were loaded."""

    @property
    def packs(self) -> list[str]:
        return list(self.folders)


_now: Installed | None = None


def installed() -> Installed:
    global _now
    if _now is None:
        library = shipped_library()
        modes: list[Mode] = [*(kind(library) for kind in shipped_modes()), MafiaMode()]
        _now = Installed(library, {mode.id: mode for mode in modes})
    return _now


def install(folders: Iterable[Path]) -> dict[Path, PackError]:
    """These packs, in place of any before. Returns those that failed, which leave no trace."""
    global _now
    if _now and _now.folders:
        _now = None
        catalogue.forget()
        drop_modules(keeping=())
    errors = {}
    for folder in folders:
        before = installed()
        if folder.resolve() in [one.resolve() for one in before.folders.values()]:
            continue
        try:
            _now = _with_folder(before, folder)
        except PackError as error:
            errors[folder] = error
            drop_modules(keeping=before.packs)
        else:
            catalogue.learn(_now.texts)
    return errors


def _with_folder(before: Installed, folder: Path) -> Installed:
    manifest, files = manifest_in(folder), modules_in(folder)
    with as_pack_code(manifest):
        pack = read_manifest(read_toml(manifest), before.library, has_code=bool(files))
        pack_id = pack["pack"]["id"]
        modules = run_modules(pack_id, files)
        library = with_pack(before.library, pack, modules)
        modes = _modes(before, library, modes_of(pack, modules))
    texts = catalogue.flatten(pack)
    texts |= catalogue.borrowed_by_twins(texts, catalogue.catalogue() | texts)
    return Installed(library, modes, before.texts | texts, before.folders | {pack_id: folder})


def _modes(
    before: Installed, library: Library, added: Sequence[type[HeroKillMode]]
) -> dict[str, Mode]:
    """Every mode of Hero Kill is made again, to play with the larger library."""
    modes = {
        name: type(mode)(library) if isinstance(mode, HeroKillMode) else mode
        for name, mode in before.modes.items()
    }
    for kind in added:
        mode = modes[kind.id] = kind(library)
        mode.vet(read_values(mode.settings(), {}))
    return modes
