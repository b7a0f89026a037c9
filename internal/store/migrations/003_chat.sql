-- +goose Up

-- The id of the game that followed this one with the sides swapped. It may since have been deleted.
ALTER TABLE games ADD COLUMN rematch TEXT NOT NULL DEFAULT '';

CREATE TABLE chat (
    game    TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Counts from 1 in each game.
    id      INTEGER NOT NULL,
    -- A side's id, 'spectator' or 'host'; empty for a notice of the server's own.
    speaker TEXT NOT NULL,
    text    TEXT NOT NULL,
    -- Microseconds since 1970.
    said    INTEGER NOT NULL,
    PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;
