"""The play phase (C11)."""

from collections.abc import Sequence

from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Answer, Option
from shaguan.core.hero_kill.card import SLASH
from shaguan.core.hero_kill.effects import Active
from shaguan.core.hero_kill.questions import LONG, ask
from shaguan.core.hero_kill.rules import caps
from shaguan.core.hero_kill.rules.card_options import (
    PLAY_PHASE,
    SupplyOption,
    card_options,
    skill_bar,
    supply_options,
)
from shaguan.core.hero_kill.rules.credit import credit_suit, credit_use
from shaguan.core.hero_kill.rules.responses import CardQuestion, use_supply
from shaguan.core.hero_kill.rules.using import use_card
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
            options = card_options(me, PLAY_PHASE) + [
                Terms(
                    skill.id,
                    me,
                    skill.cards,
                    skill.targets,
                    (),
                    skill_bar(me, skill),
                    skill.purpose,
                )
                for skill in me.actives
            ]
            self._options = options + supply_options(me, PLAY_PHASE) if me.supplies else options
        return self._options


async def play_phase(me: Seat) -> None:
    table = me.table
    turn = table.turn
    while me.alive and not caps.effects_spent(table):
        question = PlayQuestion(me, _YOUR_MOVE, PLAY_PHASE)
        answer = await ask(question)
        if not answer.option:
            return
        for skill in me.actives:
            if skill.id == answer.option:
                await _invoke(me, skill, answer)
                break
        else:
            await _use(me, question, answer)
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


async def _use(me: Seat, question: PlayQuestion, answer: Answer) -> None:
    turn = me.table.turn
    option = question.chosen(answer)
    seats = [me.table.seat(number) for number in answer.seats]
    if isinstance(option, SupplyOption):
        face = await use_supply(me, option, seats)
        if face is None:
            turn.refused.append(option.id)
            return
    else:
        face = option.face(answer.items, answer.choice)
    turn.refused.clear()
    use = face.kind.rule.declare(me, face, seats)
    credit_use(use)
    credit_suit(me, face.cards)
    if face.family == SLASH:
        turn.slashes += 1
    await use_card(use)
