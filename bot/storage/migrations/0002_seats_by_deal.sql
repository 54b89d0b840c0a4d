-- Who held each seat when the deal ended. NULL in older rows: those who began the match.
ALTER TABLE deals ADD COLUMN seated TEXT;  -- JSON
