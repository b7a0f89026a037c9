-- A study's id is a hash of its version and plan, so the same call finds the same study.
CREATE TABLE IF NOT EXISTS punica.studies (
    id      text PRIMARY KEY,
    version text NOT NULL,
    plan    bytea NOT NULL,
    -- When a caller last waited for it; null once none does.
    seen    timestamptz,
    fault   text
);

-- The key is what counts a round once, however often it is played.
CREATE TABLE IF NOT EXISTS punica.rounds (
    study  text NOT NULL REFERENCES punica.studies ON DELETE CASCADE,
    number integer NOT NULL,
    games  bytea NOT NULL,
    PRIMARY KEY (study, number)
);

CREATE TABLE IF NOT EXISTS punica.workers (
    id      text PRIMARY KEY,
    version text NOT NULL,
    seen    timestamptz NOT NULL
);
