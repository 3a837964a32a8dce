"""How a bot commands."""

from shaguan.core.hero_kill.kit import DODGE, MEDICINE, Mind, Plan, Player, answers
from shaguan.core.hero_kill.mode_kit import strength
from shaguan.core.hero_kill.modes.ranked_3v3.opening import PICK_FIRST, PICK_SECOND, WE_START
from shaguan.core.hero_kill.modes.ranked_3v3.order import (
    CLOCKWISE,
    COMMANDER_MOVES,
    COUNTER_CLOCKWISE,
    DEPUTIES_MOVE,
)

_WORTH_THE_FIRST_MOVE = 0.02


@answers("ask.pick_order")
def pick_first_for_a_hero_that_stands_out(mind: Mind) -> Plan | None:
    """The team that starts the draft gets picks 1, 4 and 5. The other says who moves first."""
    best = sorted((strength(mind, hero) for hero in mind.view.known["pool"]), reverse=True)
    lead = best[0] - best[1] - best[2] + best[3] + best[4] - best[5] if best else 0
    return Plan(choice=PICK_FIRST if lead > _WORTH_THE_FIRST_MOVE else PICK_SECOND)


@answers("ask.first_move")
def strike_first(mind: Mind) -> Plan | None:
    return Plan(choice=WE_START)


@answers("ask.which_move")
def send_the_deputies_unless_in_need_of_cards(mind: Mind) -> Plan | None:
    """Two turns now are worth more than one, and a deputy who waits may not live to move."""
    is_exposed = mind.me.hp <= 2 and not (mind.count(DODGE) or mind.count(MEDICINE))
    return Plan(choice=COMMANDER_MOVES if is_exposed else DEPUTIES_MOVE)


@answers("ask.which_deputy")
def let_the_stronger_deputy_finish(mind: Mind) -> Plan | None:
    """The first one draws out the Dodges."""

    def force(deputy: Player) -> int:
        return deputy.hand_size + len(deputy.worn)

    first = mind.first(sorted(mind.friends(), key=force))
    return Plan(targets=[first]) if first else None


@answers("ask.direction")
def serve_friends_first_and_strike_foes_first(mind: Mind) -> Plan | None:
    players, facts = mind.view.players, mind.facts
    is_gift = mind.view.library.card_advice[facts["card"]].stakes < 0

    def friends_wait(order: list[int]) -> float:
        return sum(place * mind.attitude(players[seat - 1]) for place, seat in enumerate(order))

    longer = friends_wait(facts["other"]) - friends_wait(facts["usual"])
    return Plan(choice=CLOCKWISE if (-longer if is_gift else longer) > 0 else COUNTER_CLOCKWISE)
