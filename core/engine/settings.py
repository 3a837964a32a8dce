"""Room options. A mode declares each once; rooms, flags and scene files all read it from here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from shaguan.core.engine.phrase import refuse
from shaguan.core.spelling import nearest, to_id

Values = Mapping[str, Any]

_SWITCH_WORDS = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_NO_LIMIT_WORDS = ("none", "no_limit", "unlimited", "off")
NO_LIMIT = "none"


@dataclass(frozen=True)
class Setting:
    id: str
    default: Any
    allowed: Sequence[Any]
    several: bool = False
    """The value is a list of allowed values."""
    needs: str = field(default="", compare=False)
    """It counts only while that option is on, or has the value in `needs_value`."""
    needs_value: Any = field(default=True, compare=False)
    follows: str = ""
    """Unless it is given, it has the value of that option."""
    derived: Callable[[Values], Any] | None = None
    """Nobody chooses it: this works it out from the other options."""

    def is_open(self, values: Values) -> bool:
        """Whether there is anything to choose, with the other options as they are."""
        needed = not self.needs or values[self.needs] == self.needs_value
        return needed and not self.derived and (self.several or len(self.allowed) > 1)

    def read(self, raw: Any) -> Any:
        if not self.several:
            return self._read_one(raw)
        parts = raw.split(",") if isinstance(raw, str) else raw
        if not isinstance(parts, list | tuple):
            parts = [parts]
        names = sorted({to_id(part) for part in set(map(str, parts)) if part.strip()})
        if names == ["all"]:
            return list(self.allowed)
        wanted = {self._read_one(name) for name in names}
        return [value for value in self.allowed if value in wanted]

    def _read_one(self, raw: Any) -> Any:
        word = to_id(str(raw))
        if isinstance(self.default, bool) and word in _SWITCH_WORDS:
            word = spell(_SWITCH_WORDS[word])
        if NO_LIMIT in self.allowed and word in _NO_LIMIT_WORDS:
            return NO_LIMIT
        names = [spell(value) for value in self.allowed]
        if word in names and not str(raw).strip().startswith("-"):
            return self.allowed[names.index(word)]
        if len(names) == 1 and not self.several:
            raise refuse("bad.option_fixed", option=self.id, value=names[0])
        raise refuse(
            "bad.option_value",
            option=self.id,
            value=str(raw)[:40],
            allowed=", ".join(names) if len(names) <= 24 else "",
            near="" if word.isdecimal() else nearest(word, names),
        )


CLOCK_FACTORS = {"fast": 0.5, "normal": 1.0, "slow": 2.0, "off": 0.0}
CLOCK = Setting("clock", "normal", tuple(CLOCK_FACTORS))
RECORD = Setting("record", True, (False, True))


def switch(setting_id: str) -> Setting:
    return Setting(setting_id, False, (False, True))


def spell(value: Any) -> str:
    """A value as it is typed after `--option`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def read_values(settings: Sequence[Setting], given: Values) -> dict[str, Any]:
    """A value for every setting: the one given, checked, or else its default."""
    by_id = {setting.id: setting for setting in settings}
    values = {setting.id: setting.default for setting in settings}
    for name, raw in given.items():
        setting = by_id.get(to_id(name))
        if setting is None:
            raise refuse("bad.option", option=name[:40], near=nearest(name, by_id))
        values[setting.id] = setting.read(raw)
    named = set(map(to_id, given))
    for setting in settings:
        if setting.follows and setting.id not in named:
            values[setting.id] = values[setting.follows]
        if setting.derived:
            value = setting.derived(values)
            if setting.id in named and values[setting.id] != value:
                raise refuse("bad.option_fixed", option=setting.id, value=spell(value))
            values[setting.id] = value
    return values
