-- Times in which people could not act, and which no wait counts.
CREATE TABLE outages (
    began_at REAL PRIMARY KEY,
    ended_at REAL NOT NULL
) WITHOUT ROWID;

-- One row: the last moment at which the bot is known to have been working. At a start, all the time
-- since then is an outage.
CREATE TABLE last_working (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);

-- Earlier formats did not keep that moment, so the last thing that they stored stands for it.
INSERT INTO last_working SELECT 1, max(moment) FROM (
    SELECT idle_since AS moment FROM live_tables
    UNION ALL SELECT json_extract(state, '$.moved_at') FROM live_tables WHERE json_valid(state)
    UNION ALL SELECT json_extract(state, '$.idle_since') FROM live_cups WHERE json_valid(state)
    UNION ALL SELECT max(started_at) FROM matches
) WHERE typeof(moment) IN ('real', 'integer') GROUP BY NULL;

-- 0 for someone whose seat in a cup's match was played by the computer from first to last.
ALTER TABLE match_players ADD COLUMN played INTEGER NOT NULL DEFAULT 1;

-- Why the cards did not decide a match that has an outcome: 'forfeit' or 'score'. Earlier formats
-- did not keep it.
ALTER TABLE matches ADD COLUMN awarded_for TEXT;
