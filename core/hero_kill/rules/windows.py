"""Opening a window to the skills that listen for it (C41), and offering a skill to its owner."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgpack

from shaguan.core.engine.events import Secret
from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import ARMOUR
from shaguan.core.hero_kill.effects import Consent, Rule, Trigger
from shaguan.core.hero_kill.moments import M, Moment, Phase, Window
from shaguan.core.hero_kill.questions import Question, ask
from shaguan.core.hero_kill.rules.caps import count_effect, effects_spent, may_trigger
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import Cards, Picked, Targets, Terms, picked
from shaguan.core.hero_kill.timing import GAME_STARTS

_ASKED, _NOT_ASKED = Consent.ASKED, Consent.NOT_ASKED


async def fire(window: Window[M], moment: M, subject: Seat) -> None:
    """Where it matters for speed, callers first look whether it is among `subject.windows`."""
    if window not in subject.windows:
        return
    if rules := subject.table.rules.get(window):
        await _apply_rules(rules, moment, subject, last=False)
    heard = []
    for one in subject.table.listeners[window]:
        if one[0] is subject or one[1].anyone:
            heard.append(one)
    if len(heard) > 1:
        heard.sort(key=lambda one: (one[1].order, one[0].place))
    deaths = subject.deaths
    for seat, trigger in heard:
        for _ in range(trigger.times(moment)) if trigger.times else (0,):
            if moment.stopped or (seat is subject and seat.deaths != deaths):
                break
            if _applies(seat, trigger, moment) and may_trigger(seat.table):
                await _resolve(seat, trigger, moment)
    if rules:
        await _apply_rules(rules, moment, subject, last=True)


async def _apply_rules(rules: Sequence[Rule[M]], moment: M, subject: Seat, *, last: bool) -> None:
    for rule in rules:
        is_due = rule.last == last and (last or not moment.stopped)
        if is_due and (rule.only is None or rule.only(subject, moment)):
            await rule.handler(subject, moment)


async def start_skills(seat: Seat, skills: Sequence[str]) -> None:
    """For skills that come late: they do now what they do as the game starts."""
    moment = Phase(seat)
    for trigger in seat.triggers[:]:
        is_due = trigger.window is GAME_STARTS and trigger.id in skills
        if is_due and _applies(seat, trigger, moment) and may_trigger(seat.table):
            await _resolve(seat, trigger, moment)


def _applies(seat: Seat, trigger: Trigger[M], moment: M) -> bool:
    if trigger.only is not None and not trigger.only(seat, moment):
        return False
    if (trigger.per_turn or trigger.once) and trigger.is_spent(seat):
        return False
    return trigger in seat.triggers and not (trigger.slot == ARMOUR and moment.pierced is seat)


async def _resolve(seat: Seat, trigger: Trigger[M], moment: M) -> None:
    resolving = seat.table.resolving
    resolving.append(trigger.id)
    if trigger.consent is _NOT_ASKED:
        announce(seat)
    if trigger.consent is not _ASKED or await offer(seat, moment, purpose=trigger.purpose):
        await trigger.handler(seat, moment)
    resolving.pop()


def announce(me: Seat, targets: Sequence[Seat] = (), purpose: Purpose = Purpose.GAIN) -> None:
    """Tells the table that the effect now resolving has taken hold."""
    table = me.table
    effect_id = table.resolving[-1]
    numbers = tuple([seat.number for seat in targets]) if targets else ()
    table.tell(told.Invoked(me.number, effect_id, numbers, purpose))
    count_use(me, effect_id)


def count_use(me: Seat, effect_id: str) -> None:
    me.used[effect_id] = me.used.get(effect_id, 0) + 1
    me.last_used[effect_id] = me.table.round
    if effect_id in me.lenders:
        me.table.skill_tally[me.lenders[effect_id]] += 1
    count_effect(me.table, effect_id)


def remark(me: Seat, words: Phrase, *, secret: bool = False) -> None:
    """A line of the log in a skill's own words, which may use `seat` and `skill`."""
    table = me.table
    skill = table.resolving[-1] if table.resolving else ""
    # What cannot be sent or saved must fail here, at the skill's own line.
    msgpack.packb(dict(words.args))
    event = told.Remarked(Phrase(words.key, {"seat": me.number, "skill": skill, **words.args}))
    table.tell(Secret(event, (me.number,)) if secret else event)


async def offer(
    me: Seat,
    moment: Moment,
    cards: Cards | None = None,
    targets: Targets | None = None,
    *,
    choices: Sequence[str] = (),
    barred: Sequence[str] = (),
    purpose: Purpose = Purpose.GAIN,
    facts: Mapping[str, Any] | None = None,
) -> Picked | None:
    """Asks whether to invoke the effect now resolving. The caller pays with the cards picked.

    It is not offered when anyone can see that it is impossible (C54), and always otherwise (C48).
    """
    table = me.table
    if not me.alive or effects_spent(table):
        return None
    if (cards and not cards.in_sight(me)) or (targets and not targets.in_sight(me)):
        return None
    effect_id = table.resolving[-1]
    question = Question(
        me,
        Phrase("ask.offer", {**moment.facts(), **(facts or {}), "skill": effect_id}),
        Terms(effect_id, me, cards, targets, choices, barred=barred),
        purpose,
        optional=True,
        items=None if cards else (),
        telling=bool(cards and cards.is_hidden),
    )
    answer = await ask(question)
    if not answer.option:
        return None
    chosen = picked(me, answer)
    announce(me, chosen.targets, purpose)
    return chosen
