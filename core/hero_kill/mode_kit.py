"""What a mode needs beyond `kit`. Modes, shipped or DIY, import these two and nothing else."""

from shaguan.core.engine.career import Career, Saved
from shaguan.core.engine.driver import Ask
from shaguan.core.engine.events import Secret
from shaguan.core.engine.game import Entrant, Game
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import Answer
from shaguan.core.engine.seating import seat_entrants
from shaguan.core.engine.settings import NO_LIMIT
from shaguan.core.files import BadFileError, Fields, bad, known, shipped
from shaguan.core.files import in_range as bounded
from shaguan.core.hero_kill.bots.casting import strength
from shaguan.core.hero_kill.bots.twists import Twist
from shaguan.core.hero_kill.cards.tricks import Dismantle, Snatch
from shaguan.core.hero_kill.effects import Active, Rule, Trigger, rule
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.framework.display import label, narrate, tell_story
from shaguan.core.hero_kill.framework.draft import (
    HeroQuestion,
    Untaken,
    cast,
    choose_faces,
    deal_hands,
    draft,
    open_pool,
)
from shaguan.core.hero_kill.framework.options import DUAL, HIDDEN, NATIONS, NO_DRAFT
from shaguan.core.hero_kill.framework.story import (
    IdentityStory,
    Part,
    Story,
    happen,
    has_happened,
    player_of,
    sight_of,
)
from shaguan.core.hero_kill.framework.veils import BOTH
from shaguan.core.hero_kill.game import HeroKill
from shaguan.core.hero_kill.library import LORD_SKILL, NOBODY, Hero, Library
from shaguan.core.hero_kill.questions import LONG, Question, ask
from shaguan.core.hero_kill.rules.dying import clear_away, resolve_dying, revive
from shaguan.core.hero_kill.rules.moves import hold, wear
from shaguan.core.hero_kill.rules.piles import DrawPile
from shaguan.core.hero_kill.rules.turn import BreakIn
from shaguan.core.hero_kill.rules.using import recast_card
from shaguan.core.hero_kill.rules.windows import start_skills
from shaguan.core.hero_kill.shapes import UNSEEN, DraftShape, Label
from shaguan.core.hero_kill.table import OPENING, TURNS
from shaguan.core.hero_kill.terms import PICK, Terms
from shaguan.core.hero_kill.timing import DEATH_SETTLED, HP_FELL, JUST_DIED, TURN_OVER
from shaguan.core.hero_kill.view import View

__all__ = [
    "BOTH",
    "DEATH_SETTLED",
    "DUAL",
    "HIDDEN",
    "HP_FELL",
    "JUST_DIED",
    "LONG",
    "LORD_SKILL",
    "NATIONS",
    "NOBODY",
    "NO_DRAFT",
    "NO_LIMIT",
    "OPENING",
    "PICK",
    "TURNS",
    "TURN_OVER",
    "UNSEEN",
    "Active",
    "Answer",
    "Ask",
    "BadFileError",
    "BreakIn",
    "Career",
    "Dismantle",
    "DraftShape",
    "DrawPile",
    "Entrant",
    "Fields",
    "Game",
    "Hero",
    "HeroKill",
    "HeroKillMode",
    "HeroQuestion",
    "IdentityStory",
    "Label",
    "Library",
    "Part",
    "Question",
    "RefusedError",
    "Rule",
    "Saved",
    "Secret",
    "Snatch",
    "Story",
    "Terms",
    "Trigger",
    "Twist",
    "Untaken",
    "View",
    "ask",
    "bad",
    "bounded",
    "cast",
    "choose_faces",
    "clear_away",
    "deal_hands",
    "draft",
    "happen",
    "has_happened",
    "hold",
    "known",
    "label",
    "narrate",
    "open_pool",
    "player_of",
    "recast_card",
    "resolve_dying",
    "revive",
    "rule",
    "seat_entrants",
    "shipped",
    "sight_of",
    "start_skills",
    "strength",
    "tell_story",
    "wear",
]
