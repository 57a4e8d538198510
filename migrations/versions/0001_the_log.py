"""Campaigns, their append-only log, its caches, and members."""

from alembic import op

revision = "0001"
down_revision = None

STATEMENTS = (
    """
    CREATE TABLE campaigns (
        campaign_id uuid PRIMARY KEY,
        name text NOT NULL,
        ruleset text NOT NULL,
        archived boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        origin_kind text,
        origin_through_seq integer,
        fingerprint text
    )
    """,
    """
    CREATE TABLE entries (
        campaign_id uuid NOT NULL,
        seq integer NOT NULL,
        hash text NOT NULL,
        body text NOT NULL,
        prev_seq integer,
        prev_hash text,
        recorded_at timestamptz NOT NULL,
        session integer,
        secret boolean NOT NULL,
        actors text[] NOT NULL,
        command_type text NOT NULL,
        events text NOT NULL,
        event_types text[] NOT NULL,
        characters text[] NOT NULL,
        words text NOT NULL,
        public_words text,
        introduces text[],
        idempotency_key text,
        fingerprint text,
        CONSTRAINT entries_pkey PRIMARY KEY (campaign_id, seq),
        CONSTRAINT entries_link UNIQUE (campaign_id, seq, hash),
        CONSTRAINT entries_parent FOREIGN KEY (campaign_id, prev_seq, prev_hash)
            REFERENCES entries (campaign_id, seq, hash),
        CONSTRAINT entries_no_gap CHECK (
            CASE WHEN seq = 1 THEN prev_seq IS NULL AND prev_hash IS NULL
            ELSE seq > 1 AND prev_hash IS NOT NULL AND prev_seq IS NOT DISTINCT FROM seq - 1 END
        )
    )
    """,
    """
    CREATE UNIQUE INDEX entries_idempotency ON entries (campaign_id, idempotency_key)
    WHERE idempotency_key IS NOT NULL
    """,
    "CREATE INDEX entries_session ON entries (campaign_id, session, seq) WHERE session IS NOT NULL",
    "CREATE INDEX entries_introductions ON entries (campaign_id, seq) WHERE introduces IS NOT NULL",
    "CREATE INDEX entries_undos ON entries (campaign_id, seq) WHERE command_type = 'undo'",
    """
    CREATE TABLE revisions (
        campaign_id uuid NOT NULL,
        seq integer NOT NULL,
        by_seq integer NOT NULL,
        body text NOT NULL,
        position integer[] NOT NULL,
        anchor integer NOT NULL,
        stands boolean,
        events text,
        reveals boolean,
        secret boolean NOT NULL,
        event_types text[],
        characters text[],
        words text,
        public_words text,
        CONSTRAINT revisions_pkey PRIMARY KEY (campaign_id, seq, by_seq)
    )
    """,
    "CREATE INDEX revisions_anchor ON revisions (campaign_id, anchor)",
    "CREATE INDEX revisions_by ON revisions (campaign_id, by_seq)",
    """
    CREATE TABLE snapshots (
        campaign_id uuid NOT NULL,
        version text NOT NULL,
        through_seq integer NOT NULL,
        as_of integer NOT NULL,
        hash text NOT NULL,
        state bytea NOT NULL,
        CONSTRAINT snapshots_pkey PRIMARY KEY (campaign_id, version, through_seq, as_of)
    )
    """,
    """
    CREATE TABLE members (
        campaign_id uuid NOT NULL,
        member_id uuid NOT NULL,
        name text NOT NULL,
        role text NOT NULL,
        characters text[] NOT NULL,
        token_hash text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        CONSTRAINT members_pkey PRIMARY KEY (campaign_id, member_id)
    )
    """,
    """
    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE EXCEPTION 'the log is append-only, so % on % is refused', TG_OP, TG_TABLE_NAME
            USING ERRCODE = 'insufficient_privilege';
    END
    $$
    """,
    *(
        f"CREATE TRIGGER {table}_{name} BEFORE {change} ON {table} FOR EACH {unit} EXECUTE FUNCTION refuse_change()"
        for table in ("entries", "revisions")
        for name, change, unit in (("append_only", "UPDATE OR DELETE", "ROW"), ("no_truncate", "TRUNCATE", "STATEMENT"))
    ),
    # A function keeps its plans from call to call, which a client behind PgBouncer cannot arrange. Its settings
    # stop it from keeping a plan that suits only the tables as they were while small.
    """
    CREATE FUNCTION append_entries(campaign_ids uuid[], new_rows json) RETURNS boolean LANGUAGE plpgsql
    SET plan_cache_mode = force_generic_plan SET enable_seqscan = off AS $$
    DECLARE
        id uuid;
    BEGIN
        FOREACH id IN ARRAY campaign_ids LOOP
            -- Appends share this lock. An instance that takes a turn has it alone.
            IF NOT pg_try_advisory_xact_lock_shared(uuid_hash_extended(id, 0)) THEN
                RETURN false;
            END IF;
        END LOOP;
        PERFORM FROM campaigns WHERE archived AND campaign_id = ANY (campaign_ids);
        IF FOUND THEN
            RETURN false;
        END IF;
        INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, new_rows);
        RETURN true;
    END
    $$
    """,
    """
    CREATE VIEW recorded_events AS
    SELECT campaign_id, seq, place, recorded_at, session, secret, event ->> 'type' AS type, event
    FROM entries, jsonb_array_elements(events::jsonb) WITH ORDINALITY AS listed (event, place)
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
