"""A Multiattack from prose: `The bear makes two attacks: one with its bite and one with its claws.`"""

import re
from collections.abc import Iterable, Mapping
from itertools import filterfalse

from projections.imports.library.counts import ANY_NUMBER_WORD, count_of

_NUMBER = f"{ANY_NUMBER_WORD}|[1-9]"
_STATED = re.compile(rf"makes? (?:either )?({_NUMBER}) (?:melee |ranged )?(?:weapon )?attacks(?! (?:with|using) )")
_COUNT = re.compile(
    rf"\b({_NUMBER}) (?!target|creature|different|against|use of|feet|ft|of |or more)"
    r"(?:(?:other )?(?:melee |ranged )?(?:weapon )?(?:attacks?,? )?"
    r"(?:either )?(?:with|using|to) (?:its |his |her |their )?)?"
)
_ONE = re.compile(r"\ban? (?=(?:[a-z']+ ){0,3}attack\b)|(?<= and )an? (?=[a-z]+\.?$)")
_TIMES = re.compile(rf"\b(?:(once)|(twice)|({_NUMBER}) times) (?=with |using )")
_NAMES = rf"(?:(?!\b(?:attacks?|{_NUMBER}|and|uses|makes|casts|twice|once|it|in any)\b)[a-z', ])"
_ANY_OF = re.compile(
    rf"makes ({_NUMBER}) (?:attacks,? (?:either )?(?:using|with) "
    rf"([a-z', ]{{1,120}}(?= in any combination)|{_NAMES}{{1,120}} or {_NAMES}{{1,40}}(?=\.|$|,? and ))"
    rf"|((?:(?!attack|{_NUMBER})[a-z', ]){{1,80}} or (?:(?!{_NUMBER})[a-z' ]){{1,40}}?) attacks)"
)
_VERB = re.compile(rf"\bmakes? |\battacks (?=with |twice|once|(?:{_NUMBER}) times)|{_TIMES.pattern}")
_ALTERNATIVE = re.compile(
    rf"(?:,? |—)or (?=(?:(?:[a-z]+s )?(?:{_NUMBER})|uses|makes|casts|[a-z]+s an?|it|s?he|they)\b)"
)
_ONLY_SOMETIMES = re.compile(r"for each|\bper\b|bonus action|in place of|instead|\bif (?!it can|possible|available)")
_TOLD_APART = re.compile(rf"(attacks|twice|times)\. (?=(?:once|twice|{_NUMBER}) with )")
_WHOSE = re.compile(r"^(?:(?:either|with|its|his|her|their) )+")
_IN_A_CHOICE = re.compile(
    rf"((?:{_NUMBER}) (?!melee|ranged|weapon|attack)[a-z' ]{{1,40}}? attacks?),? "
    rf"(?=(?:{_NUMBER}) (?:(?! and )[a-z' ,]){{1,120}} or (?:{_NUMBER}|a|any) )"
)


def heads_in(traits: str) -> int | None:
    """A hydra bites once for each head that it starts with."""
    found = re.search(rf"\bhas ({_NUMBER}) heads", traits)
    return count_of(found[1]) if found else None


