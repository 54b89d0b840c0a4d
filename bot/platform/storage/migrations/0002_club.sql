-- From here on, a player id below 0 is a computer and 0 is someone who has used /forget.

ALTER TABLE chats ADD COLUMN title TEXT NOT NULL DEFAULT '';

ALTER TABLE matches ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;  -- in the standings
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND NOT counted;
CREATE INDEX matches_by_game ON matches (chat_id, game);

ALTER TABLE match_players ADD COLUMN place INTEGER;  -- from 1; NULL like won
ALTER TABLE match_players ADD COLUMN chips INTEGER NOT NULL DEFAULT 0;
UPDATE match_players SET place = 2 - won;

-- Who held a seat at the end of a deal, where that was not the one who began in it.
CREATE TABLE stand_ins (
    match_id  INTEGER NOT NULL REFERENCES matches,
    deal      INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, deal, seat)
) WITHOUT ROWID;
CREATE INDEX stand_ins_by_player ON stand_ins (player_id);

-- The next three are running totals of the matches that have been counted.

CREATE TABLE standings (
    chat_id       INTEGER NOT NULL,
    game          TEXT NOT NULL,
    period        TEXT NOT NULL,  -- 'YYYY-MM', or '' for all time
    player_id     INTEGER NOT NULL,
    mu            REAL NOT NULL,
    sigma         REAL NOT NULL,
    matches       INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    streak        INTEGER NOT NULL,  -- below 0: of losses
    goats         INTEGER NOT NULL,
    tailed        INTEGER NOT NULL,
    with_eggs     INTEGER NOT NULL,
    dry           INTEGER NOT NULL,
    blind         INTEGER NOT NULL,
    chips         INTEGER NOT NULL,
    queens_caught INTEGER NOT NULL,
    queens_lost   INTEGER NOT NULL,
    unrated       INTEGER NOT NULL,  -- the one count that is not of rated matches
    played_at     REAL NOT NULL,
    PRIMARY KEY (chat_id, period, game, player_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_player ON standings (player_id, period);

CREATE TABLE meetings (
    chat_id      INTEGER NOT NULL,
    game         TEXT NOT NULL,
    player_id    INTEGER NOT NULL,
    other_id     INTEGER NOT NULL,
    together     INTEGER NOT NULL,
    won_together INTEGER NOT NULL,
    against      INTEGER NOT NULL,
    lost_to      INTEGER NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, other_id)
) WITHOUT ROWID;

CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;

-- A group's or a person's choice.
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);

-- Who wants to be told of the chat's next table.
CREATE TABLE summonses (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
