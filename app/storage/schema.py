"""The tables of the file of games, version by version."""

APPLICATION_ID = int.from_bytes(b"TSgm")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            started TEXT NOT NULL,
            updated TEXT NOT NULL
        )""",
        """CREATE TABLE changes (
            game INTEGER NOT NULL REFERENCES games (id),
            revision INTEGER NOT NULL,
            change TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (game, revision)
        )""",
    ),
    (
        # `uid` is the same on every computer, so two copies of one old file must come to the same.
        "ALTER TABLE games ADD COLUMN uid TEXT",
        "UPDATE games SET uid = printf('%s-%d-%08x', started, id, checksum)",
        "CREATE UNIQUE INDEX games_by_uid ON games (uid)",
        # Who plays now, once that is no longer as in the setup.
        "ALTER TABLE games ADD COLUMN players TEXT",
        # When it was started or imported on this computer, unless that was by the first release or from a backup.
        "ALTER TABLE games ADD COLUMN added TEXT NOT NULL DEFAULT ''",
        # What standings need of a game. Only a cache: one that is missing or behind is made again from the journal.
        """CREATE TABLE summaries (
            game INTEGER PRIMARY KEY REFERENCES games (id),
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        # Names come from the games. These are the ones that are another's spelling, or are no longer offered.
        """CREATE TABLE people (
            name_key TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            same_as TEXT,
            forgotten INTEGER NOT NULL
        )""",
        # `games` lists the uids of those that it was paid for. One that is withdrawn stays, so that a restore knows.
        """CREATE TABLE payments (
            uid TEXT PRIMARY KEY,
            payer TEXT NOT NULL,
            payee TEXT NOT NULL,
            cents INTEGER NOT NULL,
            games TEXT NOT NULL,
            at TEXT NOT NULL,
            withdrawn INTEGER NOT NULL
        )""",
    ),
)
"""The statements that lead from each schema version to the next. Only ever append: version N has run the first N."""
