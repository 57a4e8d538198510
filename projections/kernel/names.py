"""Names match whatever their case, accents, spacing or kind of apostrophe. Part of a name is never guessed."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from projections.kernel.refusals import NotFound

_PLAIN = str.maketrans(
    dict.fromkeys("\u2019\u2018\u02bc\u02bb\u00b4`\u2032", "'") | {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i"}
)
# Only these marks are accents. In other scripts a combining mark makes another letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    decomposed = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return " ".join(decomposed.casefold().translate(_ACCENTS).split())


def slug(name: str) -> str:
    """The id that a typed name stands for: "Bone weary" is `bone_weary`, "Magic-User" is `magic_user`."""
    return "_".join(name_key(name).replace("-", " ").split())


def find_name(wanted: str, names: Iterable[str]) -> str | None:
    key = name_key(wanted)
    return next((name for name in names if name_key(name) == key), None)


def require_name(what: str, wanted: str, names: Iterable[str]) -> str:
    known = list(names)
    found = find_name(wanted, known)
    if found is None:
        raise unknown_name(what, wanted, known)
    return found


def unknown_name(what: str, wanted: str, names: Iterable[str]) -> NotFound:
    key = name_key(wanted)
    by_key = {name_key(name): name for name in names}
    close = [known for known in by_key if key in known] + difflib.get_close_matches(key, by_key, n=3, cutoff=0.5)
    nearest = [by_key[known] for known in dict.fromkeys(close)][:3]
    hint = f" Did you mean {' or '.join(nearest)}?" if nearest else ""
    return NotFound(f'There is no {what} called "{wanted}".{hint}', nearest=nearest)
