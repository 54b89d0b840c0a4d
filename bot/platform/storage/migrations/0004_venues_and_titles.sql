-- What kind of table it is. Until now, any in a private chat was for practice.
ALTER TABLE live_tables ADD COLUMN venue TEXT NOT NULL DEFAULT 'group';
ALTER TABLE matches ADD COLUMN venue TEXT NOT NULL DEFAULT 'group';
UPDATE live_tables SET venue = 'practice' WHERE chat_id > 0;
UPDATE matches SET venue = 'practice' WHERE chat_id > 0;

-- JSON: how often each title was earned, so that a new title needs no new column.
ALTER TABLE standings ADD COLUMN titles TEXT NOT NULL DEFAULT '{}';
UPDATE standings SET titles = json_patch('{}', json_object(
    'goats', nullif(goats, 0), 'tailed', nullif(tailed, 0), 'with-eggs', nullif(with_eggs, 0),
    'dry', nullif(dry, 0), 'blind', nullif(blind, 0)
));
ALTER TABLE standings DROP COLUMN goats;
ALTER TABLE standings DROP COLUMN tailed;
ALTER TABLE standings DROP COLUMN with_eggs;
ALTER TABLE standings DROP COLUMN dry;
ALTER TABLE standings DROP COLUMN blind;
