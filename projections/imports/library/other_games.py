"""Tells a stat block of a game that the campaign does not play, so that it is refused as that and not misread."""

import re

# Each mark starts with plain letters, which are found many times faster than a choice of them.
_GAMES = {
    re.compile(mark, re.MULTILINE): game
    for game, *marks in (
        ("Shadowdark", r"LV(?<!\wLV):? \d+\s*(?:$|[,.*])", r"MV:? (?:double )?near\b"),
        ("Dungeon Crawl Classics", r"Act:? \dd\d\d"),
        ("third edition or Pathfinder", r"Fort:? [-+]\d+[^\n]{0,30}\bRef\b", r"flat-footed \d"),
        ("fourth edition", r"Fortitude \d+\W+Reflex \d"),
        ("Adventurer Conqueror King", r"Dungeon Enc\b", r"Wilderness Enc\b"),
        ("Dolmenwood", r"Saves:? D\d+ R\d+ H\d"),
        ("13th Age", r"PD:? \d+\W+(?:HP \d+\W+)?MD:? \d"),
        ("Cairn or Into the Odd", r"DEX(?<=\d DEX), \d+ WIL\b", r"DEX \d+, WIL \d"),
    )
    for mark in marks
}
_RULESETS = {
    "warp5e": ("fifth edition", r"(?is)\bSTR\b.{0,200}\bCHA\b.*\b(?:Challenge|CR|Senses|Actions)\b|Attack Roll: ?\+"),
    "ose": ("an old-school game", r"\bTHAC[0O]\b|\b(?:HD|Hit Dice):?[ |]+[\d½]"),
}


def other_game(text: str) -> str | None:
    game = next((name for mark, name in _GAMES.items() if mark.search(text)), None)
    return game and f"It is a stat block of {game}, which the ledger does not play."


def other_ruleset(text: str, ruleset: str) -> str | None:
    for other, (name, mark) in _RULESETS.items():
        if other != ruleset and re.search(mark, text):
            return f"It is a stat block of {name}, for the ruleset {other}. The campaign plays {ruleset}."
    return None
