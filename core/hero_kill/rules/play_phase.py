"""The play phase (C11)."""

from collections.abc import Sequence

from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Answer, Option
from shaguan.core.hero_kill.effects import Active
from shaguan.core.hero_kill.moments import PLAY
from shaguan.core.hero_kill.questions import LONG, ask
from shaguan.core.hero_kill.rules import caps
from shaguan.core.hero_kill.rules.card_options import (
    CARD,
    PLAY_PHASE,
    card_options,
    skill_bar,
    supply_options,
)
from shaguan.core.hero_kill.rules.responses import CardQuestion
from shaguan.core.hero_kill.rules.states import switch_off_failing
from shaguan.core.hero_kill.rules.using import start_card
from shaguan.core.hero_kill.rules.windows import announce
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import Terms, picked

_YOUR_MOVE = phrase("ask.play")


class PlayQuestion(CardQuestion):
    """Declining it ends the phase. While it is open the game is at a resting point."""

    form = "play"
    seconds = LONG

    @property
    def at_rest(self) -> bool:
        return True

    @property
    def options(self) -> Sequence[Option]:
        if not self._options:
            me = self._me
            options = card_options(me, PLAY_PHASE)
            for skill in _actives(me) if me.actives or me.table.shared_actives else ():
                options.append(_terms(me, skill))
            self._options = options + supply_options(me, PLAY_PHASE) if me.supplies else options
        return self._options


def _actives(me: Seat) -> list[Active]:
    """An option goes by its skill's id, so a conversion that one has granted stands in for it."""
    actives = me.actives
    if actives and me.conversions:
        actives = [one for one in actives if all(way.id != one.id for way in me.conversions)]
    if not me.table.shared_actives:
        return actives
    shared = {one.id: one for owner, one in me.table.shared_actives if owner is not me}
    own = {one.id for one in me.actives}
    return actives + [shared[name] for name in sorted(shared) if name not in own]


def _terms(me: Seat, skill: Active) -> Option:
    cards = skill.cards(me) if callable(skill.cards) else skill.cards
    targets = skill.targets(me) if callable(skill.targets) else skill.targets
    choices = skill.choices(me) if callable(skill.choices) else skill.choices
    return Terms(skill.id, me, cards, targets, choices, skill_bar(me, skill), skill.purpose)


async def play_phase(me: Seat) -> None:
    table = me.table
    turn = table.turn
    while not turn.cut and PLAY not in turn.skipped and turn.effects < caps.EFFECTS:
        if table.failing:
            switch_off_failing(table)
        question = PlayQuestion(me, _YOUR_MOVE, PLAY_PHASE)
        answer = await ask(question)
        if not answer.option:
            return
        for skill in _actives(me) if answer.option != CARD else ():
            if skill.id == answer.option:
                await _invoke(me, skill, answer)
                break
        else:
            if face := await question.commit(answer):
                turn.refused.clear()
                seats = [table.seats[one - 1] for one in answer.seats] if answer.seats else []
                await start_card(me, face, seats)
            else:
                turn.refused.append(answer.option)
        turn.actions += 1
        if turn.actions >= caps.ACTIONS:
            caps.reach_cap(table, "actions")
            return


async def _invoke(me: Seat, skill: Active, answer: Answer) -> None:
    chosen = picked(me, answer)
    me.table.turn.refused.clear()
    me.table.resolving.append(skill.id)
    announce(me, chosen.targets, skill.purpose)
    await skill.handler(me, chosen)
    me.table.resolving.pop()
