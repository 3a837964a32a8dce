"""The campaign between its stages: the character, the road, the school and the shop."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from shaguan.net import protocol as p
from shaguan.tui.lines import lore
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Place

MODE = "campaign"
_LEVELS = ("easy", "normal", "hard")
_KEPT_OPTIONS = ("bots", "pace", "time_limit", "decks")


class Campaign:
    def __init__(self, place: Place, last: Mapping[str, Any]) -> None:
        """`last` has the options of a stage that has just been played, if any."""
        self._place, self._dialogue = place, place.dialogue
        self._options = {"bots": "normal", "time_limit": False}
        self._options |= {key: last[key] for key in _KEPT_OPTIONS if key in last}
        self._open(self._gate)
        if last:
            self._open(self._camp, last["fight"])
        self._dialogue.request(p.AskCareer(MODE), p.Career)

    @property
    def _career(self) -> Mapping[str, Any]:
        return self._place.client.careers.get(MODE, {"fights": {}})

    def _open(self, menu: Callable[..., Menu], *args: str) -> None:
        self._dialogue.open(partial(menu, *args))

    def _change(self, fight: str, deed: str, what: str = "") -> None:
        wanted = {"fight": fight, "do": deed} | ({"what": what} if what else {})
        self._dialogue.request(p.ChangeCareer(MODE, wanted), p.Career)

    def _way(self, name: str, act: Callable[[], None], /, **args: Any) -> Choice:
        return Choice(self._place.words.say(f"camp_way.{name}", **args), act)

    def _gate(self) -> Menu:
        words, client, fights = self._place.words, self._place.client, self._career["fights"]
        heading = [words.headed(words.name("mode", MODE), words.text("menu_about.campaign"))]
        heading += [words.text("camp.guest")] * bool(client.shared and client.profile.code)
        if MODE not in fights:
            return Menu(heading, [])
        own, choices = fights[MODE], []
        if own["fault"]:
            heading += [words.tell(own["fault"]), words.text("camp_about.fault")]
        else:
            choices.append(
                self._way(
                    "go_on" if own["master"] else "new", partial(self._open, self._camp, MODE)
                )
            )
        for boss in (name for name in fights if name != MODE):
            choices.append(self._way("legend", partial(self._open, self._camp, boss), hero=boss))
        level, is_timed = self._options["bots"], self._options["time_limit"]
        harder = _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS) if level in _LEVELS else 0]
        choices += [
            self._way("bots", partial(self._set, bots=harder), level=level),
            self._way(
                "time_on" if is_timed else "time_off", partial(self._set, time_limit=not is_timed)
            ),
        ]
        if own["master"] or own["fault"]:
            choices.append(self._way("delete", partial(self._open, self._sure, MODE)))
        return Menu(heading, choices)

    def _set(self, **options: Any) -> None:
        self._options |= options
        self._dialogue.again()

    def _sure(self, fight: str) -> Menu:
        def delete() -> None:
            self._dialogue.close()
            self._change(fight, "delete")

        words = self._place.words
        heading = [words.text("camp_sure.delete"), words.text("camp_about.delete")]
        return Menu(heading, [self._way("delete", delete)])

    def _masters(self, fight: str) -> Menu:
        words = self._place.words
        choices = [
            Choice(
                words.headed(words.name("hero", hero), *lore.skill_names(words, hero)),
                partial(self._change, fight, "create", hero),
                about=partial(lore.hero, words, hero),
            )
            for hero in self._career.get("masters", ())
        ]
        return Menu(
            [words.text("campaign.goal_choosing")], choices, [words.text("lines.read_first")]
        )

    def _camp(self, fight: str) -> Menu:
        words, disciple = self._place.words, self._career["fights"].get(fight)
        if not (disciple and disciple["master"]):
            return self._masters(fight)
        number, lap = disciple["stage"], disciple["lap"]
        stage = next(one for one in disciple["stages"] if one["number"] == number)
        enemies = [
            words.listed([words.name("hero", one["hero"]), words.say("lines.max_hp", **one)])
            for one in stage["enemies"]
        ]
        where = words.say("campaign.where", stage=number, lap=lap * (lap > 1))
        heading = [
            words.headed(
                words.say("camp.disciple_of", hero=disciple["master"]),
                words.say("camp.purse", **disciple),
            ),
            words.headed(where, words.text(f"stage.{number}.name")),
            words.headed(words.text("camp.enemies"), words.text("lines.and").join(enemies)),
        ]
        if disciple["last_experience"] and number > 1:
            heading.insert(0, words.say("camp.cleared", last=number - 1, **disciple))
        heading += [words.text("menu_about.resume")] * bool(self._place.client.lobby.kept_seat)
        march = p.PlayAlone(MODE, {**self._options, "fight": fight})
        choices = [
            Choice(
                words.text("camp_tab.legend"),
                partial(self._dialogue.request, march, p.RoomState),
                about=lambda: [
                    row
                    for one in stage["enemies"]
                    for row in lore.hero(words, one["hero"], one["hp"])
                ],
            ),
            Choice(words.text("camp_tab.school"), partial(self._open, self._school, fight)),
            Choice(words.text("camp_tab.shop"), partial(self._open, self._shop, fight)),
        ]
        if fight != MODE:
            choices.append(
                Choice(words.text("camp.make_another"), partial(self._change, fight, "delete"))
            )
        return Menu(heading, choices)

    def _offer(self, fight: str, deed: str, goods: Mapping[str, Any], why_not: Any) -> Choice:
        words = self._place.words
        return Choice(
            words.say(f"lines.{deed}", **goods),
            partial(self._change, fight, deed, goods["id"]),
            barred=words.tell(why_not) if why_not else "",
            about=partial(lore.rule, words, goods["id"]),
        )

    def _school(self, fight: str) -> Menu:
        words, disciple = self._place.words, self._career["fights"][fight]
        known = [one["id"] for one in disciple["lessons"] if one["known"]]
        heading = [words.say("camp.school", **disciple)]
        heading += [words.say("camp.skills", skills=known)] * bool(known)
        lessons = (one for one in disciple["lessons"] if not one["known"])
        choices = [self._offer(fight, "learn", one, one["why_not"]) for one in lessons]
        return Menu(heading, choices, [words.text("lines.stall_tip")])

    def _shop(self, fight: str) -> Menu:
        words, disciple = self._place.words, self._career["fights"][fight]
        wares = disciple["wares"]
        choices = [self._offer(fight, "buy", one, one["why_not"]) for one in wares]
        choices += [self._offer(fight, "sell", one, None) for one in wares if one["held"]]
        return Menu([words.say("camp.shop", **disciple)], choices, [words.text("lines.stall_tip")])
