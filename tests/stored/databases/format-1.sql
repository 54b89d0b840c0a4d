-- Written by the bot at format 1. Never edit: every later release must open it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
);
INSERT INTO "chats" VALUES(-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}');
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
INSERT INTO "live_tables" VALUES(18000010000,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}','{"opened_by": 5000000014, "seats": [{"player": 5000000014, "joined": 1, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000016, "joined": 3, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false}, {"player": 5000000017, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": true, "rematch": false}], "nudged": false, "former_seats": [[5000000017, 3]], "paused": "quiet", "stop_asked_by": null, "closed": null}',1800001091.61);
INSERT INTO "live_tables" VALUES(18000012064,-1002000000006,2,'Дача','kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000003, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000005, "joined": 4, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001206.47);
INSERT INTO "live_tables" VALUES(18000012080,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "on", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": 5000000008, "closed": null}',1800001208.15);
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010000,0,0,5000000014,NULL);
INSERT INTO "match_players" VALUES(18000010000,1,1,5000000015,NULL);
INSERT INTO "match_players" VALUES(18000010000,2,0,5000000016,NULL);
INSERT INTO "match_players" VALUES(18000010000,3,1,5000000017,NULL);
INSERT INTO "match_players" VALUES(18000012001,0,0,5000000002,1);
INSERT INTO "match_players" VALUES(18000012001,1,1,5000000003,0);
INSERT INTO "match_players" VALUES(18000012001,2,0,5000000004,1);
INSERT INTO "match_players" VALUES(18000012001,3,1,5000000005,0);
INSERT INTO "match_players" VALUES(18000012064,0,0,5000000002,NULL);
INSERT INTO "match_players" VALUES(18000012064,1,1,5000000003,NULL);
INSERT INTO "match_players" VALUES(18000012064,2,0,5000000004,NULL);
INSERT INTO "match_players" VALUES(18000012064,3,1,5000000005,NULL);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
);
INSERT INTO "matches" VALUES(18000010000,-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}',1800001000.11,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012001,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001200.21,1800001206.41,'finished','["goats", "blind"]');
INSERT INTO "matches" VALUES(18000012064,-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001206.48,NULL,NULL,NULL);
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
INSERT INTO "players" VALUES(5000000014,'Аня','');
INSERT INTO "players" VALUES(5000000015,'Борис','');
INSERT INTO "players" VALUES(5000000016,'Вера','');
INSERT INTO "players" VALUES(5000000017,'Гена','');
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
INSERT INTO "receipts" VALUES(1,'100000:1798205232');
INSERT INTO "receipts" VALUES(2,'100001:1798205232');
INSERT INTO "receipts" VALUES(3,'100002:1798205232');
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
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000014,5000000014,NULL,NULL,3,'60146ebbdec747351515a6f1');
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000015,5000000015,NULL,NULL,3,'28e4ff40be8e85f7ae3c03d3');
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000016,5000000016,NULL,NULL,3,'b06f7da6649d946f8d21ad05');
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000018,NULL,NULL,5,'a3e5ec5659bf6d03f5e17206');
INSERT INTO "screens" VALUES(18000012064,'hand',2,5000000002,5000000002,NULL,NULL,5,'548bb9875cf9e8440fa72d85');
INSERT INTO "screens" VALUES(18000012064,'hand',2,5000000003,5000000003,NULL,NULL,5,'3d600516a3f0dbdf990c29d5');
INSERT INTO "screens" VALUES(18000012064,'hand',2,5000000004,5000000004,NULL,NULL,5,'61c5b1b54ef774f4d0dd8922');
INSERT INTO "screens" VALUES(18000012064,'table',2,0,-1002000000006,2,NULL,11,'a80785a9ba607d12d0d1f5ec');
INSERT INTO "screens" VALUES(18000012064,'whisper',0,5000000005,-1002000000006,2,5000000005,1,'56c58e93b08c90f1f7ac51a5');
INSERT INTO "screens" VALUES(18000012080,'lobby',0,0,-1002000000012,NULL,NULL,4,'04404c50b4392eb45c8173f5');
INSERT INTO "screens" VALUES(18000012080,'stop',0,0,-1002000000012,NULL,NULL,6,'0ea4a0575ec7140d54f65d97');
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
COMMIT;
