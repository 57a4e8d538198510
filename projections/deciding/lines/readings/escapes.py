"""One who has an action to escape with is neither freed without its roll, nor taken out of the fight."""

import re

from projections.deciding.lines.actions import action_names
from projections.deciding.lines.line import Line
from projections.deciding.lines.readings.choosing import surely_meant
from projections.deciding.lines.readings.reading import Fields
from projections.deciding.lines.tokens import as_typed
from projections.deciding.lines.unclear import Unclear

_VERBS = "escape|break free|break out|break loose|get free|get loose|pull free|slip free|wriggle free|struggle free"
_IS_AN_ESCAPE = re.compile(r"(?:escape|break free)\b", re.IGNORECASE)
_MISREADINGS = {"remove_condition", "leave_encounter", "check"}
_PASSED_OVER = {"i", "roll", "try", "attempt", "to", "with", "use", "from", "of", "the", "grapple", "web"}


def escape_in(line: Line) -> Fields | None:
    if not (verbs := line.spans(_VERBS)):
        return None
    typist, first = line.typist, min(min(verbs))
    whos = [one.value for term in line.terms[:first] for one in term.whos] or [typist.usual_actor()]
    if len(whos) > 1 or (who := whos[0]) is None:
        return None
    names = [one.value for one in action_names(typist, who, "use").offered() if _IS_AN_ESCAPE.match(one.value)]
    meant = surely_meant(line, (), in_the_past=False) if names else []
    if not names or (meant and meant[0].commands[0]["type"].rpartition(".")[2] not in _MISREADINGS):
        return None
    typist.check_plays(who)
    used = {place for span in verbs for place in span}
    rest = (term for at, term in enumerate(line.terms) if at not in used and not (term.whos and at < first))
    words = {term.word for term in rest if term.forms.isdisjoint(_PASSED_OVER)}
    fitting = [name for name in names if words <= set(re.findall(r"\w+", name.lower()))]
    if len(fitting) == 1:
        return {"type": "act", "character": who, "action": fitting[0]}
    lines = [f"{as_typed(typist.name(who))} uses {as_typed(name)}" for name in names]
    raise Unclear("Choose how to escape. To be free with no roll, remove the condition.", lines, ambiguous=True)
