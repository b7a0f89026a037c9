-- +goose Up

CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    -- Microseconds since 1970.
    updated INTEGER NOT NULL,
    -- A match.Summary as JSON.
    summary TEXT NOT NULL
) STRICT;

-- A game's first record is its match.File as it began or was imported, without the checkpoint.
-- Each later one is a match.Record. Both are JSON, and are never changed.
CREATE TABLE records (
    id   INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX records_by_game ON records (game);

CREATE TABLE checkpoints (
    game  TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    at    INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE tokens (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- 0 and 1 are the sides, and 2 the spectators.
    viewer INTEGER NOT NULL CHECK (viewer BETWEEN 0 AND 2),
    -- SHA-256 of the token.
    hash   BLOB NOT NULL CHECK (length(hash) = 32),
    PRIMARY KEY (game, viewer)
) STRICT, WITHOUT ROWID;
