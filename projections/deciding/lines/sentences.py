"""A whole line: a note, a question, a correction, one command or several, or one inside its narration."""

from itertools import chain, combinations

from projections.deciding.lines import english
from projections.deciding.lines.actions import ATTACKS, is_weapon, parts_of
from projections.deciding.lines.line import Line
from projections.deciding.lines.mending import why_not
from projections.deciding.lines.narration import after_openings, line_of, without_ending
from projections.deciding.lines.questions import answer, is_question
from projections.deciding.lines.readings.choosing import chosen, outcome_of, readings_of, surely_meant
from projections.deciding.lines.readings.escapes import escape_in
from projections.deciding.lines.readings.finishing import check_rights, commands_of
from projections.deciding.lines.readings.reading import Fields, Reading
from projections.deciding.lines.terms import Term
from projections.deciding.lines.tokens import Token, tokens_of
from projections.deciding.lines.typist import Typist
from projections.deciding.lines.unclear import Question, Unclear, Unfit
from projections.deciding.requests import COMMANDS
from projections.kernel.deciding.commands import Command, InflictedCommand

_MOST_WORDS = 200
_MOST_CLAUSES = 6
_TOLD = frozenset({"gain_gold", "spend_gold", "award_xp", "add_item", "remove_item", "transfer", "gain_exhaustion"})
_NOTES = (("note",), ("add", "note"))


def read(typist: Typist, text: str, tokens: list[Token] | None = None, *, in_the_past: bool = False) -> Fields:
    """The command's fields, with characters by id."""
    tokens = tokens_of(text) if tokens is None else tokens
    if note := _note(typist, text, tokens):
        return note
    if len(text.split()) > _MOST_WORDS or len(tokens) > 5 * _MOST_WORDS:
        raise Unclear(f"A line may have {_MOST_WORDS} words at most, unless it is a note.")
    is_dated = len(tokens) > 3 and "round" in english.forms_of(tokens[0].word) and tokens[2].word == ":"
    line = Line(typist, text, tokens := tokens[3 * is_dated :])
    if not line.terms:
        raise Unclear("Say what happens, such as: brin attacks the goblin, or zoe takes 3 damage.")
    if is_question(line):
        raise answer(line)
    if correction := _correction(line):
        return correction
    if not in_the_past and (escape := escape_in(line)):
        return escape
    readings = readings_of(line, in_the_past=in_the_past)
    commands = chosen(readings) or _clauses(line, in_the_past=in_the_past)
    if not commands and isinstance(asked := answer(line, only_topics=True), Question):
        raise asked
    if not commands and (eager := Line(typist, text, tokens, eager=True)).terms != line.terms:
        commands = chosen(readings_of(eager, in_the_past=in_the_past))
    if not (commands := commands or _narrated(line, in_the_past=in_the_past)):
        raise why_not(line, readings)
    return commands[0] if len(commands) == 1 else {"type": "batch", "commands": commands}


def _note(typist: Typist, text: str, tokens: list[Token]) -> Fields | None:
    """All that follows the verb is the note."""
    words = tuple(token.word for token in tokens[:2])
    length = next((len(one) for one in _NOTES if words[: len(one)] == one), 0)
    rest = tokens[length + (len(tokens) > length and tokens[length].word == ":") :]
    if not (length and rest) or rest[0].word == "text=":
        return None
    if typist.player:
        typist.player.check_kind("add_note")
    is_quotation = len(rest) == 1 and rest[0].kind == "quoted"
    return {"type": "add_note", "text": rest[0].text if is_quotation else text[rest[0].start :].strip()}


def inner_start(tokens: list[Token]) -> int | None:
    """In a correction, the token at which the command inside it starts."""
    command = COMMANDS.get(tokens[0].word) if tokens else None
    if command is None or "command" not in command.model_fields or any(one.kind == "json" for one in tokens[:6]):
        return None
    place = next((at + 1 for at, token in enumerate(tokens[:5]) if token.kind == "number"), len(tokens))
    while place < len(tokens) and tokens[place].word in {"cascade", "command=", ":", "to"}:
        place += 1
    return place


def _correction(line: Line) -> Fields | None:
    if (place := inner_start(line.tokens)) is None or place == len(line.tokens):
        return None
    tokens = [one for one in line.tokens[:place] if one.word not in {"command=", "to"}]
    for reading in readings_of(Line(line.typist, line.text, tokens)):
        if reading.saying.formal and Command in getattr(reading.slots.get("command"), "kinds", ()) and not reading.free:
            check_rights(reading)
            reading.fields["command"] = read(line.typist, line.text, line.tokens[place:], in_the_past=True)
            return commands_of(reading)[0]
    return None


