"""Keys that a player has rebound. Two keys always change places, so no command is ever lost."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

BINDABLE = ascii_lowercase + ",.;'/[]"
_A_KEY_IN_A_LIST = re.compile(r"(?<![\w+])[a-z](?!\w)")


@dataclass(frozen=True)
class Keymap:
    pressed: str = BINDABLE
    """What to press for each key of `BINDABLE`."""

    def meaning(self, key: str) -> str:
        """The usual key of what this one now does."""
        place = self.pressed.find(key.lower()) if len(key) == 1 else -1
        return key if place < 0 else BINDABLE[place]

    def key_for(self, usual: str) -> str:
        return self.pressed[BINDABLE.index(usual)]

    def shown(self, keys: str) -> str:
        """A list of usual keys, such as `q, Ctrl+Q`, as this player has them."""
        if self.pressed == BINDABLE:
            return keys
        return _A_KEY_IN_A_LIST.sub(lambda found: self.key_for(found[0]), keys)

    def rebound(self, usual: str, key: str) -> "Keymap":
        old = self.key_for(usual)
        return Keymap(self.pressed.translate(str.maketrans(old + key, key + old)))

    @property
    def changes(self) -> str:
        """As it is stored: each usual key and then its new one, such as `hw wh`."""
        pairs = zip(BINDABLE, self.pressed, strict=True)
        return " ".join(usual + key for usual, key in pairs if usual != key)


def read_keymap(changes: object) -> Keymap | None:
    """None unless it is pairs of keys that can be bound."""
    if not isinstance(changes, str):
        return None
    keymap = Keymap()
    for pair in changes.lower().split():
        if len(pair) != 2 or not set(pair) <= set(BINDABLE):
            return None
        keymap = keymap.rebound(pair[0], pair[1])
    return keymap
