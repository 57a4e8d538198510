"""Makes the entry for a correction, a reveal or a reaction."""

from msgspec.structs import replace

from projections.catalogue import CATALOGUE
from projections.corrections import targets
from projections.corrections.events import EntriesUndone, EntryAmended, EntryRevealed, UndoReversed
from projections.corrections.steps import History, Position, Step, position_after, step_at
from projections.corrections.walk import Job, Walk
from projections.corrections.window import (
    aimed_as_before,
    as_it_stands,
    check_able_to_react,
    check_window,
    entry_to_answer,
)
from projections.corrections.wording import Telling, numbered
from projections.kernel.commands import Command
from projections.kernel.dice import Cup, Dice, StandIns
from projections.kernel.events import Event
from projections.kernel.play import Play, Player
from projections.kernel.reactions import Reaction
from projections.kernel.refusals import CorrectionConflict, Forbidden
from projections.kernel.state import State
from projections.record.commands import Amend, Correction, Insert, Redo, Reveal, Undo, as_reaction
from projections.record.content import Content, Head, Revision


class Correcting:
    def __init__(self, history: History, head: Head, blank: Content, cup: Cup, player: Player | None) -> None:
        """`blank` is the new entry so far: its seq, actor, note, and whether it was sent as a secret."""
        self._history, self._head, self._blank, self._cup, self._player = history, head, blank, cup, player
        self._targets: list[Step] = []
        self._answered: Step | None = None
        self._position: Position = (blank.seq,)

    def entry(self, command: Command) -> tuple[Content, State, list[str]]:
        """The entry, the state after it, and the characters that its command names."""
        command = self._aim(command)
        done = Walk(self._job(command)).run()
        if conflicts := done.lacking_dice | ({} if _cascades(command) else done.refused):
            raise self._conflict(done, dict(sorted(conflicts.items())))
        if isinstance(command, Amend | Insert) and done.subject_command:
            command = command.model_copy(update={"command": done.subject_command})
        return self._content(command, done), done.state, self._names(command, done)

    def _aim(self, command: Command) -> Command:
        history, head, player = self._history, self._head, self._player
        if player and not isinstance(command, Reaction):
            player.check(command)
        match command:
            case Undo():
                if player:
                    targets.check_player_undo(command, history, head, self._blank.actor.member)
                self._targets = targets.undo_targets(command, history, head)
            case Redo():
                self._targets = [targets.redo_target(command, history)]
                return command.model_copy(update={"entry": self._targets[0].seq})
            case Reveal():
                self._targets = [targets.reveal_target(command, history)]
            case Amend():
                self._targets = [targets.amend_target(command, history)]
                return command.model_copy(update={"command": self._placed(command.command, self._targets[0].position)})
            case Insert():
                targets.check_starts_no_session(command.command)
                self._position = position_after(step_at(history, command.after).position, self._blank.seq)
                return command.model_copy(update={"command": self._placed(command.command, self._position)})
            case _:
                return self._placed(command, self._position)
        return command

    def _placed(self, command: Command, position: Position) -> Command:
        """Binds a reaction to its character and entry, and refuses it now if it must be, before any die is rolled."""
        reaction = as_reaction(command)
        if reaction is None:
            return command
        history, head = self._history, self._head
        state = head.state if position[0] > head.seq else history.state_before(position, head.seq)
        play = Play(CATALOGUE, state, Dice(StandIns()), seq=self._blank.seq, session_number=0, player=self._player)
        reaction = play.bind(reaction)
        play.rules.admit(reaction)
        if self._player and reaction.cascade:
            raise Forbidden("Only the GM may undo later entries with cascade.")
        who = reaction.character
        reaction.decide(play)
        if self._targets:
            reaction = aimed_as_before(reaction, self._targets[0])
        self._answered = entry_to_answer(history, reaction, position, state.characters[who].name)
        if self._player and self._answered.hidden:
            raise Forbidden("A player cannot react to a secret entry. Ask the GM.")
        answered = as_it_stands(history, self._answered, head.seq)
        check_window(answered, who, state)
        check_able_to_react(answered, who, state)
        return reaction.model_copy(update={"entry": answered.seq})

    def _job(self, command: Command) -> Job:
        new = Step(replace(self._blank, command=command.recorded()), self._position)
        return Job(
            history=self._history,
            head=self._head,
            new=new,
            cup=self._cup,
            cancels=self._targets if isinstance(command, Undo | Redo) else [],
            subject=self._targets[0] if isinstance(command, Amend) else new,
            rolls_missing_dice=isinstance(command, Reaction) or _cascades(command),
        )

    def _conflict(self, done: Walk, reasons: dict[int, str]) -> CorrectionConflict:
        if self._player:
            reasons = {seq: "It would no longer hold." for seq in reasons if not done.in_force.step(seq).hidden}
            detail = "That conflicts with what has happened since. Ask the GM."
        else:
            first = next(iter(reasons))
            detail = (
                f"That conflicts with {numbered(list(reasons))}. Entry {first}: {reasons[first]} "
                "Send cascade: true to undo or roll whatever that takes."
            )
        return CorrectionConflict(detail, conflicts=[{"seq": seq, "reason": why} for seq, why in reasons.items()])

    def _names(self, command: Command, done: Walk) -> list[str]:
        if isinstance(command, Reveal):
            return self._targets[0].content.mentions()
        return done.subject_command.mentions() if done.subject_command else []

    def _own_events(self, command: Command, done: Walk) -> tuple[Event, ...]:
        if own := done.versions.get(self._blank.seq):
            return own.events
        seqs = tuple(step.seq for step in self._targets)
        versions = [step.version() for step in self._targets] + [
            done.versions[seq] for seq in seqs if seq in done.versions
        ]
        whos = tuple(dict.fromkeys(who for one in versions for event in one.events for who in event.mentions()))
        if isinstance(command, Undo):
            return (EntriesUndone(seqs, whos),)
        kind = (
            UndoReversed if isinstance(command, Redo) else EntryAmended if isinstance(command, Amend) else EntryRevealed
        )
        return (kind(seqs[0], whos),)

    def _secret(self, command: Command, done: Walk) -> bool:
        bears_on = [*([] if isinstance(command, Reveal) else self._targets), *filter(None, [self._answered])]
        subject = done.subject_command
        return (
            self._blank.secret
            or any(step.hidden for step in bears_on)
            or (subject is not None and subject.always_secret(done.state))
        )

    def _content(self, command: Command, done: Walk) -> Content:
        seq, in_force = self._blank.seq, done.in_force
        marks = in_force.changed()
        undone, restored = in_force.undone(), in_force.restored()
        revised = [
            other
            for other, version in sorted(done.versions.items())
            if other != seq and (version.events, version.basis) != _gist(in_force.step(other))
        ]

        def wording(*, public: bool) -> str:
            telling = Telling(in_force.step, done.versions, seq, public=public)
            told = [other for other in revised if other != done.job.subject.seq]
            brought_back = [other for other in restored if in_force.step(other).is_play]
            taken_back = [other for other in undone if not (isinstance(command, Redo) and other == command.entry)]
            return telling.line(self._opening(command, telling), taken_back, brought_back, told)

        text, public_text = wording(public=False), wording(public=True)
        return replace(
            self._blank,
            session=done.state.session,
            secret=self._secret(command, done),
            command=command.recorded(),
            rolls=tuple(self._cup.rolls),
            events=self._own_events(command, done),
            text=text,
            public_text=None if public_text == text else public_text,
            undone=tuple(undone),
            restored=tuple(restored),
            revised=tuple(revised),
            masked=tuple(done.masked),
            revisions=tuple(
                Revision(other, marks.get(other), done.versions.get(other))
                for other in sorted({*marks, *done.versions})
            ),
        )

    def _opening(self, command: Command, telling: Telling) -> list[str]:
        match command:
            case Undo():
                return [f"Session {command.session} is taken back"] if command.session else []
            case Redo():
                return [f"The undo in entry {command.entry} is reversed"]
            case Reveal():
                return [f"Revealed, entry {command.entry}: {telling.quote(command.entry)}"]
            case Amend():
                return [f"Amended, entry {command.entry}: {telling.quote(command.entry)}"]
            case Insert():
                return [f"Added after entry {command.after}: {telling.words(self._blank.seq)}"]
        return [telling.words(self._blank.seq)]


def _gist(step: Step) -> tuple[tuple[Event, ...], int]:
    version = step.version()
    return version.events, version.basis


def _cascades(command: Command) -> bool:
    return isinstance(command, Correction | Reaction) and command.cascade
