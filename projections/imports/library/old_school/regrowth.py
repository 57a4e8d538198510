"""An old-school monster's regeneration: when it starts, what stops it, and what becomes of it at 0 HP."""

import re

from projections.imports.library.findings import Found
from projections.imports.library.old_school.afflictions import LENGTH, lasting
from projections.imports.library.old_school.defences import harms_in
from projections.imports.library.old_school.prose import Prose, quoting
from projections.imports.library.played_traits import WOUNDED, dealt_any_of, regeneration

_SCARS = re.compile(r"(?:not|never|n['’]t) (?:be )?regenerat|regenerat.*\bexcept (?!by|with)")
_AT_0_HP = r"\b(?:0|zero) ?(?:hp|hit points)"
_LIVES_ON = (
    rf"{_AT_0_HP}[^.]{{,60}}(?:not dead|not die|regenerat|gaseous)|when .killed. "
    r"|(?:only be (?:\w+ )?(?:killed|destroyed|slain)|(?:killed|destroyed|slain) only) (?:by|with)"
)


def add_regeneration(monster: Found, prose: Prose, amount: int, sentence: str) -> None:
    headed = prose.about("regenerat").lower()
    text, scars = f"{sentence}. {headed}", prose.about("fire and acid").replace("these", "fire, acid")
    limits = ". ".join([scars, text, *prose.parts("regen")[1]]).lower()
    action = regeneration(amount, when="round_started" if "start of each round" in text else "turn_started")
    if delay := re.search(r"\b(\d) rounds after|\bafter (\d) rounds", text.replace("three", "3")):
        action["if"] = f"{WOUNDED} and not @conditions.freshly_wounded"
        wait = [{"condition": "freshly wounded", "rounds": int(delay[1] or delay[2])}]
        test = "@hp > 0 and @event.hp_lost and @hp + @event.hp_lost >= @hp.max"
        monster.add_action({"name": "Regeneration delayed", "when": "damage_taken", "if": test, "do": wait})
    if harms := harms_in(" ".join(filter(_SCARS.search, re.split(r"[.;]| while | but ", limits)))):
        scar = [{"drain": f"min(@event.hp_lost, {' + '.join(f'@dealt_as.{one}' for one in harms)})", "of": "healing"}]
        test = f"@hp > 0 and ({dealt_any_of(harms)})"
        monster.add_action({"name": "Regeneration stopped", "when": "damage_taken", "if": test, "do": scar})
    if told := quoting([prose.about(_AT_0_HP), *prose.own(_LIVES_ON)]):
        action["if"] = f"@hp > 0 and {action['if']}"
        _add_fall(monster, told, harms)
    monster.add_action(action)


def _add_fall(monster: Found, told: str, scars: tuple[str, ...]) -> None:
    """It lies senseless for the printed time, or else until the GM removes the condition."""
    lengths = set(re.findall(rf"(?:for|in|after) {LENGTH}", told))
    length = lasting(*lengths.pop()) if len(lengths) == 1 else {}
    down = {"if": "not @conditions.unconscious", "then": [{"condition": "unconscious"} | length]}
    fall = {"name": "Down but not dead", "when": "dropped", "do": [{"survive": 0}, down], "description": told}
    if not length:  # What an event sets off gives no warning at the table.
        monster.notes.append(f"At 0 HP it lies unconscious until you remove that or kill it: {told}.")
    deadly = scars or [one for one in ("fire", "acid") if one in harms_in(told.lower())]
    monster.add_action(fall | ({"if": f"not ({dealt_any_of(deadly)})"} if deadly else {}))
    test = '@hp <= 0 and @status != "dead" and @event.condition == "unconscious"'
    monster.add_action({"name": "Back on its feet", "when": "condition_removed", "if": test, "do": [{"heal": 1}]})
