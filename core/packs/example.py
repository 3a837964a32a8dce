"""Writing the pack that an author starts from."""

import re
from pathlib import Path

from shaguan.core.catalogue import catalogue
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import DATA
from shaguan.core.packs.manifest import RESERVED
from shaguan.core.spelling import to_id

_FILES = {
    "pack.toml": "pack.toml",
    "skills.py": "skills.py",
    "scene.toml": "scenes/PACK_relief.toml",
}


def write_example(folder: Path) -> str:
    """Returns its id. Its other ids start with that, so that two examples can be loaded at once."""
    pack_id = _id_for(folder)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise refuse("packs.not_empty", folder=str(folder))
        for template, name in _FILES.items():
            text = (DATA / f"example_pack/{template}.txt").read_text("utf-8")
            path = folder / name.replace("PACK", pack_id)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("PACK", pack_id), "utf-8")
    except OSError as error:
        why = phrase("bad.unwritable", cause=error.strerror)
        raise refuse("bad.in_file", file=str(folder), why=why) from None
    return pack_id


def _id_for(folder: Path) -> str:
    name = re.sub(r"[^a-z0-9_]", "", to_id(folder.resolve().name))[:20].strip("_") or "my_pack"
    taken = f"pack.{name}.name" in catalogue() or name in RESERVED
    return f"my_{name}" if taken or name[0].isdigit() else name
