-- From here on, a chat id of 2^56 or more is a company's: friends who play with no group.

-- Each of a group's tables has a number, which is its name.
UPDATE live_tables SET state = json_set(state, '$.number', numbered.number)
FROM (
    SELECT id, row_number() OVER (PARTITION BY chat_id ORDER BY id) AS number
    FROM live_tables WHERE venue = 'group'
) AS numbered
WHERE live_tables.id = numbered.id AND json_valid(state);

-- The turn for which a hand was last posted, and whether other messages have come below it.
ALTER TABLE screens ADD COLUMN occasion INTEGER NOT NULL DEFAULT 0;
ALTER TABLE screens ADD COLUMN buried INTEGER NOT NULL DEFAULT 0;

-- A row lives until its cup has closed and its last screen has been delivered.
CREATE TABLE live_cups (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
);

CREATE TABLE cup_winners (
    player_id INTEGER NOT NULL,
    cup_id    INTEGER NOT NULL,
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    won_at    REAL NOT NULL,
    PRIMARY KEY (player_id, cup_id)
) WITHOUT ROWID;
CREATE INDEX cup_winners_by_chat ON cup_winners (chat_id, won_at);

-- A row lives from the end of an evening's first match until its summary has been delivered.
CREATE TABLE evenings (
    id        INTEGER PRIMARY KEY,  -- its first match's
    chat_id   INTEGER NOT NULL,
    thread_id INTEGER,
    post_id   INTEGER,
    is_over   INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX evenings_going_on ON evenings (chat_id) WHERE NOT is_over;

ALTER TABLE matches ADD COLUMN evening_id INTEGER;
CREATE INDEX matches_by_evening ON matches (evening_id) WHERE evening_id IS NOT NULL;
