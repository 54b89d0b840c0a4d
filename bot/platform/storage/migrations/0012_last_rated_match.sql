-- When each player's last rated match ended, so that a large league is ordered from this table alone.
ALTER TABLE standings ADD COLUMN rated_at REAL NOT NULL DEFAULT 0;
UPDATE standings SET rated_at = coalesce((
    SELECT played_at FROM ratings
    WHERE (ratings.player_id, ratings.chat_id, ratings.game, number)
        = (standings.player_id, standings.chat_id, standings.game, standings.matches)
), 0) WHERE period = '';

-- The top of a large league is read from this, and so is the place of a player who is ranked.
CREATE INDEX standings_of_the_ranked ON standings (
    chat_id, period, game, mu DESC, player_id, matches, rated_at, friendlies, friendly_wins
) WHERE matches >= 5;
