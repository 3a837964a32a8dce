"""What modes remember of a person, kept in their profile. The host never looks inside."""

from shaguan.core.engine.career import Saved
from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.modes import find_mode
from shaguan.net import protocol as p
from shaguan.net.host.people import People
from shaguan.net.host.person import Person


def career_of(person: Person, mode: Mode) -> Saved:
    saved: Saved = person.profile.get("careers", {}).get(mode.id, {})
    return saved


class Careers:
    takes = (p.AskCareer, p.ChangeCareer)

    def __init__(self, people: People) -> None:
        self._people = people

    async def handle(self, person: Person, message: p.ToHost) -> None:
        assert isinstance(message, self.takes)
        mode = find_mode(message.mode)
        if mode.career is None:
            raise refuse("host.not_understood")
        if isinstance(message, p.ChangeCareer):
            room = person.room
            # The game was dealt from the career as it stood, and will write to it.
            if room and room.setup.mode is mode and room.keeps_seat(person):
                raise refuse("host.career_in_use")
            self.keep(person, mode, mode.career.change(career_of(person, mode), message.change))
        self.show(person, mode)

    def keep(self, person: Person, mode: Mode, saved: Saved) -> None:
        self._people.amend(person, careers=person.profile.get("careers", {}) | {mode.id: saved})

    def show(self, person: Person, mode: Mode) -> None:
        if mode.career:
            person.send(p.Career(mode.id, mode.career.show(career_of(person, mode))))
