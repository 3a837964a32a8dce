"""Wu Zetian."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    CHEAP,
    TARGET_FIXED,
    TIDY_UP,
    Aim,
    Mind,
    Picked,
    Plan,
    Player,
    Seat,
    Targets,
    active,
    always,
    another,
    black,
    discard,
    hand_cards,
    plays,
    swap_places,
    warns,
)


@active(hand_cards(2, black), Targets(1, another), per_turn=1)
async def qian_du(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    if me.alive and picked.target.alive:
        swap_places(me, picked.target)


@always(TARGET_FIXED, only=lambda me, aim: aim.face.family == "duel" and aim.target.male)
async def _he_needs_two(me: Seat, aim: Aim) -> None:
    aim.answers = 2


@always(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: aim.face.family == "duel" and aim.user.male)
async def _his_duel_fails(me: Seat, aim: Aim) -> None:
    aim.cancel()


nv_quan = (_he_needs_two, _his_duel_fails)


@plays("qian_du", TIDY_UP + 5)
def move_so_that_foes_miss_their_turns(mind: Mind) -> Plan | None:
    """The turn passes on from her new place, so every seat up to it is jumped."""
    cards = mind.payable(CHEAP if mind.excess > 0 else 3.5)[:2]
    best, most, jumped = None, 0.9, 0.0
    for player in mind.others[:-1] if len(cards) == 2 else ():
        jumped -= mind.attitude(player)
        if jumped > most:
            best, most = player, jumped
    return Plan(cards, [best]) if best else None


@warns("nv_quan")
def a_mans_duel_is_thrown_away(mind: Mind, target: Player) -> bool:
    return mind.face.family == "duel" and mind.me.male
