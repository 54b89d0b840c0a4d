-- The game and the options that a group or a company has made its own.
CREATE TABLE house_rules (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    game      TEXT NOT NULL,
    options   TEXT NOT NULL,  -- JSON
    is_locked INTEGER NOT NULL,
    set_aside TEXT NOT NULL  -- JSON: the options of each game that they have been switched from
);

-- A group's tables used to open with the options of its last match. Where those were not the usual
-- ones, they become its house rules.
INSERT INTO house_rules
    SELECT id, '', game, options, 0, '{}' FROM chats
    WHERE id < 0 AND EXISTS (
        SELECT 1 FROM json_each(iif(json_valid(options), options, '{}'))
        WHERE key || '=' || value NOT IN (
            'tempo=normal', 'level=master', 'spas=30', 'eggs_double=off', 'signals=partner',
            'street=off', 'limit=12', 'swept=4', 'graded=off', 'weak_hand=12', 'trick=best-card',
            'trump_leads=allowed', 'sweep_wipes=off', 'target=14', 'sets=1', 'small_cards=off',
            'dealing=stock', 'four_ends=on', 'open_hands=off',
            iif(game = 'kozel36', 'teams=off', 'teams=on'),
            iif(game = 'bura31', 'closed=on', 'closed=off'),
            iif(game = 'bura31', 'wins=3', 'wins=1')));

-- What each link to house rules carries. A row never changes, and does not say who has shared it.
CREATE TABLE shared_rules (
    key     TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
) WITHOUT ROWID;

-- Whoever has gathered a company sets its house rules. Earlier formats do not say who that was.
ALTER TABLE company_members ADD COLUMN is_host INTEGER NOT NULL DEFAULT 0;
