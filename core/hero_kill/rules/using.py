"""The steps of using a card (C23, C24)."""

from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLASH, TRICK, Card, Face
from shaguan.core.hero_kill.moments import (
    ABOUT_TO_TAKE_EFFECT,
    BECOMES_TARGET,
    CARD_FINISHED,
    CARD_USED,
    TARGET_FIXED,
    Aim,
    Use,
)
from shaguan.core.hero_kill.rules.moves import settle, sweep
from shaguan.core.hero_kill.rules.nullify import is_nullified, new_thread
from shaguan.core.hero_kill.rules.reach import target_bar
from shaguan.core.hero_kill.rules.responses import Wanted, obtain, play_card, put_forward
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat


async def use_card(use: Use) -> None:
    user, face = use.user, use.face
    table, rule = user.table, face.kind.rule
    losses = put_forward(user, face, free=use.free)
    rule.announce(use)
    await settle(losses)
    if CARD_USED in table.listeners:
        await fire(CARD_USED, use, user)
    if use.aims:
        await _fix_targets(use)
        rule.prepare(use)
    thread = new_thread(user) if face.kind.type == TRICK and use.nullifiable else 0
    for aim in use.aims:
        target = aim.target
        if ABOUT_TO_TAKE_EFFECT in table.listeners and target.alive and not aim.void:
            await fire(ABOUT_TO_TAKE_EFFECT, aim, target)
        if aim.void or not target.alive or rule.skips(aim):
            continue
        if not (thread and await is_nullified(face, user, target, thread)) and target.alive:
            await rule.effect(aim)
    if CARD_FINISHED in table.listeners:
        await fire(CARD_FINISHED, use, user)
    sweep(table, face.cards)
    sweep(table, use.revealed)


async def _fix_targets(use: Use) -> None:
    listeners = use.user.table.listeners
    _in_action_order(use)
    if BECOMES_TARGET in listeners:
        for aim in use.aims:
            asked = None
            while aim.target is not asked and aim.target.alive and not aim.void:
                asked, aim.stopped = aim.target, False
                await fire(BECOMES_TARGET, aim, asked)
        _in_action_order(use)
    if TARGET_FIXED in listeners:
        for aim in use.aims:
            if aim.target.alive and not aim.void:
                await fire(TARGET_FIXED, aim, use.user)


def _in_action_order(use: Use) -> None:
    if len(use.aims) > 1:
        use.aims.sort(key=lambda aim: aim.target.place)


def redirect_bar(aim: Aim, seat: Seat) -> Phrase | None:
    if seat is aim.user:
        return Phrase("why.its_user", {})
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
    count: int,
    pierced: Seat | None = None,
    *,
    rival: Seat | None = None,
) -> bool:
    """Asks for `count` cards, one after the other. Those given are spent, enough or not.

    No more are asked for once the rival, if there is one, is dead.
    """
    for left in range(count, 0, -1):
        if rival and not rival.alive:
            return False
        more = {**facts, "wanted": want.family, "left": left if left > 1 else 0}
        face = await obtain(me, want, Phrase(key, more), pierced)
        if face is None:
            return False
        await (use_card(Use(me, face, [])) if want.used else play_card(me, face))
    return True


async def ask_for_slash(
    me: Seat, target: Seat, prompt: Phrase, *, ranged: bool = True, keeping: tuple[Card, ...] = ()
) -> Use | None:
    """A Slash that a card or skill asks for, not yet used: outside the limit, on one target."""
    want = Wanted(SLASH, used=True, target=target, ranged=ranged, keeping=keeping)
    if not me.alive or not want.in_sight(me):
        return None
    face = await obtain(me, want, Phrase(prompt.key, {**prompt.args, "target": target.number}))
    return Use(me, face, [target]) if face else None


def virtual(me: Seat, kind: str) -> Face:
    """A card with nothing behind it, made by the effect now resolving if there is one."""
    resolving = me.table.resolving
    return Face(me.table.library.kinds[kind], via=resolving[-1] if resolving else "")
