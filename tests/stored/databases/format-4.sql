-- Written by the bot at format 4. Never edit: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','Бура');
INSERT INTO "chats" VALUES(-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}','');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','');
INSERT INTO "chats" VALUES(5000000035,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','');
CREATE TABLE deals (
    match_id INTEGER NOT NULL REFERENCES matches,
    number   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    result   TEXT,  -- JSON, as it was scored
    PRIMARY KEY (match_id, number)
);
INSERT INTO "deals" VALUES(18000010000,1,'deal 1
dealer 3
deck Ah Th As 6h Kh Qh Ts Td 6s Ks Ad Kd Qs Jc Qd 6c Jd Ac Js Qc Kc 6d Tc Jh
2 play Ad
3 play Kd
0 play Ah',NULL);
INSERT INTO "deals" VALUES(18000012001,1,'deal 1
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
3 play 6s','{"dealer": 3, "opener": 0, "ending": "blind-sweep", "side": 1, "points": [120, 0], "tricks": [6, 0], "written": [0, 12], "wiped": [0, 0], "doubled": false, "record": [0, 12], "last_trick": {"plays": [[0, "Qd"], [1, "Kh"], [2, "Ks"], [3, "6s"]], "suit": "trumps", "winner": 0}}');
INSERT INTO "deals" VALUES(18000012064,1,'deal 1
dealer 3
deck 6c Qc Td Ad As Ah 6d Jd Ts Th Qd Kd Ks Kh Jh Js 6s 6h Jc Kc Qs Qh Tc Ac
3 play Ad
0 play 6c
1 play Qc','{"dealer": 3, "opener": 3, "ending": "catch", "side": 1, "points": [0, 0], "tricks": [0, 0], "written": [0, 4], "wiped": [0, 0], "doubled": false, "record": [0, 4], "last_trick": {"plays": [[3, "Ad"], [0, "6c"], [1, "Qc"]], "suit": "d", "winner": 0}}');
INSERT INTO "deals" VALUES(18000012064,2,'deal 2
dealer 3
deck Qc Kc Qh Qd Qs 6h Js Jd Jc As 6c Ac Ah Ts Jh Tc Th Ks Ad Kd Kh 6s Td 6d
1 give
3 return 6d
0 play Ah
1 play 6h
0 wink more',NULL);
INSERT INTO "deals" VALUES(18000012081,1,'deal 1
dealer 1
deck 6h Kc 7s 9d Jd Qs Kd 7h 6d As 8s Ks Ah 8c 8d Jc Ad Kh Qc 6c 9h Td Tc 8h Js Ts 9c 7c Qd 7d 6s Jh Qh 9s Th Ac
0 play 7s
1 play 7h
0 play As
1 play Qs
0 play Kd Jd
1 play 9d 8s
0 play 6h
1 play Ad
1 play 8d
0 play Ks
1 play Ah Kh
0 play Qc 9h
1 play 8h
0 play Tc
1 play Kc 6c
0 play 9c Js
1 play Ts
0 play Jc
1 play 7c
0 play Qh
1 play Td 7d
0 play 8c 6s
1 play Jh
0 play 6d
0 play Qd
1 play Ac
0 play Th
1 play 9s','{"dealer": 1, "opener": 0, "ending": "penalties", "side": null, "points": [46, 74], "tricks": [6, 8], "written": [2, 0], "wiped": [0, 0], "doubled": false, "record": [2, 0], "last_trick": {"plays": [[0, "Th"], [1, "9s", 1, null]], "suit": "h", "winner": 0, "points": 10}, "by": null, "evidence": null, "discards": [[1, "7h", 1, null], [1, "Qs", 1, null], [1, "9d 8s", 2, null], [0, "Ks", 1, null], [0, "Qc 9h", 2, null], [0, "Tc", 1, null], [0, "9c Js", 2, null], [0, "Jc", 1, null], [0, "Qh", 1, null], [0, "8c 6s", 2, null], [1, "Ac", 1, null], [1, "9s", 1, null]], "sets": [], "set_won_by": null}');
INSERT INTO "deals" VALUES(18000012082,1,'deal 1
dealer 1
deck Qc Ac 9c 7h 7d Th 8s 6h Ad Ts 7c 9h Td Jh Kc 8c Ah 9d Qd Jc 9s Tc Kd 8d 6c 6s Js 7s Ks Qs Jd 8h Qh 6d Kh As
0 play Qc 9c
1 play 7h 6h',NULL);
INSERT INTO "deals" VALUES(18000012083,1,'deal 1
dealer 3
deck Ah Th As 6h Kh Qh Ts Td 6s Ks Ad Kd Qs Jc Qd 6c Jd Ac Js Qc Kc 6d Tc Jh',NULL);
INSERT INTO "deals" VALUES(18000012085,1,'deal 1
dealer 1
deck 6h Kc 7s 9d Jd Qs Kd 7h 6d As 8s Ks Ah 8c 8d Jc Ad Kh Qc 6c 9h Td Tc 8h Js Ts 9c 7c Qd 7d 6s Jh Qh 9s Th Ac
0 claim','{"number":1,"dealer":1,"opener":0,"ending":"false-claim","side":0,"points":[0,0],"tricks":[0,0],"written":[0,0],"wiped":[0,0],"doubled":false,"record":[0,0],"last_trick":null,"by":0,"sets":[0,1]}');
INSERT INTO "deals" VALUES(18000012085,2,'deal 2
dealer 1
deck 8d 7s Qc Ac 9c 9h 6h Qs Jh Kd 7h Qh Kh 9d Th 8s Ts 7c 8h Kc 8c 9s As 6d Td 7d 6c Ah Tc Ad 6s Jc Ks Qd Js Jd',NULL);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
INSERT INTO "languages" VALUES(5000000021,'en');
CREATE TABLE live_tables (
    id         INTEGER PRIMARY KEY,
    chat_id    INTEGER NOT NULL,
    thread_id  INTEGER,
    title      TEXT NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    state      TEXT NOT NULL,  -- JSON
    idle_since REAL NOT NULL
, post_id INTEGER, venue TEXT NOT NULL DEFAULT 'group');
INSERT INTO "live_tables" VALUES(18000010000,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "fast", "level": "master"}','{"opened_by": 5000000014, "seats": [{"player": 5000000014, "joined": 1, "private": false, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "mix": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000016, "joined": 3, "private": false, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "mix": false}, {"player": 5000000017, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": true, "rematch": false, "mix": false}], "nudged": false, "former_seats": [[5000000017, 3]], "paused": "quiet", "stop_asked_by": null, "closed": null}',1800001000.0,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012064,-1002000000006,2,'Дача','kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000003, "joined": 2, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000005, "joined": 4, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001206.47,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012080,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "on", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": 5000000008, "closed": null}',1800001208.15,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012082,-1002000000022,NULL,'Бура','burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','{"opened_by": 5000000020, "seats": [{"player": 5000000020, "joined": 1, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": -1, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "resigned": null, "set_aside": {}}',1800001001.75,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012083,-1002000000028,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000024, "seats": [{"player": 5000000024, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000025, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000026, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000027, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "proposal": {"agreed": [5000000024], "lapses_at": 1800001120.1, "to_resign": true}, "closed": null, "walked_out": [], "resigned": null, "set_aside": {}}',1800001000.08,2,'group');
INSERT INTO "live_tables" VALUES(18000012084,-1002000000034,NULL,'Дача','bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000030, "seats": [{"player": 5000000030, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000031, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000032, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000033, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null], "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "resigned": null, "set_aside": {"kozel24": {"spas": "31", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}}}',1800001000.17,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012085,5000000035,NULL,'','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": 5000000035, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "seats": [{"player": 5000000035, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": -1, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}]}',1800001000.01,NULL,'practice');
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010000,0,0,5000000014,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,1,1,5000000015,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,2,0,5000000016,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010000,3,1,5000000017,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012001,0,0,5000000002,1,1,0);
INSERT INTO "match_players" VALUES(18000012001,1,1,5000000003,0,2,0);
INSERT INTO "match_players" VALUES(18000012001,2,0,5000000004,1,1,0);
INSERT INTO "match_players" VALUES(18000012001,3,1,5000000005,0,2,0);
INSERT INTO "match_players" VALUES(18000012064,0,0,5000000002,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012064,1,1,5000000003,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012064,2,0,5000000004,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012064,3,1,5000000005,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012081,0,0,5000000020,0,2,-100);
INSERT INTO "match_players" VALUES(18000012081,1,1,5000000021,1,1,100);
INSERT INTO "match_players" VALUES(18000012082,0,0,5000000020,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012082,1,1,-1,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012083,0,0,5000000024,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012083,1,1,5000000025,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012083,2,0,5000000026,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012083,3,1,5000000027,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012085,0,0,5000000035,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000012085,1,1,-1,NULL,NULL,0);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
, counted INTEGER NOT NULL DEFAULT 0, venue TEXT NOT NULL DEFAULT 'group');
INSERT INTO "matches" VALUES(18000010000,-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}',1800001000.11,NULL,NULL,NULL,0,'group');
INSERT INTO "matches" VALUES(18000012001,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001200.21,1800001206.41,'finished','["goats", "blind"]',1,'group');
INSERT INTO "matches" VALUES(18000012064,-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001206.48,NULL,NULL,NULL,0,'group');
INSERT INTO "matches" VALUES(18000012081,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.08,1800001001.72,'finished','["goats"]',1,'group');
INSERT INTO "matches" VALUES(18000012082,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.76,NULL,NULL,NULL,0,'group');
INSERT INTO "matches" VALUES(18000012083,-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800001000.09,NULL,NULL,NULL,0,'group');
INSERT INTO "matches" VALUES(18000012085,5000000035,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}',1800001000.02,NULL,NULL,NULL,0,'practice');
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
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000002,5000000003,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000002,5000000004,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000002,5000000005,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000003,5000000002,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000003,5000000004,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000003,5000000005,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000004,5000000002,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000004,5000000003,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000004,5000000005,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000005,5000000002,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000005,5000000003,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000006,'kozel24',5000000005,5000000004,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000022,'burkozel',5000000020,5000000021,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000022,'burkozel',5000000021,5000000020,0,0,1,0);
CREATE TABLE parked_updates (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL UNIQUE,
    body    TEXT NOT NULL  -- JSON, as Telegram sent it
);
CREATE TABLE players (
    id      INTEGER PRIMARY KEY,  -- Telegram's user id
    name    TEXT NOT NULL,
    surname TEXT NOT NULL
, app_language TEXT, last_group INTEGER);
INSERT INTO "players" VALUES(5000000002,'Аня','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000003,'Борис','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000004,'Вера','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000005,'Гена','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000008,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000009,'Борис','',NULL,NULL);
INSERT INTO "players" VALUES(5000000010,'Вера','',NULL,NULL);
INSERT INTO "players" VALUES(5000000011,'Гена','',NULL,NULL);
INSERT INTO "players" VALUES(5000000014,'Аня','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000015,'Борис','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000016,'Вера','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000017,'Гена','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000020,'Аня','',NULL,-1002000000022);
INSERT INTO "players" VALUES(5000000021,'Борис','',NULL,-1002000000022);
INSERT INTO "players" VALUES(5000000024,'Аня','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000025,'Борис','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000026,'Вера','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000027,'Гена','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000030,'Аня','',NULL,-1002000000034);
INSERT INTO "players" VALUES(5000000031,'Борис','',NULL,-1002000000034);
INSERT INTO "players" VALUES(5000000032,'Вера','',NULL,-1002000000034);
INSERT INTO "players" VALUES(5000000033,'Гена','',NULL,-1002000000034);
INSERT INTO "players" VALUES(5000000035,'Аня','',NULL,NULL);
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(-1002000000006,'kozel24',5000000002,1,1800001206.41,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000006,'kozel24',5000000003,1,1800001206.41,2.30357053781969369756e+01);
INSERT INTO "ratings" VALUES(-1002000000006,'kozel24',5000000004,1,1800001206.41,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000006,'kozel24',5000000005,1,1800001206.41,2.30357053781969369756e+01);
INSERT INTO "ratings" VALUES(-1002000000022,'burkozel',5000000020,1,1800001001.72,2.23646105068595026912e+01);
INSERT INTO "ratings" VALUES(-1002000000022,'burkozel',5000000021,1,1800001001.72,2.76353894931404973087e+01);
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
    digest      TEXT, post_id INTEGER,
    PRIMARY KEY (table_id, kind, number, user_id)
) WITHOUT ROWID;
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000015,5000000015,NULL,NULL,3,'28e4ff40be8e85f7ae3c03d3',NULL);
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000018,NULL,NULL,5,'a3e5ec5659bf6d03f5e17206',NULL);
INSERT INTO "screens" VALUES(18000012064,'hand',2,5000000004,5000000004,NULL,NULL,5,'61c5b1b54ef774f4d0dd8922',NULL);
INSERT INTO "screens" VALUES(18000012064,'table',2,0,-1002000000006,2,NULL,11,'a80785a9ba607d12d0d1f5ec',NULL);
INSERT INTO "screens" VALUES(18000012064,'whisper',0,5000000005,-1002000000006,2,5000000005,1,'56c58e93b08c90f1f7ac51a5',NULL);
INSERT INTO "screens" VALUES(18000012080,'lobby',0,0,-1002000000012,NULL,NULL,202,'b0db8207a8310689bd6fd82e',NULL);
INSERT INTO "screens" VALUES(18000012080,'stop',0,0,-1002000000012,NULL,NULL,6,'0ea4a0575ec7140d54f65d97',NULL);
INSERT INTO "screens" VALUES(18000012082,'table',1,0,-1002000000022,NULL,NULL,202,'8300ac428befa455196dc702',NULL);
INSERT INTO "screens" VALUES(18000012083,'hand',1,5000000024,5000000024,NULL,NULL,3,'7da66156b293c36f90ebb71f',NULL);
INSERT INTO "screens" VALUES(18000012083,'hand',1,5000000025,5000000025,NULL,NULL,3,'68eab30778340eb621f0359c',NULL);
INSERT INTO "screens" VALUES(18000012083,'hand',1,5000000026,5000000026,NULL,NULL,3,'62ffeb83a368d722dea40246',NULL);
INSERT INTO "screens" VALUES(18000012083,'hand',1,5000000027,5000000027,NULL,NULL,3,'f2e674935ee9ce4f7ec92b61',NULL);
INSERT INTO "screens" VALUES(18000012083,'stop',0,0,-1002000000028,NULL,NULL,7,'a2e89dde9ffd0645cadac1ff',2);
INSERT INTO "screens" VALUES(18000012083,'table',1,0,-1002000000028,NULL,NULL,5,'d2c2a57d36dfc26fe14447ef',2);
INSERT INTO "screens" VALUES(18000012084,'lobby',0,0,-1002000000034,NULL,NULL,5,'5463fbaa66b44211b0797e5a',NULL);
INSERT INTO "screens" VALUES(18000012085,'hand',2,5000000035,5000000035,NULL,NULL,4,'c9e9c9c5bc3f34ba3cfd2991',NULL);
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
    chips         INTEGER NOT NULL,
    queens_caught INTEGER NOT NULL,
    queens_lost   INTEGER NOT NULL,
    unrated       INTEGER NOT NULL,  -- the one count that is not of rated matches
    played_at     REAL NOT NULL, titles TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (chat_id, period, game, player_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,-100,0,0,0,1800001001.72,'{"goats":1}');
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,100,0,0,0,1800001001.72,'{}');
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,-100,0,0,0,1800001001.72,'{"goats":1}');
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,100,0,0,0,1800001001.72,'{}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}');
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}');
CREATE TABLE summonses (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
INSERT INTO "summonses" VALUES(-1002000000022,5000000019);
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND NOT counted;
CREATE INDEX matches_by_game ON matches (chat_id, game);
CREATE INDEX stand_ins_by_player ON stand_ins (player_id);
CREATE INDEX standings_by_player ON standings (player_id, period);
COMMIT;
PRAGMA user_version = 4;
