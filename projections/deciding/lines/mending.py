"""Why a line is not understood, and the lines that may be nearer to what was meant."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from projections.deciding.lines import english
from projections.deciding.lines.actions import parts_of
from projections.deciding.lines.english import SMALL_WORDS
from projections.deciding.lines.line import Line
from projections.deciding.lines.matching import Names, named
from projections.deciding.lines.readings.choosing import outcome_of
from projections.deciding.lines.readings.finishing import check_rights
from projections.deciding.lines.readings.reading import Reading
from projections.deciding.lines.terms import formula_fault
from projections.deciding.lines.tokens import as_typed, quoted
from projections.deciding.lines.unclear import Unclear
from projections.kernel.voice import listing


def nearest(readings: list[Reading]) -> list[Reading]:
    """Those that the line has some word for, first those with a use for its verb and the fewest left over."""
    begun = [one for one in readings if one.cues or not one.fields.keys().isdisjoint(_main_fields(one))]
    if len(begun) < 2:
        return begun
    line, lacking = begun[0].line, begun[0].line.vocabulary.lacking
    verbs = (at for at, term in enumerate(line.terms) if term.kind == "word" and term.forms & line.vocabulary.cues)
    verb = next((at for at in verbs if not begun[0].is_small(at)), None)
    return sorted(
        begun,
        key=lambda one: (one.saying.type in lacking, verb in one.free, len(one.free), -len(one.cues), one.said.yields),
    )


def _main_fields(reading: Reading) -> list[str | None]:
    return [reading.said.needs, *(name for name, slot in reading.slots.items() if slot.required and not slot.character)]


def why_not(line: Line, readings: list[Reading]) -> Unclear:
    near = nearest(readings)
    reading = near[0] if near else None
    if reading and reading.cues:
        check_rights(reading)
    free = reading.free if reading else [at for at, term in enumerate(line.terms) if term.kind not in {"who", "comma"}]
    left = sorted(free, key=lambda at: (line.terms[at].kind == "comma", bool(line.terms[at].forms & SMALL_WORDS), at))
    for place in left:
        if why := english.doubt_in(line.terms[place].word):
            return Unclear(f'With "{line.terms[place].text}", the line {why}, so nothing is recorded.')
    if reading and not left:
        return outcome_of(reading).fault or Unclear("Say more.")
    if not left:
        return Unclear("Say what happens, such as: attacks the goblin, or takes 3 damage.")
    unknown = (at for at in left if line.terms[at].kind != "comma" and not line.is_known(line.terms[at].forms))
    place = next(unknown, left[0])
    term, end = line.terms[place], place + 1
    if term.kind == "unclosed":
        return Unclear("A quotation mark is never closed.", [f'{line.text.rstrip()}"'])
    if term.kind == "comma":
        return Unclear("The line ends in the middle of a list.", [line.replaced("", place, end)])
    for at, (name, number) in enumerate(pairwise(line.terms)):
        is_numbered = name.scope == "part" and name.whos[0].text[-1].isdigit() and not name.text[-1].isdigit()
        if is_numbered and isinstance(number.value, int) and term.kind == "amount":
            return Unclear(f'There is no character called "{line.between(at, at + 2)}".')
    while term.kind == "word" and end in left and line.is_strange(end):
        end += 1
    typed = line.between(place, end)[:100]
    if place and line.terms[place - 1].kind == "amount" and line.terms[place - 1].end == term.start:
        typed = line.between(place - 1, end)[:100]
        return Unclear(f'"{typed}" is no number or dice. {formula_fault(typed) or ""}'.strip())
    if reading and _is_for_a_weapon(reading) and line.terms[place - 1].word == "'s":
        named_so = line.replaced(
            f" choice={as_typed(line.between(place, len(line.terms)))}", place - 1, len(line.terms)
        )
        return Unclear('Name the weapon with "choice=".', [" ".join(named_so.split())])
    topics = [name for name in line.vocabulary.about(term.word) if line.typist.may_send(line.vocabulary.offered[name])]
    hint = f" Try {listing(topics, 'or')}." if topics else ""
    if reading is None and all(line.is_known(line.terms[at].forms) or line.terms[at].kind == "amount" for at in left):
        return Unclear(f"Together, these words do not say what to record.{hint}")
    return Unclear(f'"{typed}" is not understood here.{hint}', _mended(line, reading, place, end))


def _is_for_a_weapon(reading: Reading) -> bool:
    action = parts_of(reading.typist, reading.holder, str(reading.fields.get("action", "")))[0]
    return bool((action.get("effect") or {}).get("one_weapon"))


def _is_slip(typed: str, word: str) -> bool:
    """With one letter out at most, and not just another ending. "Shouts" is no slip for "shot"."""
    if word[0] != typed[:1] or abs(len(word) - len(typed)) > 1 or typed in english.singulars(word):
        return False
    return max((Counter(typed) - Counter(word)).total(), (Counter(word) - Counter(typed)).total()) < 2


def _mended(line: Line, reading: Reading | None, place: int, end: int) -> Iterator[str]:
    """A word that is known, or a number, is never dropped or changed: the line would mean something else."""
    term, typist = line.terms[place], line.typist
    if term.kind == "key" and reading:
        fields = Names("field", map(named, [*reading.slots, *reading.inputs()]))
        yield from (line.replaced(f"{one.text}=", place, end).replace("= ", "=") for one in fields.close_to(term.text))
    if term.kind not in {"word", "quoted"}:
        return
    if line.is_thing(term) and reading and reading.saying.type != "act":
        return
    is_noun = not english.is_inflected(term.word) and term.forms.isdisjoint(line.vocabulary.cues)
    if line.is_known(term.forms):
        is_aimless = reading and reading.target and reading.target.name not in reading.fields and len(reading.free) == 1
        yield from line.with_each(typist.characters.offered(), place, end) if is_aimless and is_noun else ()
        return
    typed = line.between(place, end)
    slots = [slot for slot in reading.bare_slots() if slot.name != "source"] if reading else []
    pools = [typist.characters, *(reading.names(slot) for slot in slots if reading)]
    alike = [one for names in pools for one in names.alike(typed)]
    yield from line.with_each(alike, place, end)
    in_names = str(reading.fields.get("action", "")).casefold().split() if reading else []
    known = sorted(one for one in (*line.vocabulary.words, *in_names) if _is_slip(term.word, one))
    words = Names("word", map(named, known))
    yield from (line.replaced(one.text, place, place + 1) for one in words.close_to(term.text, 0.8))
    if reading is None or not reading.cues:
        return
    if reading.saying.type == "add_item" and line.terms[place - 1].word in english.ARTICLES:
        yield line.replaced(quoted(typed), place, end)
    could_be_name = is_noun and (place > min(reading.cues) or not reading.actors)  # Not in "Zoe considers casting".
    is_in_name = end <= reading.last_name and not reading.is_small(end) and reading.guesses  # "Casts detect magic".
    if reading.target and reading.target.name not in reading.fields and could_be_name and not (alike or is_in_name):
        yield from (line.replaced(as_typed(one.text), place, end) for one in typist.characters.offered())
