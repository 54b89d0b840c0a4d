-- Who held each seat when the deal ended. NULL in older rows: those who began the match.
ALTER TABLE deals ADD COLUMN seated TEXT;  -- JSON

CREATE INDEX matches_by_game ON matches (chat_id, game);