def _clauses(line: Line, *, in_the_past: bool) -> list[Fields] | None:
    """As in "Pip takes 4 and is prone". What rolls dice goes last or with its like: what follows may be its outcome."""
    ends = [term for term in line.terms[1:-1] if term.kind == "comma" or term.word in {"and", "then"}]
    if not 0 < len(ends) <= _MOST_CLAUSES:
        return None
    commands: list[Fields] = []
    start, subject, lead = 0, list[str](), list[Term]()
    for end in [*(term.start for term in ends), len(line.text)]:
        if not start and end == len(line.text):  # The whole line has been tried.
            return None
        clause = Line(line.typist, line.text, [one for one in line.tokens if start <= one.start < end])
        is_named = bool(clause.mentioned())
        is_one_of_several = len({one.value for term in line.terms if term.start < start for one in term.whos}) > 1
        subject = [] if is_one_of_several and clause.spans("he|she" + "|they" * (len(subject) < 2)) else subject
        clause = _continued(line, clause, lead) if is_named and lead else clause
        if not (best := surely_meant(clause, () if is_named else subject, in_the_past=in_the_past)):
            continue
        reading, start = best[0].reading, end
        is_told = issubclass(reading.saying.command, InflictedCommand)
        if not (is_named or subject or reading.said.turn) or (commands and not (reading.cues or is_told)):
            return None
        check_rights(reading)
        is_theirs = not reading.doers or clause.mentioned()[:1] == reading.actors
        subject = reading.actors if is_theirs and "to" not in reading.fields else []  # "Gives Pip a potion, heals 7".
        lead = clause.terms[: max(reading.cues, default=0) + 1] if clause.mentioned()[:1] == reading.doers else []
        commands += [one for one in best[0].commands if not _is_said_again(one, commands)]
    if any(_may_be_one_use(line, *pair) for pair in combinations(commands, 2)):
        return None
    told = [one | {"type": "take_damage"} if one["type"] == "act" and "amount" in one else one for one in commands]
    kinds = [one["type"] for one in told if one["type"] != "next_turn" or one is not told[-1]]
    is_told = all(issubclass(COMMANDS[kind], InflictedCommand) or kind in _TOLD for kind in kinds[:-1])
    # The damage may be that attack's, and the item its weapon.
    is_one_blow = "act" in kinds[-1:] and bool({"take_damage", "remove_item", "transfer"} & set(kinds))
    return commands if start == len(line.text) and ((is_told and not is_one_blow) or len(set(kinds)) == 1) else None


def _may_be_one_use(line: Line, *pair: Fields) -> bool:
    """In "hits Pip for 7 with Fireball and Zoe for 4" there is one spell, and it is Zoe's damage too."""
    names = {one.get("action") for one in pair}
    doers = {one.get("by") or one.get("character") for one in pair}
    if len(doers) > 1 or names == {None} or not all("amount" in one for one in pair):
        return False
    if None in names:
        return any("by" in one for one in pair)
    return len(names) == 1 and not is_weapon(parts_of(line.typist, doers.pop(), str(names.pop()))[0])


def _continued(line: Line, clause: Line, lead: list[Term]) -> Line:
    """After "the troll bites Pip for 7", its doer goes with "and claws Zoe for 5", and its verb with "Zoe for 5"."""
    terms = [term for place, term in enumerate(clause.terms) if place > 1 or not clause.is_join(place)]
    doer = [term for term in lead if term.whos][:1]
    named = terms[terms[0].word == "the" :]
    if len(named) > 1 and named[0].whos and named[1].word == "for":
        verb = next((at for at, term in enumerate(lead[1:], 1) if term.whos and term is not doer[0]), len(lead))
        return line_of(line, [*lead[:verb], *terms])
    is_verb = not terms[0].whos and english.is_inflected(terms[0].word) and all(one.word != "by" for one in terms[1:2])
    return line_of(line, [*doer, *terms]) if is_verb else clause


def _is_said_again(command: Fields, earlier: list[Fields]) -> bool:
    """As in "Brin kills the wolf, it is dead"."""
    is_state = len(command) > 1 and command.keys() <= {"type", "character", "characters", "condition"}
    return is_state and any(one.items() >= command.items() for one in earlier)


def _narrated(line: Line, *, in_the_past: bool) -> list[Fields] | None:
    shorter = without_ending(line)
    if shorter and (commands := chosen(readings_of(shorter, in_the_past=in_the_past))):
        return commands
    for opening, meant, is_continued in chain(after_openings(line), after_openings(shorter) if shorter else ()):
        if any(_is_worth_recording(one) for one in readings_of(opening)):
            return None
        found = [best[0] for one in meant if (best := surely_meant(one, (), in_the_past=in_the_past))]
        if len(found) == 1:
            reading = found[0].reading
            is_npc, targets = line.typist.is_npc, reading.fields.get("targets", ())
            is_at_friend = reading.said.manner in ATTACKS and any(
                is_npc(one) == is_npc(reading.holder or one) for one in targets
            )
            # In "Brin kicks the door, 5 damage" it is not Brin who is hurt.
            is_of_turn = reading.said.unnamed == "turn"
            is_marked = reading.said.manner and any(map(opening.spans, reading.said.marks))  # "With a crit, ...".
            if is_at_friend or is_marked or (is_continued and not is_of_turn) or (is_of_turn and not reading.actors):
                return None
            check_rights(reading)
            return found[0].commands
    return None


def _is_worth_recording(reading: Reading) -> bool:
    if reading.free and not issubclass(reading.saying.command, InflictedCommand):
        return False
    return bool(reading.actors) and not isinstance(outcome_of(reading).fault, Unfit)
