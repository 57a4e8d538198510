"""Snapshots are a cache: stamped with the reducers' version, tied to an entry's hash, and safe to delete."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Executable, bindparam, delete, or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import OperationalError

import projections
from ledger.schema import entries, revisions, snapshots
from projections.kernel.state import PART_TYPES, State

EVERY = 250
"""Entries between snapshots, and so the most that an ordinary read has to fold."""


def _reducers_version() -> str:
    """Any change to the rules' source retires the old snapshots, so nobody has to remember to."""
    sources = sorted(Path(projections.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


VERSION = _reducers_version()

_STATE = msgspec.json.Decoder(State)
_e, _r, _s = entries.c, revisions.c, snapshots.c
# Scalar subqueries stay look-ups for the few newest candidates. EXISTS could become a join over the whole campaign.
_FIRST_TO_REACH_BACK = (
    select(_r.by_seq)
    .where(_r.campaign_id == _s.campaign_id, _r.by_seq > _s.as_of, _r.by_seq <= bindparam("as_of"))
    .where(_r.anchor <= _s.through_seq, or_(_r.stands.is_not(None), _r.events.is_not(None)))
    .order_by(_r.by_seq)
    .limit(1)
    .scalar_subquery()
)
_HASH_THEN = select(_e.hash).where(_e.campaign_id == _s.campaign_id, _e.seq == _s.as_of).scalar_subquery()
_NEAREST = (
    select(_s.through_seq, _s.state)
    .where(_s.campaign_id == bindparam("campaign"), _s.version == VERSION)
    .where(_s.through_seq <= bindparam("through"), _s.as_of <= bindparam("as_of"))
    .where(_FIRST_TO_REACH_BACK.is_(None), _s.hash == _HASH_THEN)
    .order_by(_s.through_seq.desc(), _s.as_of.desc())
    .limit(1)
)


def encode_state(state: State) -> bytes:
    return msgspec.json.encode(state)


def decode_state(encoded: bytes) -> State:
    def typed(parts: Any) -> dict[str, Any]:
        return {name: msgspec.convert(part, PART_TYPES[name], str_keys=True) for name, part in parts.items()}

    state = _STATE.decode(encoded)
    characters = {who: replace(one, parts=typed(one.parts)) for who, one in state.characters.items()}
    return replace(state, characters=characters, parts=typed(state.parts))


def nearest(connection: Connection, campaign_id: str, through: int, as_of: int) -> tuple[int, State]:
    """The latest snapshot that a fold up to `through` can start from, or the empty state at 0."""
    found = connection.execute(_NEAREST, {"campaign": campaign_id, "through": through, "as_of": as_of}).first()
    if found:
        with suppress(msgspec.DecodeError, LookupError):
            return found.through_seq, decode_state(found.state)
    return 0, State()


def save(connection: Connection, campaign_id: str, through: int, as_of: int, state: State) -> None:
    hash_then = select(_e.hash).where(_e.campaign_id == campaign_id, _e.seq == as_of)
    row = {"campaign_id": campaign_id, "version": VERSION, "through_seq": through, "as_of": as_of}
    statement = insert(snapshots).values(**row, hash=connection.scalar(hash_then), state=encode_state(state))
    _write_if_possible(connection, statement.on_conflict_do_nothing())


def drop_retired(connection: Connection, campaign_id: str) -> None:
    _write_if_possible(connection, delete(snapshots).where(_s.campaign_id == campaign_id, _s.version != VERSION))


def _write_if_possible(connection: Connection, statement: Executable) -> None:
    try:
        connection.execute(statement)
    except OperationalError as error:
        # With a full disk, a read that wanted to leave a snapshot still has its answer. A transaction is lost.
        if error.connection_invalidated or connection.get_execution_options().get("isolation_level"):
            raise
