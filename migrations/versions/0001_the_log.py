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
    """
    CREATE VIEW recorded_events AS
    SELECT campaign_id, seq, place, recorded_at, session, secret, event ->> 'type' AS type, event
    FROM entries, jsonb_array_elements(events::jsonb) WITH ORDINALITY AS listed (event, place)
    """,
)

# The statements on every request's path. A function keeps its plans from call to call, which a client behind PgBouncer
# cannot arrange. These settings stop it from keeping a plan that suits the tables only while they are small.
PLANNED_ONCE = (
    "LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off"
)
FUNCTIONS = (
    f"""
    CREATE FUNCTION append_entries(campaign_ids uuid[], new_rows json) RETURNS boolean {PLANNED_ONCE} AS $$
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
    f"""
    CREATE FUNCTION newest_entry(
        campaign uuid, OUT seq integer, OUT hash text, OUT recorded_at timestamptz, OUT archived boolean
    ) {PLANNED_ONCE} AS $$
    BEGIN
        SELECT e.seq, e.hash, e.recorded_at, (SELECT c.archived FROM campaigns c WHERE c.campaign_id = campaign)
        INTO seq, hash, recorded_at, archived
        FROM entries e WHERE e.campaign_id = campaign ORDER BY e.seq DESC LIMIT 1;
    END
    $$
    """,
    # The latest snapshot up to `through` that no correction made by entry `seen_at` reaches back into.
    f"""
    CREATE FUNCTION nearest_snapshot(
        campaign uuid, reducers text, through integer, seen_at integer, OUT done integer, OUT state bytea
    ) {PLANNED_ONCE} AS $$
    BEGIN
        -- Scalar subqueries stay look-ups for the few newest candidates. EXISTS could join the whole campaign.
        SELECT s.through_seq, s.state INTO done, state FROM snapshots s
        WHERE s.campaign_id = campaign AND s.version = reducers AND s.through_seq <= through AND s.as_of <= seen_at
            AND s.hash = (SELECT e.hash FROM entries e WHERE e.campaign_id = campaign AND e.seq = s.as_of)
            AND (
                SELECT r.by_seq FROM revisions r
                WHERE r.campaign_id = campaign AND r.by_seq > s.as_of AND r.by_seq <= seen_at
                    AND r.anchor <= s.through_seq AND (r.stands IS NOT NULL OR r.events IS NOT NULL)
                ORDER BY r.by_seq LIMIT 1
            ) IS NULL
        ORDER BY s.through_seq DESC, s.as_of DESC LIMIT 1;
        done := coalesce(done, 0);
    END
    $$
    """,
    # As JSON: each entry's events, and what the corrections made by entry `seen_at` changed about them.
    f"""
    CREATE FUNCTION events_between(
        campaign uuid, first_seq integer, last_seq integer, seen_at integer, OUT recorded text, OUT revised text
    ) {PLANNED_ONCE} AS $$
    BEGIN
        -- An insert's events count at its own position, where `revisions` has them, and not at its seq.
        SELECT string_agg(CASE WHEN command_type = 'insert' THEN '[]' ELSE events END, ',' ORDER BY seq)
        INTO recorded FROM entries WHERE campaign_id = campaign AND seq BETWEEN first_seq AND last_seq;
        -- With the `+ 0`, the index on `anchor` serves, and not that on `by_seq`, which would give every revision.
        SELECT string_agg(json_build_array(position, stands, events::json)::text, ',' ORDER BY by_seq)
        INTO revised FROM revisions
        WHERE campaign_id = campaign AND anchor BETWEEN first_seq AND last_seq AND by_seq + 0 <= seen_at
            AND (stands IS NOT NULL OR events IS NOT NULL);
    END
    $$
    """,
)


def upgrade() -> None:
    for statement in (*STATEMENTS, *FUNCTIONS):
        op.execute(statement)
