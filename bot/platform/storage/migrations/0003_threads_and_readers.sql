-- The channel post under which a table is played, in that channel's discussion group.
ALTER TABLE live_tables ADD COLUMN post_id INTEGER;
ALTER TABLE screens ADD COLUMN post_id INTEGER;

-- What decides the language of someone who has chosen none.
ALTER TABLE players ADD COLUMN app_language TEXT;
ALTER TABLE players ADD COLUMN last_group INTEGER;
UPDATE players SET last_group = (
    SELECT chat_id FROM match_players JOIN matches ON matches.id = match_id
    WHERE player_id = players.id AND chat_id < 0 ORDER BY match_id DESC LIMIT 1
);

-- Updates that were confirmed to Telegram while their handlers were still at work.
CREATE TABLE parked_updates (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL UNIQUE,
    body    TEXT NOT NULL  -- JSON, as Telegram sent it
);
