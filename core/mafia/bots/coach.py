"""The coach: what a normal bot would do in this seat, and why, in a sentence."""

import random

from shaguan.core.engine.hints import Hint
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.mafia.bots import by_day, by_night
from shaguan.core.mafia.bots.beliefs import Evidence
from shaguan.core.mafia.bots.mind import Mind
from shaguan.core.mafia.bots.styles import NORMAL
from shaguan.core.mafia.questions import REVEAL, NightPick, Question, Reveal
from shaguan.core.mafia.reasons import reasons
from shaguan.core.mafia.shapes import (
    ACCUSATION,
    DOCTOR,
    EVIL,
    I_AM,
    I_CHECKED,
    LAST_WORDS,
    NAME,
    POLICE,
)
from shaguan.core.mafia.speech import FAREWELL, Speech
from shaguan.core.mafia.view import View

_STYLE = NORMAL._replace(whim=0.01, killers_whim=0.01)
"""Advice has no need to be hard to predict."""
_NO_GROUNDS = ("hunch", "unnamed")
_STANDS_OUT = 1.25
"""Times the average chance."""


class MafiaCoach:
    def __init__(self, view: View) -> None:
        self._view = view
        self._evidence = Evidence(view.record)

    def advise(self, request: Question) -> Hint:
        if isinstance(request, Reveal):
            move, why = phrase("mafia.menu.camp"), phrase("coach.mafia.why.reveal")
            return Hint(Answer(REVEAL, choice="camp"), phrase("coach.pick", first=move), why)
        view = self._view
        # The same chances all through a speech, or it would change its mind after each claim.
        rng = random.Random(f"{view.me} {view.record.day} {view.record.deaths} {request.form}")
        mind = Mind(view, self._evidence, rng, _STYLE)
        if isinstance(request, Speech):
            answer = _next_part(mind, request)
            why = _why_say(mind, request, answer)
        else:
            if isinstance(request, NightPick):
                target = by_night.choose(mind, request.targets(), request.optional)
                why = _why_by_night(mind, target)
            else:
                target = by_day.vote(mind, request.targets())
                why = _why_accuse(mind, target)
            answer = Answer(request.options[0].id, seats=(target,)) if target else DECLINE
        verb = answer.option or ("end" if request.has_floor else "nobody")
        move = phrase(f"coach.mafia.{verb}", seats=list(answer.seats), choice=answer.choice)
        return Hint(answer, move, why)


def _next_part(mind: Mind, speech: Speech) -> Answer:
    """Claims, and then whom to name. Trust and reasons are left to the speaker."""
    parts = by_day.speech(mind, speech.kind, speech.items)
    weighty = (part for part in parts if part.option in (I_AM, I_CHECKED, NAME))
    return next((part for part in weighty if not speech.refusal(part)), DECLINE)


def _why(key: str, **args: object) -> Phrase:
    return phrase(f"coach.mafia.why.{key}", **args)


def _percent(chance: float) -> int:
    return max(1, min(round(100 * chance), 99))


def _caught(mind: Mind) -> list[int]:
    living = mind.record.living
    return [one.target for one in mind.view.deeds if one.found == EVIL and one.target in living]


def _why_say(mind: Mind, speech: Speech, answer: Answer) -> Phrase:
    if not answer.option:
        return _why("said_all")
    if answer.option == NAME:
        return _why_accuse(mind, answer.seats[0])
    if answer.option == I_CHECKED:
        return _why("made_up" if mind.is_evil else "report")
    is_dying = speech.kind in (LAST_WORDS, FAREWELL)
    if answer.choice != POLICE:
        return _why("blend_in" if mind.is_evil else "legacy" if is_dying else "own_up")
    if mind.is_evil:
        is_fingered = any(mind.me in story.killers for story in mind.stories.values())
        return _why("counter_claim" if is_fingered else "bluff")
    if is_dying:
        return _why("last_chance")
    if speech.kind != ACCUSATION and mind.is_in_danger:
        return _why("in_danger")
    caught = _caught(mind)
    return _why("news", seat=caught[0]) if caught else _why("impostor")


def _why_accuse(mind: Mind, seat: int) -> Phrase:
    if mind.is_evil:
        told = mind.stories.get(mind.me)
        if told and seat in told.killers:
            return _why("keep_story", seat=seat)
        if seat in mind.view.team:
            return _why("sacrifice", seat=seat)
        return _why("scapegoat", seat=seat, grounds=_grounds(mind, seat))
    if seat in _caught(mind):
        return _why("caught", seat=seat)
    if seat in mind.friends:
        return _why("no_choice")
    chances = mind.suspects
    average = sum(chances[one] for one in mind.others) / len(mind.others)
    key = "suspect" if chances[seat] > _STANDS_OUT * average else "little_known"
    return _why(key, seat=seat, percent=_percent(chances[seat]), grounds=_grounds(mind, seat))


def _grounds(mind: Mind, seat: int) -> Phrase | None:
    """The weightiest that the record shows, unless it rests on the word of a likely liar."""
    chances = mind.as_civilian if mind.is_evil else mind.suspects
    for reason in reasons(mind.record, mind.me):
        is_hearsay = reason.kind == "fingered" and chances[reason.other] > 0.5
        if reason.about == seat and reason.kind not in _NO_GROUNDS and not is_hearsay:
            return Phrase(f"mafia.reason.{reason.kind}", reason._asdict())
    return None


def _why_by_night(mind: Mind, seat: int) -> Phrase:
    view = mind.view
    if not seat:
        return _why("no_needle" if view.role == DOCTOR else "hold_fire")
    if seat in view.picks.values():
        return _why("agree", seat=seat)
    if view.role == POLICE:
        is_known = any(deed.target == seat for deed in view.deeds)
        percent = _percent(mind.suspects[seat])
        return _why("all_checked") if is_known else _why("check", seat=seat, percent=percent)
    if view.role == DOCTOR:
        if mind.suspects[seat] > 0.6:
            return _why("overdose", seat=seat)
        if seat in mind.stories:
            return _why("guard", seat=seat)
        is_fresh = all(deed.target != seat for deed in view.deeds)
        return _why("first_needle" if is_fresh else "second_needle")
    if seat in mind.stories:
        return _why("badge", seat=seat)
    if POLICE in mind.record.counts:
        return _why("hunt", seat=seat, percent=_percent(mind.police[seat]))
    return _why("trusted", seat=seat)
