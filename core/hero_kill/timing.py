"""The windows in which skills act.

A window has a subject: the seat that a trigger's owner must be, unless it listens to anyone.
"""

from shaguan.core.hero_kill.moments import (
    PHASES,
    Aim,
    Contest,
    Damage,
    Death,
    Draw,
    Due,
    HpChange,
    Judgement,
    Move,
    Need,
    Phase,
    State,
    Use,
    Window,
)

# The subject is each seat in turn.
GAME_STARTS = Window[Phase]()
# The subject is the seat whose turn it is.
BEFORE_TURN = Window[Phase]()
BEFORE_PHASE = {phase: Window[Phase]() for phase in PHASES}
"""Even before one that is to be skipped."""
PHASE_BEGINS = {phase: Window[Phase]() for phase in PHASES}
PHASE_ENDS = {phase: Window[Phase]() for phase in PHASES}
ABOUT_TO_DRAW = Window[Draw]()
DREW = Window[Draw]()
"""These two are the draw of the draw phase."""
DISCARDED_OVER_LIMIT = Window[Move]()
DISCARDED_PERFORCE = Window[Move]()
"""For the hand limit, or for anything else that the discard phase compels."""
TRICK_FALLS_DUE = Window[Due]()
TURN_ENDS = Window[Phase]()
# The subject is the card's user.
CARD_USED = Window[Use]()
CARD_PLAYED = Window[Use]()
CARD_FINISHED = Window[Use]()
TARGET_FIXED = Window[Aim]()
TARGETS_ORDERED = Window[Use]()
"""Before the first target is affected. A skill may change their order."""
TOOK_EFFECT = Window[Aim]()
"""The card is done with one target, any damage included."""
SLASH_DODGED = Window[Aim]()
SLASH_HITS = Window[Aim]()
# The subject is the card's target.
BECOMES_TARGET = Window[Aim]()
ABOUT_TO_TAKE_EFFECT = Window[Aim]()
# The subject is the source of the damage.
DAMAGE_BONUS = Window[Damage]()
ABOUT_TO_DEAL_DAMAGE = Window[Damage]()
DEALT_DAMAGE = Window[Damage]()
# The subject is the seat that it happens to.
ABOUT_TO_TAKE_DAMAGE = Window[Damage]()
TOOK_DAMAGE = Window[Damage]()
LOST_HP = Window[HpChange]()
ABOUT_TO_RECOVER = Window[HpChange]()
RECOVERED = Window[HpChange]()
MAX_HP_CHANGED = Window[HpChange]()
ABOUT_TO_ENTER_DYING = Window[Death]()
"""Stopping it leaves the seat alive at 0 HP or less."""
ENTERS_DYING = Window[Death]()
OWN_RESCUE = Window[Death]()
"""The dying seat's own place in the rescue has come."""
STATE_BEGINS = Window[State]()
ANY_DRAW = Window[Draw]()
"""Before every draw from the pile."""
CONTEST_SHOWN = Window[Contest]()
CONTEST_ENDS = Window[Contest]()
ABOUT_TO_DIE = Window[Death]()
SEAT_DIED = Window[Death]()
CARD_NEEDED = Window[Need]()
BEFORE_JUDGEMENT = Window[Judgement]()
JUDGEMENT_SHOWN = Window[Judgement]()
AFTER_JUDGEMENT = Window[Judgement]()
JUDGEMENT_DISCARDED = Window[Judgement]()
CARDS_LOST = Window[Move]()
CARDS_GAINED = Window[Move]()

# These are for the rules of modes.
HP_FELL = Window[HpChange]()
"""By damage or a loss of HP, before any dying."""
JUST_DIED = Window[Death]()
"""Before the check for victory."""
DEATH_SETTLED = Window[Death]()
"""After the reward."""
TURN_OVER = Window[Phase]()
"""After every turn, even one that was skipped."""
HERO_REVEALED = Window[Phase]()
