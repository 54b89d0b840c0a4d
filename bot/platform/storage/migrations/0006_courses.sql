-- What a person has been taught in practice, for their next table.
CREATE TABLE courses (
    player_id INTEGER PRIMARY KEY,
    taught    TEXT NOT NULL,  -- JSON
    is_off    INTEGER NOT NULL
);
