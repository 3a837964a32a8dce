"""The scenes that a person has made, kept with their account as the text of their files."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import quote
from shaguan.core.scenes.staged import staged
from shaguan.core.scenes.tutorial import first_lesson
from shaguan.core.scenes.writing import text_of_game
from shaguan.core.spelling import printable
from shaguan.net import protocol as p
from shaguan.net.host.careers import Careers
from shaguan.net.host.people import People
from shaguan.net.host.person import Person

FORMAT = 1
MOST_SCENES, MOST_BYTES_KEPT = 30, 128 * 1024


def scenes_of(profile: Mapping[str, Any]) -> list[p.SceneFile]:
    return [p.SceneFile(**one) for one in profile.get("scenes", {}).get("files", ())]


def tidy_name(typed: str) -> str:
    return " ".join(printable(typed[:200]).split())[: p.LONGEST_SCENE_NAME].strip()


def scene_named(profile: Mapping[str, Any], typed: str) -> p.SceneFile | None:
    name = tidy_name(typed).casefold()
    return next((one for one in scenes_of(profile) if one.name.casefold() == name), None)


def find_scene(profile: Mapping[str, Any], name: str) -> p.SceneFile:
    if found := scene_named(profile, name):
        return found
    kept = ", ".join(one.name for one in scenes_of(profile))
    raise refuse("scenes.unknown", name=quote(name), kept=kept)


class OwnScenes:
    takes = (p.AskScenes, p.SaveScene, p.DeleteScene, p.SavePosition)

    def __init__(self, people: People, careers: Careers) -> None:
        self._people = people
        self._careers = careers

    async def handle(self, person: Person, message: p.ToHost) -> None:
        person.stir()
        match message:
            case p.AskScenes():
                self._careers.show(person, first_lesson())
            case p.SaveScene():
                self.save(person, message.scene, message.replaces)
            case p.DeleteScene():
                gone = find_scene(person.profile, message.name)
                self._keep(person, [one for one in scenes_of(person.profile) if one != gone])
            case p.SavePosition():
                self._save_position(person, message.name)
                return
        self.show(person)

    def show(self, person: Person) -> None:
        person.send(p.Scenes(scenes_of(person.profile)))

    def save(self, person: Person, scene: p.SceneFile, replaces: str = "") -> None:
        staged(scene.text)
        self._keep(person, self._with(person, scene, replaces))

    def _with(self, person: Person, scene: p.SceneFile, replaces: str) -> list[p.SceneFile]:
        files, name = scenes_of(person.profile), tidy_name(scene.name)
        old = find_scene(person.profile, replaces) if replaces else None
        if not name:
            raise refuse("scenes.needs_name")
        if scene_named(person.profile, name) not in (None, old):
            raise refuse("scenes.taken", name=name)
        place = files.index(old) if old else len(files)
        files[place : place + 1] = [p.SceneFile(name, scene.text)]
        size = sum(len(one.text.encode()) for one in files)
        if len(files) > MOST_SCENES or size > MOST_BYTES_KEPT:
            raise refuse("scenes.too_many", most=MOST_SCENES, size=MOST_BYTES_KEPT // 1024)
        return files

    def _keep(self, person: Person, files: list[p.SceneFile]) -> None:
        self._people.amend(person, scenes={"format": FORMAT, "files": [*map(asdict, files)]})

    def _save_position(self, person: Person, name: str) -> None:
        """The scene shows every hand, so the game is closed to others and counts for nothing."""
        room = person.room
        if not (room and room.match and person in room.people):
            raise refuse("host.not_now")
        audience, setup = room.match.audience, room.setup
        if room.watchers or set(audience.former_seats) != {person.id}:
            raise refuse("scenes.not_alone")
        player = audience.player(person)
        if player.asked is None:
            raise refuse("scenes.not_asked")
        text = text_of_game(setup.mode, room.match.game, player.seat, tidy_name(name))
        staged(text)
        files = self._with(person, p.SceneFile(name, text), "")
        # In this order, so that no crash leaves the secrets kept and the game still counting.
        setup.lay_open()
        room.changed()
        self._keep(person, files)
        person.send(p.Notice(phrase("scenes.saved", name=tidy_name(name))))
