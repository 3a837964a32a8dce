"""What a mode puts on the screen. Each hook must give only what its viewer may know."""

from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.events import Secret
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import DraftShape, Label
from shaguan.core.hero_kill.table import Table


class Display:
    def goal(self, seat: Seat) -> Phrase:
        """One line, for that seat alone."""
        return phrase("ui.goal", role=seat.role)

    def title(self, seat: Seat, viewer: int) -> Label | None:
        """A word or two to stand where the role would."""
        return None

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        """Shown on the seat, before its marks."""
        return ()

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        """Up to 50 columns in the header, in place of the roles that are left."""
        return ()

    def held_heroes(self, seat: Seat, viewer: int) -> Sequence[str]:
        """Heroes of this seat that the viewer knows of, and the table does not."""
        return [hero for hero in seat.veiled if hero] if viewer == seat.number else ()

    def draft_board(self, table: Table, viewer: int) -> DraftShape | None:
        """While heroes are picked from a pool that several seats share."""
        return None

    def result(self, seat: Seat) -> Phrase | None:
        """A few columns beside the seat, once the game is over."""
        return None

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        """Whatever else that seat's bot may know, as `view.known`."""
        return {}


def label(key: str, ink: str = "gold", /, **args: Any) -> Label:
    return Label(Phrase(key, args), ink)


def narrate(table: Table, words: Phrase, audience: Sequence[Seat] | None = None) -> None:
    """A line of the log, for everyone unless an audience is given."""
    event = told.Remarked(words)
    table.tell(event if audience is None else Secret(event, [seat.number for seat in audience]))


def tell_story(table: Table, story: str, /, **args: Any) -> None:
    """A moment that the table lingers on, worded by `story.ID.name` and `story.ID.text`."""
    table.tell(told.Story(Phrase(f"story.{story}.name", args), Phrase(f"story.{story}.text", args)))
