BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000092,'bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000084,'kozel36','{"teams": "off", "signals": "partner", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000072,'burkozel','{"limit": "12", "four_ends": "on", "closed": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000064,'jacks','{"dealing": "stock", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000052,'big','{"small_cards": "off", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000036,'turnup','{"teams": "on", "weak_hand": "12", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000024,'kozel32','{"signals": "partner", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000012,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
CREATE TABLE deals (
    match_id INTEGER NOT NULL REFERENCES matches,
    number   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    result   TEXT,  -- JSON, as it was scored
    PRIMARY KEY (match_id, number)
);
INSERT INTO "deals" VALUES(18000010001,1,'deal 1
dealer 3
deck Ah Th Tc Ks Jh Qh 6d Qs Ad 6c Td Qc Kd Kc Jc Js Qd Jd 6s As Ts 6h Ac Kh
0 play Ad
1 play Kc
2 play Td
3 play Js
3 play Ks
0 play Ts
1 play Th',NULL);
INSERT INTO "deals" VALUES(18000010003,1,'deal 1
dealer 2
deck 8d Th Qc Qs 9s Ks Qh Jh 8c 7d 7s 8s Ah As Tc Ac Kc Jd Qd 7h Ad Kd Td 7c 9c 8h Kh 9h Ts 9d Jc Js
2 play 8s
3 play 9s
0 play Ks
1 play 7s
0 play As
1 play Tc
2 play Jh',NULL);
INSERT INTO "deals" VALUES(18000010005,1,'deal 1
dealer 1
deck Jd Kc 8d Ks Ah 7s Qc Ts Th Ad Td 7h 7d Jh 8c 8h 8s Tc Qd Js Kh 9c 9s 9h Jc Kd Qs Qh Ac 9d 7c As
2 play 7d
3 play 9d
0 play 8d
1 play Ks
1 play 8h
2 play Kh
3 play Jh',NULL);
INSERT INTO "deals" VALUES(18000010008,1,'deal 1
dealer 0
deck 9c 7d 6c 5c Qc 3d 4h Kh 5h 9s Jd Js Ks Qh Qd Th 7h 5s 6s 4s Td 3c 4d 4c 7s Jc Ad 8s Ah 8c 7c Ac 5d Kc 9d 6h 8d Jh 3h 9h Ts Kd Qs 6d 8h 3s As Tc
1 play 8d
2 play 7d
3 play Ad
4 play 5c
5 play 4d
0 play Kd
4 play 3c',NULL);
INSERT INTO "deals" VALUES(18000010010,1,'deal 1
dealer 0
deck Js Qh Kd Kh Qc 7d Kc Qs Qd Tc 8d Ac 8c 9c 7h 7s 9h Ad 9d Jh Ks 9s As Ah 8h Ts Td 8s 7c Jc Th Jd
1 play Qd
2 play 9c
3 play Kc
0 play 7s
1 play Ad
2 play 7d
3 play 7h',NULL);
INSERT INTO "deals" VALUES(18000010012,1,'deal 1
dealer 1
deck Ks Qc 9d Kd Kc Th 7d Jh Qs 8c 6c 6d 9h 8s Ah 9c 6h Tc Kh 6s Ts 7h Jc Qh As 7c Jd Ac Td 7s 8d Js 8h Qd Ad 9s
0 play Ks
1 play Qc
0 play 9d 7d
1 play Jh Kd
0 play Kc 8c
1 play 6c Th
1 lay Ah Kh 9h 6h',NULL);
INSERT INTO "deals" VALUES(18000010015,1,'deal 1
dealer 2
deck As Ac Kd 9c Qh 9h Tc 6s 6c Jc 7c 8h 8s Ks Th 6d Jh Ah 6h Kh Qs Jd 8c Ts 8d 7d 7s Qc 9d 9s Js 7h Ad Td Kc Qd
2 play 6s
3 play 6c
0 play Ks
1 play Th
0 play Ac Jc
1 play 7c Ah
2 play 9c 6d',NULL);
INSERT INTO "deals" VALUES(18000010018,1,'deal 1
dealer 1
deck 6h Kc Ts Td Jc 6c Jh 9c 9s 7s 8s 6s Th Ac Tc 7h 8d As Ad Qh Js Qc Qd 9h 6d 7d Kd 8c Kh Qs Ah Ks 9d 7c 8h Jd
0 play Jh 6h
1 play Kc 9c
0 play Ts 7s 6s
1 play 8s 6c Td
0 play Ac Jc
1 play Ad 8d
0 play Qc',NULL);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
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
INSERT INTO "live_tables" VALUES(18000010000,-1002000000006,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000003, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.05);
INSERT INTO "live_tables" VALUES(18000010001,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.14);
INSERT INTO "live_tables" VALUES(18000010002,-1002000000018,NULL,'Дача','kozel32','{"signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000014, "seats": [{"player": 5000000014, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000016, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.27);
INSERT INTO "live_tables" VALUES(18000010003,-1002000000024,NULL,'Дача','kozel32','{"signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000020, "seats": [{"player": 5000000020, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000021, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000022, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000023, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.36);
INSERT INTO "live_tables" VALUES(18000010004,-1002000000030,NULL,'Дача','turnup','{"teams": "on", "weak_hand": "12", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000026, "seats": [{"player": 5000000026, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000027, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000028, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.49);
INSERT INTO "live_tables" VALUES(18000010005,-1002000000036,NULL,'Дача','turnup','{"teams": "on", "weak_hand": "12", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000032, "seats": [{"player": 5000000032, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000033, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000034, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000035, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.58);
INSERT INTO "live_tables" VALUES(18000010006,-1002000000044,NULL,'Дача','big','{"small_cards": "off", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000038, "seats": [{"player": 5000000038, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000039, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000040, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000041, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000042, "joined": 5, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.73);
INSERT INTO "live_tables" VALUES(18000010008,-1002000000052,NULL,'Дача','big','{"small_cards": "off", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000046, "seats": [{"player": 5000000046, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000047, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000048, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000049, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000050, "joined": 5, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000051, "joined": 6, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.86);
INSERT INTO "live_tables" VALUES(18000010009,-1002000000058,NULL,'Дача','jacks','{"dealing": "stock", "tempo": "normal", "level": "master"}','{"opened_by": 5000000054, "seats": [{"player": 5000000054, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000055, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000056, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001000.99);
INSERT INTO "live_tables" VALUES(18000010010,-1002000000064,NULL,'Дача','jacks','{"dealing": "stock", "tempo": "normal", "level": "master"}','{"opened_by": 5000000060, "seats": [{"player": 5000000060, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000061, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000062, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000063, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.08);
INSERT INTO "live_tables" VALUES(18000010011,-1002000000068,NULL,'Дача','burkozel','{"limit": "12", "four_ends": "on", "closed": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000066, "seats": [{"player": 5000000066, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.19);
INSERT INTO "live_tables" VALUES(18000010012,-1002000000072,NULL,'Дача','burkozel','{"limit": "12", "four_ends": "on", "closed": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000070, "seats": [{"player": 5000000070, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000071, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.24);
INSERT INTO "live_tables" VALUES(18000010014,-1002000000078,NULL,'Дача','kozel36','{"teams": "off", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000074, "seats": [{"player": 5000000074, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000075, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000076, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.47);
INSERT INTO "live_tables" VALUES(18000010015,-1002000000084,NULL,'Дача','kozel36','{"teams": "off", "signals": "partner", "tempo": "normal", "level": "master"}','{"opened_by": 5000000080, "seats": [{"player": 5000000080, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000081, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000082, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000083, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.56);
INSERT INTO "live_tables" VALUES(18000010017,-1002000000088,NULL,'Дача','bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000086, "seats": [{"player": 5000000086, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null, null, null, null, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.77);
INSERT INTO "live_tables" VALUES(18000010018,-1002000000092,NULL,'Дача','bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000090, "seats": [{"player": 5000000090, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000091, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.82);
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010001,0,0,5000000008,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010001,1,1,5000000009,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010001,2,0,5000000010,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010001,3,1,5000000011,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010003,0,0,5000000020,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010003,1,1,5000000021,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010003,2,0,5000000022,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010003,3,1,5000000023,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010005,0,0,5000000032,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010005,1,1,5000000033,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010005,2,0,5000000034,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010005,3,1,5000000035,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,0,0,5000000046,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,1,1,5000000047,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,2,2,5000000048,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,3,0,5000000049,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,4,1,5000000050,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010008,5,2,5000000051,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010010,0,0,5000000060,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010010,1,1,5000000061,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010010,2,2,5000000062,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010010,3,3,5000000063,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010012,0,0,5000000070,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010012,1,1,5000000071,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010015,0,0,5000000080,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010015,1,1,5000000081,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010015,2,2,5000000082,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010015,3,3,5000000083,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010018,0,0,5000000090,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010018,1,1,5000000091,NULL,NULL,0);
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
INSERT INTO "matches" VALUES(18000010001,-1002000000012,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800001000.15,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010003,-1002000000024,'kozel32','{"signals": "partner", "tempo": "normal", "level": "master"}',1800001000.37,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010005,-1002000000036,'turnup','{"teams": "on", "weak_hand": "12", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}',1800001000.59,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010008,-1002000000052,'big','{"small_cards": "off", "trick": "best-card", "trump_leads": "allowed", "sweep_wipes": "off", "target": "14", "sets": "1", "signals": "partner", "tempo": "normal", "level": "master"}',1800001000.87,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010010,-1002000000064,'jacks','{"dealing": "stock", "tempo": "normal", "level": "master"}',1800001001.09,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010012,-1002000000072,'burkozel','{"limit": "12", "four_ends": "on", "closed": "off", "tempo": "normal", "level": "master"}',1800001001.25,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010015,-1002000000084,'kozel36','{"teams": "off", "signals": "partner", "tempo": "normal", "level": "master"}',1800001001.57,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000010018,-1002000000092,'bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}',1800001001.83,NULL,NULL,NULL,0);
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
INSERT INTO "players" VALUES(5000000020,'Аня','');
INSERT INTO "players" VALUES(5000000021,'Борис','');
INSERT INTO "players" VALUES(5000000022,'Вера','');
INSERT INTO "players" VALUES(5000000023,'Гена','');
INSERT INTO "players" VALUES(5000000026,'Аня','');
INSERT INTO "players" VALUES(5000000027,'Борис','');
INSERT INTO "players" VALUES(5000000028,'Вера','');
INSERT INTO "players" VALUES(5000000029,'Гена','');
INSERT INTO "players" VALUES(5000000032,'Аня','');
INSERT INTO "players" VALUES(5000000033,'Борис','');
INSERT INTO "players" VALUES(5000000034,'Вера','');
INSERT INTO "players" VALUES(5000000035,'Гена','');
INSERT INTO "players" VALUES(5000000038,'Аня','');
INSERT INTO "players" VALUES(5000000039,'Борис','');
INSERT INTO "players" VALUES(5000000040,'Вера','');
INSERT INTO "players" VALUES(5000000041,'Гена','');
INSERT INTO "players" VALUES(5000000042,'Даша','');
INSERT INTO "players" VALUES(5000000043,'Егор','');
INSERT INTO "players" VALUES(5000000046,'Аня','');
INSERT INTO "players" VALUES(5000000047,'Борис','');
INSERT INTO "players" VALUES(5000000048,'Вера','');
INSERT INTO "players" VALUES(5000000049,'Гена','');
INSERT INTO "players" VALUES(5000000050,'Даша','');
INSERT INTO "players" VALUES(5000000051,'Егор','');
INSERT INTO "players" VALUES(5000000054,'Аня','');
INSERT INTO "players" VALUES(5000000055,'Борис','');
INSERT INTO "players" VALUES(5000000056,'Вера','');
INSERT INTO "players" VALUES(5000000057,'Гена','');
INSERT INTO "players" VALUES(5000000060,'Аня','');
INSERT INTO "players" VALUES(5000000061,'Борис','');
INSERT INTO "players" VALUES(5000000062,'Вера','');
INSERT INTO "players" VALUES(5000000063,'Гена','');
INSERT INTO "players" VALUES(5000000066,'Аня','');
INSERT INTO "players" VALUES(5000000067,'Борис','');
INSERT INTO "players" VALUES(5000000070,'Аня','');
INSERT INTO "players" VALUES(5000000071,'Борис','');
INSERT INTO "players" VALUES(5000000074,'Аня','');
INSERT INTO "players" VALUES(5000000075,'Борис','');
INSERT INTO "players" VALUES(5000000076,'Вера','');
INSERT INTO "players" VALUES(5000000077,'Гена','');
INSERT INTO "players" VALUES(5000000080,'Аня','');
INSERT INTO "players" VALUES(5000000081,'Борис','');
INSERT INTO "players" VALUES(5000000082,'Вера','');
INSERT INTO "players" VALUES(5000000083,'Гена','');
INSERT INTO "players" VALUES(5000000086,'Аня','');
INSERT INTO "players" VALUES(5000000087,'Борис','');
INSERT INTO "players" VALUES(5000000090,'Аня','');
INSERT INTO "players" VALUES(5000000091,'Борис','');
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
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
INSERT INTO "screens" VALUES(18000010000,'lobby',0,0,-1002000000006,NULL,NULL,4,'26db581ca0c8c9698925ab60');
INSERT INTO "screens" VALUES(18000010001,'hand',1,5000000008,5000000008,NULL,NULL,3,'d353a0f6ab92c347cf4c6c36');
INSERT INTO "screens" VALUES(18000010001,'hand',1,5000000009,5000000009,NULL,NULL,3,'81f2e7d7aa4554cd321e96da');
INSERT INTO "screens" VALUES(18000010001,'hand',1,5000000010,5000000010,NULL,NULL,3,'9a078d4c8f9586b2db826364');
INSERT INTO "screens" VALUES(18000010001,'hand',1,5000000011,5000000011,NULL,NULL,3,'1d8a77877399bfd8a3b53e7b');
INSERT INTO "screens" VALUES(18000010001,'table',1,0,-1002000000012,NULL,NULL,5,'f3ef2469320ab1d27c33ba96');
INSERT INTO "screens" VALUES(18000010002,'lobby',0,0,-1002000000018,NULL,NULL,4,'406e1575afa8f0e3c598a925');
INSERT INTO "screens" VALUES(18000010003,'hand',1,5000000020,5000000020,NULL,NULL,3,'e11dd51fd8a92a7ca21a18b9');
INSERT INTO "screens" VALUES(18000010003,'hand',1,5000000021,5000000021,NULL,NULL,3,'3ffc600aff68677f5c9c62ed');
INSERT INTO "screens" VALUES(18000010003,'hand',1,5000000022,5000000022,NULL,NULL,3,'110c9c351857eb17a9ed7a10');
INSERT INTO "screens" VALUES(18000010003,'hand',1,5000000023,5000000023,NULL,NULL,3,'e1a896e964f95a6da28cdd43');
INSERT INTO "screens" VALUES(18000010003,'table',1,0,-1002000000024,NULL,NULL,5,'f3709e979ff23c0434184536');
INSERT INTO "screens" VALUES(18000010004,'lobby',0,0,-1002000000030,NULL,NULL,4,'256ae00cf3e1037d5d3828a8');
INSERT INTO "screens" VALUES(18000010005,'hand',1,5000000032,5000000032,NULL,NULL,3,'ab6e52e2d2886708c214d4fd');
INSERT INTO "screens" VALUES(18000010005,'hand',1,5000000033,5000000033,NULL,NULL,3,'5af1c77c42da8ca397bb4ab4');
INSERT INTO "screens" VALUES(18000010005,'hand',1,5000000034,5000000034,NULL,NULL,3,'92efcc110388588ee5b56af2');
INSERT INTO "screens" VALUES(18000010005,'hand',1,5000000035,5000000035,NULL,NULL,3,'cf02b85065f9c37ed6c4ac7c');
INSERT INTO "screens" VALUES(18000010005,'table',1,0,-1002000000036,NULL,NULL,5,'fd37bb5fc272b148b8539610');
INSERT INTO "screens" VALUES(18000010006,'lobby',0,0,-1002000000044,NULL,NULL,4,'7e3447aed826e35415a706fe');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000046,5000000046,NULL,NULL,3,'2d65365358a39b98ed5585e1');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000047,5000000047,NULL,NULL,3,'6ac072f60a05cb428240c40c');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000048,5000000048,NULL,NULL,3,'085f270062791280f8979c27');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000049,5000000049,NULL,NULL,3,'b9469d87405ccbad72af17f8');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000050,5000000050,NULL,NULL,3,'d110600d0257688a852f7b10');
INSERT INTO "screens" VALUES(18000010008,'hand',1,5000000051,5000000051,NULL,NULL,3,'02b0eec90e691d883f40b477');
INSERT INTO "screens" VALUES(18000010008,'table',1,0,-1002000000052,NULL,NULL,5,'feb3d272c09cc6efaa9a9f06');
INSERT INTO "screens" VALUES(18000010009,'lobby',0,0,-1002000000058,NULL,NULL,4,'f68dd73d335676da1ea79bb5');
INSERT INTO "screens" VALUES(18000010010,'hand',1,5000000060,5000000060,NULL,NULL,3,'ca567da164756965b6572c80');
INSERT INTO "screens" VALUES(18000010010,'hand',1,5000000061,5000000061,NULL,NULL,3,'d62463f118d0b3f17587d901');
INSERT INTO "screens" VALUES(18000010010,'hand',1,5000000062,5000000062,NULL,NULL,3,'34dedb96a683a128dc6f0ab1');
INSERT INTO "screens" VALUES(18000010010,'hand',1,5000000063,5000000063,NULL,NULL,3,'451d63cf78f139aae7467316');
INSERT INTO "screens" VALUES(18000010010,'table',1,0,-1002000000064,NULL,NULL,5,'e5108e3f48cfd310cbd5459a');
INSERT INTO "screens" VALUES(18000010011,'lobby',0,0,-1002000000068,NULL,NULL,4,'d6b7fa9b6bda48c3f4c79ef6');
INSERT INTO "screens" VALUES(18000010012,'hand',1,5000000070,5000000070,NULL,NULL,3,'2415a2dc068edcdfed44a551');
INSERT INTO "screens" VALUES(18000010012,'hand',1,5000000071,5000000071,NULL,NULL,3,'81bee3174dab5df62549cec5');
INSERT INTO "screens" VALUES(18000010012,'table',1,0,-1002000000072,NULL,NULL,5,'fc625e986dd8ce48892c2394');
INSERT INTO "screens" VALUES(18000010014,'lobby',0,0,-1002000000078,NULL,NULL,4,'13919976e5465a641bfa6390');
INSERT INTO "screens" VALUES(18000010015,'hand',1,5000000080,5000000080,NULL,NULL,3,'5ed5af3eaf2220f588267d9b');
INSERT INTO "screens" VALUES(18000010015,'hand',1,5000000081,5000000081,NULL,NULL,3,'466619baa34c9cf2c7514acc');
INSERT INTO "screens" VALUES(18000010015,'hand',1,5000000082,5000000082,NULL,NULL,3,'fd2d710c37bcb5f6bbc802c0');
INSERT INTO "screens" VALUES(18000010015,'hand',1,5000000083,5000000083,NULL,NULL,3,'1f7577e8542ae03e67ad9692');
INSERT INTO "screens" VALUES(18000010015,'table',1,0,-1002000000084,NULL,NULL,5,'d2a8eee51b706b59e5891e54');
INSERT INTO "screens" VALUES(18000010017,'lobby',0,0,-1002000000088,NULL,NULL,4,'9b95b850c6ad79e89b21ad3d');
INSERT INTO "screens" VALUES(18000010018,'hand',1,5000000090,5000000090,NULL,NULL,3,'bc6db2620b6666303b6b0781');
INSERT INTO "screens" VALUES(18000010018,'hand',1,5000000091,5000000091,NULL,NULL,3,'17f1025c73a19025127a0e6a');
INSERT INTO "screens" VALUES(18000010018,'table',1,0,-1002000000092,NULL,NULL,5,'12147f02d553965f57153c42');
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
PRAGMA user_version = 2;
