"""What may follow a figure and leave it as it is. With anything else after it, the figure is not read."""

import re

_REMARK = re.compile(
    r"""[ *†‡]*(?:$ | [(\[] | [,;:.](?!\d) | [-—+](?:$|\ (?=[A-Z][a-z]{4}|[a-z]{6})) | \d+(?:d\d|ft) | w/ | /\ [a-z]
    | (?:/\ ?|-)[-+]?\d+(?![\dd]|\ ?HD) | (?!per\b|plus|minus|times|better|worse|less|more|level|HD|gp|(?:in|of)\ \d)
    [A-Za-z]{2})""",
    re.VERBOSE,
)
"""An aside, another field, the figure for another case, or words that do no arithmetic."""


def is_a_remark(rest: str) -> bool:
    return bool(_REMARK.match(rest))
