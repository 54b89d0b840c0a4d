-- What each deal was shuffled by. The key of a deal in play is as secret as its record.
CREATE TABLE shuffles (
    match_id     INTEGER NOT NULL REFERENCES matches,
    deal         INTEGER NOT NULL,
    key          TEXT NOT NULL,
    players_part TEXT NOT NULL,
    is_late      INTEGER NOT NULL,  -- its seal could not be shown before it was dealt
    PRIMARY KEY (match_id, deal)
) WITHOUT ROWID;

-- The keys that a person's next practice table is to go on with.
CREATE TABLE spare_keys (
    player_id INTEGER PRIMARY KEY,
    chain     TEXT NOT NULL  -- JSON
);

-- Running totals of what each person has been dealt, with the mean and the variance of chance.
CREATE TABLE luck (
    player_id       INTEGER PRIMARY KEY,
    deals           INTEGER NOT NULL,
    trumps          INTEGER NOT NULL,
    trumps_expected REAL NOT NULL,
    trumps_variance REAL NOT NULL,
    points          INTEGER NOT NULL,
    points_expected REAL NOT NULL,
    points_variance REAL NOT NULL
);

-- Running totals of each person's matches against computers alone.
CREATE TABLE level_records (
    player_id INTEGER NOT NULL,
    level     TEXT NOT NULL,
    matches   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (player_id, level)
) WITHOUT ROWID;

-- The level at which the computers have really played. Without it, the options say.
ALTER TABLE matches ADD COLUMN level TEXT;

-- `counted` is 3 once a match is in these two totals too. The bot adds the others in the background.
DROP INDEX matches_to_count;
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND counted < 3;

-- The Master's verdict on each choice in a deal. One that cannot be read is made again.
CREATE TABLE assessments (
    match_id INTEGER NOT NULL REFERENCES matches,
    deal     INTEGER NOT NULL,
    choices  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (match_id, deal)
);

-- The ended matches that are waiting for those verdicts.
CREATE TABLE unjudged (
    match_id INTEGER PRIMARY KEY REFERENCES matches
);

-- How well each person has chosen in each match that was judged.
CREATE TABLE accuracy (
    player_id INTEGER NOT NULL,
    match_id  INTEGER NOT NULL,
    lost      REAL NOT NULL,
    at_stake  REAL NOT NULL,
    mistakes  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (player_id, match_id)
) WITHOUT ROWID;

-- The deals of the day. One that has been chosen and is still in stock has no day.
CREATE TABLE daily_deals (
    id     INTEGER PRIMARY KEY,
    day    INTEGER UNIQUE,  -- 1 is the first of January of the year 1
    record TEXT NOT NULL,  -- as dealt
    seed   INTEGER NOT NULL,  -- of the computers' choices
    gain   INTEGER NOT NULL,  -- These two are the Master's result in the player's seat.
    points INTEGER NOT NULL
);

-- Each person's one attempt at a day's deal. The last three are null until it is played out.
CREATE TABLE daily_attempts (
    player_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    match_id  INTEGER NOT NULL,
    gain      INTEGER,
    points    INTEGER,
    streak    INTEGER,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
CREATE INDEX daily_attempts_by_day ON daily_attempts (day, gain, points);

-- A hash for each person who has begun the latest deal, so that /forget gives no second attempt.
CREATE TABLE daily_marks (
    day  INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

-- Who has sent /daily in which group, and so is listed there even without a match.
CREATE TABLE daily_members (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE INDEX daily_members_by_player ON daily_members (player_id);

-- Who has asked to be reminded of the deal of the day.
CREATE TABLE daily_reminders (
    player_id INTEGER PRIMARY KEY,
    asked_on  INTEGER NOT NULL,  -- These two are days.
    sent_on   INTEGER NOT NULL
);
