"""Reading names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable


def to_id(typed: str) -> str:
    """`Yue Fei`, ` yue-fei ` and `ＹＵＥ_ＦＥＩ` all mean `yue_fei`."""
    return re.sub(r"[\s\-]+", "_", unicodedata.normalize("NFKC", typed).strip().lower())


def nearest(typed: str, names: Iterable[str]) -> str:
    """The valid name that was probably meant, or an empty string."""
    matches = difflib.get_close_matches(to_id(typed[:60]), list(names), n=1, cutoff=0.5)
    return matches[0] if matches else ""


def printable(text: str) -> str:
    """Drops what could steer a terminal or turn text around, and makes all blanks spaces."""
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Co", "Cn")
    )
