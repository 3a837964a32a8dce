"""The identity game with two heroes a seat. `framework/pairs.py` has the rules of the switch."""

from collections.abc import Mapping
from typing import Any

from shaguan.core.hero_kill.framework.options import DUAL
from shaguan.core.hero_kill.modes.identity import Identity


class Dual(Identity):
    id = "dual"
    switches = Identity.switches
    fixed: Mapping[str, Any] = {DUAL: True}
