-- Written by commit 3e70c48, at format 2. Never edit: every later release must open it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000016,'bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','Club');
INSERT INTO "chats" VALUES(-1002000000012,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
CREATE TABLE deals (
    match_id INTEGER NOT NULL REFERENCES matches,
    number   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    result   TEXT,  -- JSON, as it was scored
    PRIMARY KEY (match_id, number)
);
INSERT INTO "deals" VALUES(18000010000,1,'deal 1
dealer 3
deck 6c Qc Td Ad As Ah 6d Jd Ts Th Qd Kd Ks Kh Jh Js 6s 6h Jc Kc Qs Qh Tc Ac
3 play Ad
0 play 6c
1 play Qc','{"dealer": 3, "opener": 3, "ending": "catch", "side": 1, "points": [0, 0], "tricks": [0, 0], "written": [0, 4], "wiped": [0, 0], "doubled": false, "record": [0, 4], "last_trick": {"plays": [[3, "Ad"], [0, "6c"], [1, "Qc"]], "suit": "d", "winner": 0, "points": 14}, "by": null, "evidence": null, "discards": [], "sets": [], "set_won_by": null}');
INSERT INTO "deals" VALUES(18000010000,2,'deal 2
dealer 3
deck Ah Th As 6h Kh Qh Ts Td 6s Ks Ad Kd Qs Jc Qd 6c Jd Ac Js Qc Kc 6d Tc Jh
0 play Ah',NULL);
INSERT INTO "deals" VALUES(18000010016,1,'deal 1
dealer 3
deck 6c Jc Jh Ac Qc Js Jd Tc Qs Td Kd Kc Qh Ah As 6d Qd Th Ts 6h Ad Kh Ks 6s
0 play Ad
1 play Td
2 play Kd
3 play 6d
0 play 6c
1 play Jc
2 play Jh
3 play Ac
0 play Qc
1 play Js
2 play Jd
3 play Tc
0 play Qs
1 play Ah
2 play As
3 play Kc
0 play Qh
1 play Th
2 play Ts
3 play 6h
0 play Qd
1 play Kh
2 play Ks
3 play 6s','{"dealer": 3, "opener": 0, "ending": "blind-sweep", "side": 1, "points": [120, 0], "tricks": [6, 0], "written": [0, 12], "wiped": [0, 0], "doubled": false, "record": [0, 12], "last_trick": {"plays": [[0, "Qd"], [1, "Kh"], [2, "Ks"], [3, "6s"]], "suit": "trumps", "winner": 0, "points": 11}, "by": null, "evidence": null, "discards": [], "sets": [], "set_won_by": null}');
INSERT INTO "deals" VALUES(18000010079,1,'deal 1
dealer 1
deck 6h Kc 7s 9d Jd Qs Kd 7h 6d As 8s Ks Ah 8c 8d Jc Ad Kh Qc 6c 9h Td Tc 8h Js Ts 9c 7c Qd 7d 6s Jh Qh 9s Th Ac',NULL);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
INSERT INTO "languages" VALUES(-1002000000016,'en');
CREATE TABLE live_tables (
    id         INTEGER PRIMARY KEY,
    chat_id    INTEGER NOT NULL,
    thread_id  INTEGER,
    title      TEXT NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    state      TEXT NOT NULL,  -- JSON
    idle_since REAL NOT NULL
);
INSERT INTO "live_tables" VALUES(18000010000,-1002000000006,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000003, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000005, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": 5000000003, "closed": null}',1800001000.08);
INSERT INTO "live_tables" VALUES(18000010016,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": true, "mix": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": true, "mix": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": true, "mix": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001007.96);
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010000,0,0,5000000002,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,1,1,5000000003,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,2,0,5000000004,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,3,1,5000000005,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010016,0,0,5000000008,1,1,0);
INSERT INTO "match_players" VALUES(18000010016,1,1,5000000009,0,2,0);
INSERT INTO "match_players" VALUES(18000010016,2,0,5000000010,1,1,0);
INSERT INTO "match_players" VALUES(18000010016,3,1,5000000011,0,2,0);
INSERT INTO "match_players" VALUES(18000010079,0,0,5000000014,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010079,1,1,5000000015,NULL,NULL,0);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
, counted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(18000010000,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800001000.09,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010016,-1002000000012,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800001001.73,1800001007.93,'finished','["goats", "blind"]',1);
INSERT INTO "matches" VALUES(18000010079,-1002000000016,'bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}',1800001008.01,1800001008.04,'stopped',NULL,1);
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
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000008,5000000009,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000008,5000000010,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000008,5000000011,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000009,5000000008,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000009,5000000010,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000009,5000000011,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000010,5000000008,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000010,5000000009,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000010,5000000011,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000011,5000000008,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000011,5000000009,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000012,'kozel24',5000000011,5000000010,0,0,1,1);
CREATE TABLE players (
    id      INTEGER PRIMARY KEY,  -- Telegram's user id
    name    TEXT NOT NULL,
    surname TEXT NOT NULL
);
INSERT INTO "players" VALUES(5000000002,'Аня','');
INSERT INTO "players" VALUES(5000000003,'Борис','');
INSERT INTO "players" VALUES(5000000004,'Вера','');
INSERT INTO "players" VALUES(5000000005,'Гена','');
INSERT INTO "players" VALUES(5000000008,'Аня','');
INSERT INTO "players" VALUES(5000000009,'Борис','');
INSERT INTO "players" VALUES(5000000010,'Вера','');
INSERT INTO "players" VALUES(5000000011,'Гена','');
INSERT INTO "players" VALUES(5000000014,'Ann','');
INSERT INTO "players" VALUES(5000000015,'Bob','');
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(-1002000000012,'kozel24',5000000008,1,1800001007.93,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000012,'kozel24',5000000009,1,1800001007.93,2.30357053781969369756e+01);
INSERT INTO "ratings" VALUES(-1002000000012,'kozel24',5000000010,1,1800001007.93,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000012,'kozel24',5000000011,1,1800001007.93,2.30357053781969369756e+01);
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
CREATE TABLE screens (
    table_id    INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    chat_id     INTEGER NOT NULL,
    thread_id   INTEGER,
    receiver_id INTEGER,  -- set for an ephemeral message
    message_id  INTEGER NOT NULL,
    digest      TEXT,
    PRIMARY KEY (table_id, kind, number, user_id)
) WITHOUT ROWID;
INSERT INTO "screens" VALUES(18000010000,'hand',2,5000000002,5000000002,NULL,NULL,4,'ea116e33653a62ceeb74f8b8');
INSERT INTO "screens" VALUES(18000010000,'hand',2,5000000003,5000000003,NULL,NULL,4,'f2d1871025b547a803d70226');
INSERT INTO "screens" VALUES(18000010000,'hand',2,5000000004,5000000004,NULL,NULL,4,'8fb34d3de2359eff3d21b96c');
INSERT INTO "screens" VALUES(18000010000,'hand',2,5000000005,5000000005,NULL,NULL,4,'23cb40c9a8134d38b0ac4895');
INSERT INTO "screens" VALUES(18000010000,'stop',0,0,-1002000000006,NULL,NULL,8,'5c18790822ed596b1a0b475f');
INSERT INTO "screens" VALUES(18000010000,'table',2,0,-1002000000006,NULL,NULL,6,'3c3d6a386a14e8236dd23cef');
INSERT INTO "screens" VALUES(18000010016,'hand',1,5000000008,5000000008,NULL,NULL,3,'395657177d3aa5f7b44b1571');
INSERT INTO "screens" VALUES(18000010016,'hand',1,5000000009,5000000009,NULL,NULL,3,'858de47235e4e1839e9d43ca');
INSERT INTO "screens" VALUES(18000010016,'hand',1,5000000010,5000000010,NULL,NULL,3,'687916e9b082d0c352da1261');
INSERT INTO "screens" VALUES(18000010016,'hand',1,5000000011,5000000011,NULL,NULL,3,'ffffc939871027d2494dfeaa');
INSERT INTO "screens" VALUES(18000010016,'sheet',0,0,-1002000000012,NULL,NULL,6,'picture');
INSERT INTO "screens" VALUES(18000010016,'table',1,0,-1002000000012,NULL,NULL,5,'2fd922bb16f3c87c16cfa243');
CREATE TABLE stand_ins (
    match_id  INTEGER NOT NULL REFERENCES matches,
    deal      INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, deal, seat)
) WITHOUT ROWID;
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
INSERT INTO "standings" VALUES(-1002000000016,'bura','',5000000014,25.0,8.33333333333333392545e+00,0,0,0,0,0,0,0,0,0,0,0,1,1800001008.04);
INSERT INTO "standings" VALUES(-1002000000016,'bura','',5000000015,25.0,8.33333333333333392545e+00,0,0,0,0,0,0,0,0,0,0,0,1,1800001008.04);
INSERT INTO "standings" VALUES(-1002000000016,'bura','2027-01',5000000014,25.0,8.33333333333333392545e+00,0,0,0,0,0,0,0,0,0,0,0,1,1800001008.04);
INSERT INTO "standings" VALUES(-1002000000016,'bura','2027-01',5000000015,25.0,8.33333333333333392545e+00,0,0,0,0,0,0,0,0,0,0,0,1,1800001008.04);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','',5000000008,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','',5000000009,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','',5000000010,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','',5000000011,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','2027-01',5000000008,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','2027-01',5000000009,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','2027-01',5000000010,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001007.93);
INSERT INTO "standings" VALUES(-1002000000012,'kozel24','2027-01',5000000011,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001007.93);
CREATE TABLE summonses (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND NOT counted;
CREATE INDEX matches_by_game ON matches (chat_id, game);
CREATE INDEX stand_ins_by_player ON stand_ins (player_id);
CREATE INDEX standings_by_player ON standings (player_id, period);
COMMIT;