def read_multiattack(text: str, attacks: Mapping[str, bool], heads: int | None) -> list[list[str]]:
    """Its routines, each a list of the names among `attacks`, which says which of them are ranged.

    One that does not add up is left out.
    """
    text = _plain(text)
    if "more than once" in text.partition(". ")[0] or "any attack more than once" in text:
        return []
    for name in map(_plain, attacks):  # The nine of "Nine Lives" counts nothing.
        text = text.replace(name, _unnumbered(name))
    text = _TOLD_APART.sub(r"\1: ", text).replace("attacks per turn", "attacks")
    sentences = _ONE.sub("one ", text).split(". ")
    # A GM's shorthand leaves out the verb.
    sentences = [re.sub(rf"(?:^|\bthen )(?=(?:{_NUMBER}) )", "makes ", one) for one in sentences]
    sentence = next((one for one in sentences if _VERB.search(one)), "")
    if verb := _VERB.search(sentence):
        sentence = sentence[verb.start() :]  # The monster's own name may hold a number.
    if listed := re.fullmatch(r"attacks (with [a-z' ,]+)\.?", sentence):
        each = re.split(r",? and |, ", listed[1])
        if not any(re.search(r"\bits(?: (?!or\b)\S+){3}", one) for one in each):  # Its commas may have been lost.
            sentence = " and ".join(
                one if _TIMES.match(one) else f"once with {one.removeprefix('with ')}" for one in each
            )
    sentence = re.sub(
        rf"^attacks (?:twice|({_NUMBER}) times)\.?$", lambda found: f"makes {found[1] or 'two'} attacks", sentence
    )
    sentence = _TIMES.sub(lambda found: f"{found[3] or ('one' if found[1] else 'two')} ", sentence)
    # This choice is of one part only, and what follows is made either way.
    sentence = re.sub(r" or uses [a-z' ]{1,60}(?=, and (?:it )?makes )", "", sentence)
    sentence = sentence if " and " in sentence else _IN_A_CHOICE.sub(r"\1 or ", sentence)
    if heads:
        sentence = re.sub(r"as many (\w+) attacks as it has heads", rf"{heads} \1 attacks", sentence)
    if choice := _ANY_OF.search(sentence):
        each = re.split(r",? (?:or|and) |, ", choice[2] or choice[3])
        return [_routine(f"{choice[1]} {_WHOSE.sub('', one)}", attacks) for one in each]
    first, *others = _ALTERNATIVE.split(sentence)[:5]
    routines = [_routine(one, attacks) for one in (first, *filterfalse(_ONLY_SOMETIMES.search, others))]
    return routines if routines[0] else []


def _plain(text: str) -> str:
    """Without a weapon's magic bonus, which counts nothing."""
    return " ".join(re.sub(r"\+\d\b|-", " ", text.lower().replace("’", "'").replace("hooves", "hoof")).split())


def _unnumbered(name: str) -> str:
    return re.sub(rf"\b({ANY_NUMBER_WORD}) ", r"\1'", name)


def _routine(text: str, attacks: Mapping[str, bool]) -> list[str]:
    """Each number in it counts one of the attacks, but the first may be their sum."""
    counts = list(_COUNT.finditer(text))
    counted = [(count_of(found[1]), name_at(text[found.end() :], attacks)) for found in counts]
    if len(counts) > 1:
        own = re.split(r", | and | or ", text[counts[-1].end() :])[0]
        if _ONLY_SOMETIMES.search(text[counts[0].start() : counts[-1].end()] + own):
            return []
    total = counted.pop(0)[0] if len(counted) > 1 and _STATED.search(text) else None
    if counted and all(name for _, name in counted):
        routine = [str(name) for number, name in counted for _ in range(number)]
        return routine if total in {None, len(routine)} else []
    if len(counted) == 1 and (
        found := re.search(rf"\b({_NUMBER})( melee| ranged|(?= ))(?: weapon)?(?: attacks)?\.?$", text)
    ):
        wanted = found[2].strip()
        fitting = [name for name, is_ranged in attacks.items() if wanted in {"", "ranged" if is_ranged else "melee"}]
        return fitting[:1] * count_of(found[1])
    return []


def name_at(text: str, names: Iterable[str]) -> str | None:
    """The longest name that the text starts with, singular or plural, or else the one that holds its first words."""
    text = _plain(text)
    stems = {name: _plain(name.partition(" (")[0]).removesuffix("s") for name in names}
    fitting = [name for name, stem in stems.items() if stem and text.startswith((stem, _unnumbered(stem)))]
    word = re.split(r"[.,]| (?:attack|and|or|on|against)", text)[0].removesuffix("s")
    akin = [name for name, stem in stems.items() if len(word) > 3 and f" {word} " in f" {stem} "]
    fitting = fitting or akin[:1] * (len(akin) == 1)
    return max(fitting, key=lambda name: len(stems[name]), default=None)
