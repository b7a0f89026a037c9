-- +goose Up

-- A row put into moves changes the three tables of a game in one statement, which is much quicker
-- than a transaction of three. A null state leaves the checkpoint as it is.
CREATE VIEW moves (game, updated, summary, body, at, state) AS SELECT '', 0, '', '', 0, '' WHERE false;

-- +goose StatementBegin
CREATE TRIGGER add_move INSTEAD OF INSERT ON moves BEGIN
    INSERT INTO records (game, body) VALUES (new.game, new.body);
    UPDATE games SET updated = new.updated, summary = new.summary WHERE id = new.game;
    INSERT INTO checkpoints SELECT new.game, new.at, new.state WHERE new.state IS NOT NULL
        ON CONFLICT DO UPDATE SET at = excluded.at, state = excluded.state;
END;
-- +goose StatementEnd
