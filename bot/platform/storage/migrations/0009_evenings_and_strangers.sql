-- From here on, the chat id 2^56 - 1 stands for all the public tables.

-- A group's or a company's choice: a name such as 'Asia/Omsk', or an offset such as 'UTC+05:00'.
CREATE TABLE zones (
    id   INTEGER PRIMARY KEY,
    zone TEXT NOT NULL
);

-- Planned evenings and round robins. A row lives until its last screen has been delivered.
CREATE TABLE live_tournaments (
    id    INTEGER PRIMARY KEY,
    kind  TEXT NOT NULL,
    state TEXT NOT NULL  -- JSON
);

-- A wish that is not standing is deleted when its call is made.
ALTER TABLE summonses ADD COLUMN standing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE summonses ADD COLUMN called_at REAL NOT NULL DEFAULT 0;
CREATE INDEX summonses_by_player ON summonses (player_id);

CREATE TABLE company_members (
    player_id     INTEGER NOT NULL,
    company_id    INTEGER NOT NULL,
    played_at     REAL NOT NULL,
    wants_invites INTEGER NOT NULL DEFAULT 0,  -- to its evenings
    PRIMARY KEY (player_id, company_id)
) WITHOUT ROWID;
CREATE INDEX company_members_by_company ON company_members (company_id);
INSERT INTO company_members (player_id, company_id, played_at)
    SELECT player_id, chat_id, max(started_at) FROM matches JOIN match_players ON match_id = id
    WHERE venue = 'company' AND player_id > 0 GROUP BY player_id, chat_id;

-- From here on, a period may also be a year, 'YYYY'. These three count the matches in which several
-- people played with computers.
ALTER TABLE standings ADD COLUMN friendlies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN friendly_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN friendly_goats INTEGER NOT NULL DEFAULT 0;

-- Running totals for two partners. The lower id comes first.
CREATE TABLE pairs (
    chat_id   INTEGER NOT NULL,
    period    TEXT NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    other_id  INTEGER NOT NULL,
    matches   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (chat_id, period, game, player_id, other_id)
) WITHOUT ROWID;
CREATE INDEX pairs_by_player ON pairs (player_id);
CREATE INDEX pairs_by_other ON pairs (other_id);

-- `counted` is 2 once a match is in all the running totals. One at 1 was counted by an earlier format,
-- and the bot adds it to the years, the pairs and the friendlies in the background.
DROP INDEX matches_to_count;
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND counted < 2;

-- The months in which a group has played, and where to post each one's results.
CREATE TABLE months (
    chat_id   INTEGER NOT NULL,
    month     TEXT NOT NULL,  -- 'YYYY-MM'
    thread_id INTEGER,
    post_id   INTEGER,
    is_posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, month)
) WITHOUT ROWID;

-- What a person has chosen about public tables.
CREATE TABLE strangers (
    player_id INTEGER PRIMARY KEY,
    is_listed INTEGER NOT NULL DEFAULT 0,  -- in their league
    call_game TEXT,  -- They want to be called when people are playing it.
    called_at REAL NOT NULL DEFAULT 0
);
CREATE INDEX strangers_to_call ON strangers (call_game, called_at) WHERE call_game IS NOT NULL;

-- Whom each person has refused to be seated with.
CREATE TABLE avoided (
    player_id INTEGER NOT NULL,
    mark      INTEGER NOT NULL,  -- a hash of the other's id
    PRIMARY KEY (player_id, mark)
) WITHOUT ROWID;
CREATE INDEX avoided_by_mark ON avoided (mark);

-- The recent times at which a person has left others in the middle of a public match.
CREATE TABLE walkouts (
    player_id INTEGER NOT NULL,
    left_at   REAL NOT NULL,
    PRIMARY KEY (player_id, left_at)
) WITHOUT ROWID;
