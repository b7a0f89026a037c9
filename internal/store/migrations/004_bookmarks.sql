-- +goose Up

-- A long game as it stood after one of its records, from match.Bookmark. It only makes the game quicker
-- to open: the records are the game, and a release that changes the form empties this table.
CREATE TABLE bookmarks (
    game   TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record INTEGER NOT NULL,
    data   BLOB NOT NULL
) STRICT;
