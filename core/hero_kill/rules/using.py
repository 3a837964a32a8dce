"""The steps of using a card (C23, C24)."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import PICKED_TWICE
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLASH, TRICK, Card, Face, labels
from shaguan.core.hero_kill.moments import Aim, Use
from shaguan.core.hero_kill.questions import ask
from shaguan.core.hero_kill.rules.credit import credit_suit, credit_use
from shaguan.core.hero_kill.rules.moves import draw, lay_down, settle, sweep
from shaguan.core.hero_kill.rules.nullify import is_nullified, new_thread
from shaguan.core.hero_kill.rules.reach import card_bar, is_free_slash, target_bar
from shaguan.core.hero_kill.rules.responses import (
    Aimed,
    CardQuestion,
    Wanted,
    obtain,
    play_card,
    put_forward,
)
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.timing import (
    ABOUT_TO_TAKE_EFFECT,
    BECOMES_TARGET,
    CARD_FINISHED,
    CARD_USED,
    CARDS_LOST,
    TARGET_FIXED,
    TARGETS_ORDERED,
    TOOK_EFFECT,
)


async def start_card(
    me: Seat, face: Face, seats: list[Seat], *, counted: bool = True
) -> Use | None:
    """A card started at will in the play phase. None if it was recast."""
    table = me.table
    if face.kind.rule.recasts and not seats:
        await recast_card(me, face)
        return None
    use = face.kind.rule.declare(me, face, seats)
    credit_use(use)
    if me.alters_cards:
        credit_suit(me, face.cards)
    if face.family == SLASH and counted:
        use.counted = not all(map(partial(is_free_slash, me), seats))
        table.turn.slashes += use.counted
    await use_card(use)
    return use


async def recast_card(me: Seat, face: Face) -> None:
    """Gives it up, which is not discarding it, and draws a card."""
    table = me.table
    losses = lay_down(table, face.cards)
    sweep(table, face.cards)
    table.tell(told.Recast(me.number, face.id, labels(face.cards), face.via))
    await settle(losses)
    await draw(me)


def refund_slash(use: Use) -> None:
    use.user.table.turn.slashes -= use.counted
    use.counted = False


async def use_card(use: Use) -> None:
    user, table = use.user, use.user.table
    losses = put_forward(user, use.face, free=use.free)
    use.face.kind.rule.announce(use)
    if table.partings or CARDS_LOST in table.listeners:
        await settle(losses)
    if CARD_USED in user.windows:
        await fire(CARD_USED, use, user)
    rule = use.face.kind.rule
    if use.aims:
        if len(use.aims) > 1 or _is_aiming_heard(use.aims[0]):
            await _fix_targets(use)
        rule.prepare(use)
    thread = new_thread(user) if use.face.kind.type == TRICK and use.nullifiable else 0
    for aims in [use.aims] if rule.joint else zip(use.aims):
        await _take_effect(aims, thread)
    if CARD_FINISHED in user.windows:
        await fire(CARD_FINISHED, use, user)
    sweep(table, use.face.cards)
    if use.revealed:
        sweep(table, use.revealed)


async def _take_effect(aims: Sequence[Aim], thread: int) -> None:
    """On one target, or on several that share the effect."""
    first = aims[0]
    for aim in aims:
        if ABOUT_TO_TAKE_EFFECT in aim.target.windows and aim.target.alive and not aim.void:
            aim.stopped = False
            await fire(ABOUT_TO_TAKE_EFFECT, aim, aim.target)
        if aim.void or not aim.target.alive:
            return
        thread *= aim.nullifiable
    rule = first.face.kind.rule
    if rule.skips(first):
        return
    if thread and await is_nullified(first.face, first.user, first.target, thread):
        for aim in aims:
            aim.nullified = True
    elif first.target.alive and aims[-1].target.alive:
        await rule.effect(first)
        if TOOK_EFFECT in first.user.windows:
            first.stopped = False
            await fire(TOOK_EFFECT, first, first.user)


def _is_aiming_heard(aim: Aim) -> bool:
    own = aim.user.windows
    return BECOMES_TARGET in aim.target.windows or TARGET_FIXED in own or TARGETS_ORDERED in own


async def _fix_targets(use: Use) -> None:
    if len(use.aims) > 1:
        _in_action_order(use)
    for aim in use.aims:
        asked = None
        while BECOMES_TARGET in aim.target.windows and aim.target is not asked:
            if aim.void or not aim.target.alive:
                break
            asked, aim.stopped = aim.target, False
            await fire(BECOMES_TARGET, aim, asked)
    if len(use.aims) > 1:
        _in_action_order(use)
    if TARGET_FIXED in use.user.windows:
        for aim in use.aims:
            if aim.target.alive and not aim.void:
                aim.stopped = False
                await fire(TARGET_FIXED, aim, use.user)
    if TARGETS_ORDERED in use.user.windows:
        await fire(TARGETS_ORDERED, use, use.user)


def _in_action_order(use: Use) -> None:
    if not use.face.kind.rule.joint:
        use.aims.sort(key=attrgetter("target.place"))


def redirect_bar(aim: Aim, seat: Seat) -> Phrase | None:
    if seat is aim.user:
        return Phrase("why.its_user", {})
    if aim.face.kind.rule.joint and any(seat is other.target for other in aim.use.aims):
        return PICKED_TWICE
    return target_bar(aim.user, aim.face, seat, ranged=False)


def redirect(aim: Aim, by: Seat, target: Seat) -> None:
    if target.alive:
        aim.use.redirected_by.append(by)
        aim.redirected_with += (by.table.resolving[-1],)
        aim.target, aim.stopped = target, True
        by.table.tell(told.Redirected(aim.face.id, aim.user.number, target.number))


async def answer_with(
    me: Seat,
    want: Wanted,
    key: str,
    facts: dict[str, Any],
    count: int = 1,
    pierced: Seat | None = None,
    *,
    rival: Seat | None = None,
) -> int:
    """Asks for up to `count` cards, one after the other, and returns how many were given.

    No more are asked for once the rival, if there is one, is dead.
    """
    for left in range(count, 0, -1):
        if rival and not rival.alive:
            return count - left
        more = {**facts, "wanted": want.family, "left": left if left > 1 else 0}
        face = await obtain(me, want, Phrase(key, more), pierced)
        if face is None:
            return count - left
        await (use_card(Use(me, face, [])) if want.used else play_card(me, face))
    return count


async def ask_for_slash(
    me: Seat, target: Seat, prompt: Phrase, *, ranged: bool = True, keeping: tuple[Card, ...] = ()
) -> Use | None:
    """A Slash that a card or skill asks for, not yet used: outside the limit, on one target."""
    want = Wanted(SLASH, used=True, target=target, ranged=ranged, keeping=keeping)
    if not me.alive or not want.in_sight(me):
        return None
    face = await obtain(me, want, Phrase(prompt.key, {**prompt.args, "target": target.number}))
    return Use(me, face, [target]) if face else None


async def ask_for_any_slash(
    me: Seat, among: Sequence[Seat], prompt: Phrase, *, ranged: bool = True
) -> Use | None:
    """The same, on whichever of these seats it chooses."""
    want = Aimed(SLASH, among, ranged=ranged)
    question = CardQuestion(me, prompt, want, supplies=True)
    while me.alive and want.in_sight(me) and (answer := await ask(question)).option:
        if face := await question.commit(answer):
            return Use(me, face, [me.table.seat(answer.seats[0])])
        question = CardQuestion(me, prompt, want)
    return None


def use_bar_on(me: Seat, face: Face, target: Seat, *, ranged: bool = True) -> Phrase | None:
    """Why a skill cannot have this seat use this card on that one."""
    return card_bar(me, face) or target_bar(me, face, target, ranged=ranged)


def convert(me: Seat, cards: Sequence[Card], kind: str) -> Face:
    """This seat's cards as another kind, made by the effect now resolving if there is one."""
    return me.convert(me.table.library.kinds[kind], tuple(cards), virtual(me, kind).via)


def virtual(me: Seat, kind: str) -> Face:
    """A card with nothing behind it, made by the effect now resolving if there is one."""
    resolving = me.table.resolving
    return Face(me.table.library.kinds[kind], via=resolving[-1] if resolving else "")
