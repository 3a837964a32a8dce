"""What one player has chosen about their screen, and the file that keeps it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shaguan.core.files import Fields, bad, read_toml
from shaguan.tui.words import LANGUAGES

FORMAT = 1
FILE_NAME = "settings.toml"
SORTS = ("held", "kind", "suit", "rank")


@dataclass
class Prefs:
    language: str = ""
    plain_symbols: bool = False
    sort: str = SORTS[0]
    path: Path | None = None
    """None where they are not kept, as for someone who came by plain ssh."""

    def save(self) -> None:
        if self.path is None:
            return
        text = (
            f'format = {FORMAT}\nlanguage = "{self.language}"\n'
            f'plain_symbols = {str(self.plain_symbols).lower()}\nsort = "{self.sort}"\n'
        )
        # A folder that cannot be written is no reason to interrupt a game.
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.path.with_suffix(".new")
            draft.write_text(text, "utf-8")
            draft.replace(self.path)


def read_prefs(path: Path) -> Prefs:
    """Raises BadFileError."""
    if not path.exists():
        return Prefs(path=path)
    given = Fields(read_toml(path), "")
    if given.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    given.allow(("format", "language", "plain_symbols", "sort"))
    language = given.name("language", "value", LANGUAGES)
    sort = given.name("sort", "value", SORTS, SORTS[0])
    return Prefs(language, given.switch("plain_symbols"), sort, path)
