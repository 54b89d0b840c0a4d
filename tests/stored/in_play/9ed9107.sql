BEGIN TRANSACTION;
CREATE TABLE addressees (
    announcement_id INTEGER NOT NULL REFERENCES announcements ON DELETE CASCADE,
    chat_id         INTEGER NOT NULL,
    thread_id       INTEGER,
    post_id         INTEGER,
    reached         INTEGER,  -- NULL until it has been tried
    PRIMARY KEY (announcement_id, chat_id)
) WITHOUT ROWID;
CREATE TABLE announcements (
    id        INTEGER PRIMARY KEY,
    author_id INTEGER NOT NULL,
    text      TEXT NOT NULL
);
CREATE TABLE bans (
    id        INTEGER PRIMARY KEY,
    banned_at REAL NOT NULL
);
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000185,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(-1002000000167,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(-1002000000118,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000102,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000080,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(72057612037937936,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','');
CREATE TABLE courses (
    player_id INTEGER PRIMARY KEY,
    taught    TEXT NOT NULL,  -- JSON
    is_off    INTEGER NOT NULL
);
CREATE TABLE cup_winners (
    player_id INTEGER NOT NULL,
    cup_id    INTEGER NOT NULL,
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    won_at    REAL NOT NULL,
    PRIMARY KEY (player_id, cup_id)
) WITHOUT ROWID;
CREATE TABLE deals (
    match_id INTEGER NOT NULL REFERENCES matches,
    number   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    result   TEXT,  -- JSON, as it was scored
    PRIMARY KEY (match_id, number)
);
INSERT INTO "deals" VALUES(18000010001,1,'deal 1
dealer 0
deck 7s 9d Jd 7h Th Qd 8s Ks Ah 8c 6d Jc As 8h Qc 8d 6c 6s Jh 9h Qh Td Tc Ts 9c 7c Kh Js 9s Kd Kc Ad 7d Qs 6h Ac
1 play Jd
0 play 9d
1 play Th
0 play Qd
1 play 8c
0 play 6d
1 play 7s
0 play Qc
1 play 8d
0 play Ks
1 play 8s
0 play As
0 play Jh
1 play Jc
0 play 9h
1 play Qh
1 play 6s
0 play 7h
0 play 7c
1 play Kh
1 play 8h
0 play 9s
1 play Js
0 play 6c
1 play Ad
0 play Td
1 play Kd
0 play 7d
1 play Qs
0 play Kc
1 play Ac
0 play 6h
0 play 9c
1 play Ts
0 play Ah
1 play Tc','{"number":1,"dealer":0,"opener":1,"ending":"won-on-points","side":1,"points":[57,63],"tricks":[6,12],"written":[0,0],"wiped":[0,0],"doubled":false,"record":[0,0],"last_trick":{"plays":[{"seat":0,"cards":[["A","h"]]},{"seat":1,"cards":[["T","c"]]}],"suit":"trumps","winner":0,"points":21}}');
INSERT INTO "deals" VALUES(18000010716,1,'deal 1
dealer 3
deck Jh Ks Tc 6h Ac Kc Ah Td Qh Th Kh 6c Qc Kd Qd 6s Jd Qs As Jc Ts 6d Ad Js
2 play Ad
3 play Td
0 play Ts',NULL);
INSERT INTO "deals" VALUES(18000020718,1,'deal 1
dealer 3
deck Jh Qh Qc Qs 6h Kd Qd Js As Ah Ad Ks Th Jc Ts Tc Jd Kc 6d Kh 6s Ac Td 6c
2 play Ad
3 play Qs
0 play 6s
1 play Kd
3 play 6c
0 play Jh',NULL);
INSERT INTO "deals" VALUES(18000020719,1,'deal 1
dealer 3
deck Tc Td Qd Ks Qh Kc Ad Jc Jh Kh Ac 6d 6s Kd As Js Jd Ts Ah 6c Qc 6h Qs Th
2 play Ad
3 play 6d
0 play Qh
1 play Kd
0 play Qc
1 play Kc
2 play Qd
3 play Js
0 play 6s
1 play Ts
2 play As
3 play Ks
2 play Ah
3 play Th
0 play Tc
1 play 6h
0 play Jh
1 play Td
2 play Ac
3 play 6c
3 play Jc
0 play Jd
1 play Kh
2 play Qs','{"number":1,"dealer":3,"opener":2,"ending":"no-spas","side":1,"points":[97,23],"tricks":[5,1],"written":[0,4],"wiped":[0,0],"doubled":false,"record":[0,4],"last_trick":{"plays":[{"seat":3,"cards":[["J","c"]]},{"seat":0,"cards":[["J","d"]]},{"seat":1,"cards":[["K","h"]]},{"seat":2,"cards":[["Q","s"]]}],"suit":"trumps","winner":2,"points":11}}');
INSERT INTO "deals" VALUES(18000020719,2,'deal 2
dealer 2
deck Qh Qd Kd 6s Kc Js Qc 6d Ad Th 6h Kh Ac Jc Tc Ah 6c As Qs Td Ks Jd Jh Ts
3 play Qh
0 play Jc',NULL);
INSERT INTO "deals" VALUES(18000020738,1,'deal 1
dealer 0
deck Kc 7d Jc Tc 7c Kh 8c Th 6h Ah Qc Qs 6d Ks 7h 9d Td Ac Kd 9c Qh Jd 8s Jh Ad Ts 8h 6c 6s 8d As 9h 7s Js 9s Qd
1 play Jc
0 play Th
1 pass
0 play Tc
1 play 7c',NULL);
INSERT INTO "deals" VALUES(18000020835,1,'deal 1
dealer 0
deck 8c 7h Qs 7s Jh Td 9h 8s 6h Ah 9c Jd Qh 6d Tc 7d Kh Ts 9d 6c Qc As 7c Ad Kc Ac Js 8h Jc Th Ks Qd 6s 8d 9s Kd',NULL);
INSERT INTO "deals" VALUES(18000020838,1,'deal 1
dealer 3
deck 6h Ks Jc Ts Qh 6s Qs Ad Qd Jh Td As Kh Ah Tc Ac Qc 6c Kc 6d Th Jd Kd Js',NULL);
CREATE TABLE evenings (
    id        INTEGER PRIMARY KEY,  -- its first match's
    chat_id   INTEGER NOT NULL,
    thread_id INTEGER,
    post_id   INTEGER,
    is_over   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "evenings" VALUES(18000010001,72057612037937936,NULL,NULL,0);
INSERT INTO "evenings" VALUES(18000020838,-1002000000185,NULL,NULL,0);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
CREATE TABLE live_cups (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
);
INSERT INTO "live_cups" VALUES(18000020833,'{"host": 5000000163, "game": "bura31", "side_size": 1, "idle_since": 1800002083.41, "deals": 3, "opened": [2, 3], "decided": {}, "withdrawn": [], "closed": null, "place": [-1002000000167, null, null], "title": "\u041a\u043b\u0443\u0431", "options": {"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}, "entrants": [], "sides": [[{"player": 5000000165, "wants": null}], [{"player": 5000000163, "wants": null}], [{"player": 5000000164, "wants": null}], [{"player": 5000000166, "wants": null}]]}');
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
INSERT INTO "live_tables" VALUES(18000010716,-1002000000080,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','{"opened_by": 5000000076, "nudged": false, "former_seats": [], "paused": "quiet", "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000076, "joined": 1, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}, {"player": 5000000077, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000078, "joined": 3, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}, {"player": 5000000079, "joined": 4, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800001191.69,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020717,-1002000000092,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000088, "nudged": false, "former_seats": [], "paused": null, "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000088, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000089, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000090, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, null], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800002071.74,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020718,-1002000000102,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000098, "nudged": false, "former_seats": [], "paused": null, "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000098, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000099, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000100, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000101, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800002071.82,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020719,-1002000000118,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}','{"opened_by": 5000000114, "nudged": false, "former_seats": [], "paused": null, "proposal": {"agreed": [5000000114], "lapses_at": 1800005673.78, "to_resign": false}, "closed": null, "number": 1, "moved_at": 1800002073.77, "seats": [{"player": 5000000114, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000115, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000116, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000117, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "tie": null, "remarks": [], "queue": [], "key": ""}',1800002072.0,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020738,72057612037937936,NULL,'','bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','{"opened_by": 5000000001, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "seats": [{"player": 5000000001, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000002, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false, "streak": 1}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": "zQcs2L5vn2KsTAnCggbn46pr"}',1800002073.8,NULL,'company');
INSERT INTO "live_tables" VALUES(18000020834,-1002000000167,NULL,'Клуб','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000167, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "tie": {"cup_id": 18000020833, "node": 2, "deals": 3, "winner": null}, "seats": [{"player": 5000000165, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000166, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false, "awaited": true}, null, null], "proposal": null, "remarks": [], "queue": [], "key": ""}',1800002083.44,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020835,-1002000000167,NULL,'Клуб','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000167, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "tie": {"cup_id": 18000020833, "node": 3, "deals": 3, "winner": null}, "seats": [{"player": 5000000163, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000164, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "remarks": [], "queue": [], "key": ""}',1800002083.42,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020837,72057612037948772,NULL,'','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000176, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "seats": [{"player": 5000000176, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000177, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, null, null], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": "m9HXvQQuPhSOoP5VGikwvbIL"}',1800002083.51,NULL,'company');
INSERT INTO "live_tables" VALUES(18000020838,-1002000000185,NULL,'Клуб','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000179, "nudged": false, "former_seats": [], "paused": null, "closed": null, "resigned": 1, "number": 1, "moved_at": 0.0, "calls_made": 1, "seats": [{"player": 5000000179, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000180, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000181, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000182, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "tie": null, "remarks": [], "queue": [{"player": 5000000183, "called": true, "confirmed": false, "private": true}, {"player": 5000000184, "called": true, "confirmed": false, "private": true}], "key": ""}',1800002083.65,NULL,'group');
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010001,0,0,5000000001,0,2,0);
INSERT INTO "match_players" VALUES(18000010001,1,1,5000000002,1,1,0);
INSERT INTO "match_players" VALUES(18000010716,0,0,5000000076,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010716,1,1,5000000077,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010716,2,0,5000000078,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000010716,3,1,5000000079,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020718,0,0,5000000098,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020718,1,1,5000000099,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020718,2,0,5000000100,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020718,3,1,5000000101,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020719,0,0,5000000114,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020719,1,1,5000000115,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020719,2,0,5000000116,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020719,3,1,5000000117,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020738,0,0,5000000001,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020738,1,1,5000000002,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020835,0,0,5000000163,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020835,1,1,5000000164,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020838,0,0,5000000179,1,1,0);
INSERT INTO "match_players" VALUES(18000020838,1,1,5000000180,0,2,0);
INSERT INTO "match_players" VALUES(18000020838,2,0,5000000181,1,1,0);
INSERT INTO "match_players" VALUES(18000020838,3,1,5000000182,0,2,0);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
, counted INTEGER NOT NULL DEFAULT 0, venue TEXT NOT NULL DEFAULT 'group', evening_id INTEGER);
INSERT INTO "matches" VALUES(18000010001,72057612037937936,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}',1800001000.08,1800001071.09,'finished','[]',1,'company',18000010001);
INSERT INTO "matches" VALUES(18000010716,-1002000000080,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}',1800001071.69,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020718,-1002000000102,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}',1800002071.83,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020719,-1002000000118,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}',1800002072.01,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020738,72057612037937936,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}',1800002073.8,NULL,NULL,NULL,0,'company',NULL);
INSERT INTO "matches" VALUES(18000020835,-1002000000167,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}',1800002083.43,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020838,-1002000000185,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}',1800002083.61,1800002083.65,'resigned','["goats"]',1,'group',18000020838);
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
INSERT INTO "meetings" VALUES(72057612037937936,'bura',5000000001,5000000002,0,0,1,1);
INSERT INTO "meetings" VALUES(72057612037937936,'bura',5000000002,5000000001,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000179,5000000180,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000179,5000000181,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000179,5000000182,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000180,5000000179,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000180,5000000181,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000180,5000000182,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000181,5000000179,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000181,5000000180,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000181,5000000182,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000182,5000000179,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000182,5000000180,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000185,'kozel24',5000000182,5000000181,0,0,1,1);
CREATE TABLE memos (
    name       TEXT PRIMARY KEY,
    kept_until REAL NOT NULL
) WITHOUT ROWID;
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
INSERT INTO "players" VALUES(5000000001,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000002,'Борис','',NULL,NULL);
INSERT INTO "players" VALUES(5000000076,'Аня','',NULL,-1002000000080);
INSERT INTO "players" VALUES(5000000077,'Борис','',NULL,-1002000000080);
INSERT INTO "players" VALUES(5000000078,'Вера','',NULL,-1002000000080);
INSERT INTO "players" VALUES(5000000079,'Гена','',NULL,-1002000000080);
INSERT INTO "players" VALUES(5000000088,'Аня','',NULL,-1002000000092);
INSERT INTO "players" VALUES(5000000089,'Борис','',NULL,-1002000000092);
INSERT INTO "players" VALUES(5000000090,'Вера','',NULL,-1002000000092);
INSERT INTO "players" VALUES(5000000091,'Гена','',NULL,-1002000000092);
INSERT INTO "players" VALUES(5000000098,'Аня','',NULL,-1002000000102);
INSERT INTO "players" VALUES(5000000099,'Борис','',NULL,-1002000000102);
INSERT INTO "players" VALUES(5000000100,'Вера','',NULL,-1002000000102);
INSERT INTO "players" VALUES(5000000101,'Гена','',NULL,-1002000000102);
INSERT INTO "players" VALUES(5000000114,'Аня','',NULL,-1002000000118);
INSERT INTO "players" VALUES(5000000115,'Борис','',NULL,-1002000000118);
INSERT INTO "players" VALUES(5000000116,'Вера','',NULL,-1002000000118);
INSERT INTO "players" VALUES(5000000117,'Гена','',NULL,-1002000000118);
INSERT INTO "players" VALUES(5000000163,'Аня','',NULL,-1002000000167);
INSERT INTO "players" VALUES(5000000164,'Борис','',NULL,-1002000000167);
INSERT INTO "players" VALUES(5000000165,'Вера','',NULL,-1002000000167);
INSERT INTO "players" VALUES(5000000166,'Гена','',NULL,-1002000000167);
INSERT INTO "players" VALUES(5000000176,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000177,'Борис','',NULL,NULL);
INSERT INTO "players" VALUES(5000000179,'Аня','',NULL,-1002000000185);
INSERT INTO "players" VALUES(5000000180,'Борис','',NULL,-1002000000185);
INSERT INTO "players" VALUES(5000000181,'Вера','',NULL,-1002000000185);
INSERT INTO "players" VALUES(5000000182,'Гена','',NULL,-1002000000185);
INSERT INTO "players" VALUES(5000000183,'Даша','',NULL,NULL);
INSERT INTO "players" VALUES(5000000184,'Егор','',NULL,NULL);
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(72057612037937936,'bura',5000000001,1,1800001071.09,2.23646105068595026912e+01);
INSERT INTO "ratings" VALUES(72057612037937936,'bura',5000000002,1,1800001071.09,2.76353894931404973087e+01);
INSERT INTO "ratings" VALUES(-1002000000185,'kozel24',5000000179,1,1800002083.65,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000185,'kozel24',5000000180,1,1800002083.65,2.30357053781969369756e+01);
INSERT INTO "ratings" VALUES(-1002000000185,'kozel24',5000000181,1,1800002083.65,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000185,'kozel24',5000000182,1,1800002083.65,2.30357053781969369756e+01);
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
INSERT INTO "receipts" VALUES(1,'100000:1799085555');
INSERT INTO "receipts" VALUES(2,'100002:1799085555');
INSERT INTO "receipts" VALUES(3,'100001:1799085555');
INSERT INTO "receipts" VALUES(4,'100003:1799085555');
INSERT INTO "receipts" VALUES(5,'100004:1799085555');
INSERT INTO "receipts" VALUES(6,'100005:1799085555');
INSERT INTO "receipts" VALUES(7,'100006:3');
INSERT INTO "receipts" VALUES(8,'100007:4');
INSERT INTO "receipts" VALUES(9,'100008:5');
INSERT INTO "receipts" VALUES(10,'100009:6');
INSERT INTO "receipts" VALUES(11,'100010:7');
INSERT INTO "receipts" VALUES(12,'100011:8');
INSERT INTO "receipts" VALUES(13,'100012:9');
INSERT INTO "receipts" VALUES(14,'100013:10');
INSERT INTO "receipts" VALUES(15,'100014:11');
INSERT INTO "receipts" VALUES(16,'100015:12');
INSERT INTO "receipts" VALUES(17,'100016:13');
INSERT INTO "receipts" VALUES(18,'100017:14');
INSERT INTO "receipts" VALUES(19,'100018:15');
INSERT INTO "receipts" VALUES(20,'100019:16');
INSERT INTO "receipts" VALUES(21,'100020:17');
INSERT INTO "receipts" VALUES(22,'100021:18');
INSERT INTO "receipts" VALUES(23,'100022:19');
INSERT INTO "receipts" VALUES(24,'100023:20');
INSERT INTO "receipts" VALUES(25,'100024:21');
INSERT INTO "receipts" VALUES(26,'100025:22');
INSERT INTO "receipts" VALUES(27,'100026:23');
INSERT INTO "receipts" VALUES(28,'100027:24');
INSERT INTO "receipts" VALUES(29,'100028:25');
INSERT INTO "receipts" VALUES(30,'100029:26');
INSERT INTO "receipts" VALUES(31,'100030:27');
INSERT INTO "receipts" VALUES(32,'100031:28');
INSERT INTO "receipts" VALUES(33,'100032:29');
INSERT INTO "receipts" VALUES(34,'100033:30');
INSERT INTO "receipts" VALUES(35,'100034:31');
INSERT INTO "receipts" VALUES(36,'100035:32');
INSERT INTO "receipts" VALUES(37,'100036:33');
INSERT INTO "receipts" VALUES(38,'100037:34');
INSERT INTO "receipts" VALUES(39,'100038:35');
INSERT INTO "receipts" VALUES(40,'100039:36');
INSERT INTO "receipts" VALUES(41,'100040:37');
INSERT INTO "receipts" VALUES(42,'100041:38');
INSERT INTO "receipts" VALUES(43,'100042:39');
INSERT INTO "receipts" VALUES(44,'100043:40');
INSERT INTO "receipts" VALUES(45,'100044:41');
INSERT INTO "receipts" VALUES(46,'100045:42');
INSERT INTO "receipts" VALUES(47,'100046:43');
INSERT INTO "receipts" VALUES(48,'100047:44');
INSERT INTO "receipts" VALUES(49,'100048:45');
INSERT INTO "receipts" VALUES(50,'100049:46');
INSERT INTO "receipts" VALUES(51,'100050:47');
INSERT INTO "receipts" VALUES(52,'100051:48');
INSERT INTO "receipts" VALUES(53,'100052:49');
INSERT INTO "receipts" VALUES(54,'100053:50');
INSERT INTO "receipts" VALUES(55,'100054:51');
INSERT INTO "receipts" VALUES(56,'100055:52');
INSERT INTO "receipts" VALUES(57,'100056:53');
INSERT INTO "receipts" VALUES(58,'100057:54');
INSERT INTO "receipts" VALUES(59,'100058:55');
INSERT INTO "receipts" VALUES(60,'100059:56');
INSERT INTO "receipts" VALUES(61,'100060:57');
INSERT INTO "receipts" VALUES(62,'100061:58');
INSERT INTO "receipts" VALUES(63,'100062:59');
INSERT INTO "receipts" VALUES(64,'100063:60');
INSERT INTO "receipts" VALUES(65,'100064:61');
INSERT INTO "receipts" VALUES(66,'100065:62');
INSERT INTO "receipts" VALUES(67,'100066:63');
INSERT INTO "receipts" VALUES(68,'100067:64');
INSERT INTO "receipts" VALUES(69,'100068:65');
INSERT INTO "receipts" VALUES(70,'100069:66');
INSERT INTO "receipts" VALUES(71,'100070:67');
INSERT INTO "receipts" VALUES(72,'100071:68');
INSERT INTO "receipts" VALUES(73,'100072:69');
INSERT INTO "receipts" VALUES(74,'100073:70');
INSERT INTO "receipts" VALUES(75,'100074:71');
INSERT INTO "receipts" VALUES(76,'100075:72');
INSERT INTO "receipts" VALUES(77,'100076:73');
INSERT INTO "receipts" VALUES(78,'100077:74');
INSERT INTO "receipts" VALUES(79,'100078:1799085556');
INSERT INTO "receipts" VALUES(80,'100080:1799085556');
INSERT INTO "receipts" VALUES(81,'100079:1799085556');
INSERT INTO "receipts" VALUES(82,'100081:1799085556');
INSERT INTO "receipts" VALUES(83,'100082:1799085556');
INSERT INTO "receipts" VALUES(84,'100083:1799085556');
INSERT INTO "receipts" VALUES(85,'100084:1799085556');
INSERT INTO "receipts" VALUES(86,'100085:1799085556');
INSERT INTO "receipts" VALUES(87,'100086:1799085556');
INSERT INTO "receipts" VALUES(88,'100087:1799085556');
INSERT INTO "receipts" VALUES(89,'100088:1799085556');
INSERT INTO "receipts" VALUES(90,'100089:81');
INSERT INTO "receipts" VALUES(91,'100090:82');
INSERT INTO "receipts" VALUES(92,'100091:83');
INSERT INTO "receipts" VALUES(93,'100092:84');
INSERT INTO "receipts" VALUES(94,'100093:85');
INSERT INTO "receipts" VALUES(95,'100094:86');
INSERT INTO "receipts" VALUES(96,'100095:1799085556');
INSERT INTO "receipts" VALUES(97,'100096:1799085556');
INSERT INTO "receipts" VALUES(98,'100097:1799085556');
INSERT INTO "receipts" VALUES(99,'100098:93');
INSERT INTO "receipts" VALUES(100,'100099:94');
INSERT INTO "receipts" VALUES(101,'100100:95');
INSERT INTO "receipts" VALUES(102,'100101:96');
INSERT INTO "receipts" VALUES(103,'100102:1799085556');
INSERT INTO "receipts" VALUES(104,'100104:1799085556');
INSERT INTO "receipts" VALUES(105,'100103:1799085556');
INSERT INTO "receipts" VALUES(106,'100105:1799085556');
INSERT INTO "receipts" VALUES(107,'100106:1799085556');
INSERT INTO "receipts" VALUES(108,'100107:1799085556');
INSERT INTO "receipts" VALUES(109,'100108:1799085556');
INSERT INTO "receipts" VALUES(110,'100109:1799085556');
INSERT INTO "receipts" VALUES(111,'100110:1799085556');
INSERT INTO "receipts" VALUES(112,'100111:1799085556');
INSERT INTO "receipts" VALUES(113,'100112:1799085556');
INSERT INTO "receipts" VALUES(114,'100113:103');
INSERT INTO "receipts" VALUES(115,'100114:104');
INSERT INTO "receipts" VALUES(116,'100115:105');
INSERT INTO "receipts" VALUES(117,'100116:106');
INSERT INTO "receipts" VALUES(118,'100117:107');
INSERT INTO "receipts" VALUES(119,'100118:108');
INSERT INTO "receipts" VALUES(120,'100119:109');
INSERT INTO "receipts" VALUES(121,'100120:110');
INSERT INTO "receipts" VALUES(122,'100121:111');
INSERT INTO "receipts" VALUES(123,'100122:112');
INSERT INTO "receipts" VALUES(124,'100123:1799085556');
INSERT INTO "receipts" VALUES(125,'100125:1799085556');
INSERT INTO "receipts" VALUES(126,'100124:1799085556');
INSERT INTO "receipts" VALUES(127,'100126:1799085556');
INSERT INTO "receipts" VALUES(128,'100127:1799085556');
INSERT INTO "receipts" VALUES(129,'100128:1799085556');
INSERT INTO "receipts" VALUES(130,'100129:1799085556');
INSERT INTO "receipts" VALUES(131,'100130:1799085556');
INSERT INTO "receipts" VALUES(132,'100131:1799085556');
INSERT INTO "receipts" VALUES(133,'100132:1799085556');
INSERT INTO "receipts" VALUES(134,'100133:1799085556');
INSERT INTO "receipts" VALUES(135,'100134:119');
INSERT INTO "receipts" VALUES(136,'100135:120');
INSERT INTO "receipts" VALUES(137,'100136:121');
INSERT INTO "receipts" VALUES(138,'100137:122');
INSERT INTO "receipts" VALUES(139,'100138:123');
INSERT INTO "receipts" VALUES(140,'100139:124');
INSERT INTO "receipts" VALUES(141,'100140:125');
INSERT INTO "receipts" VALUES(142,'100141:126');
INSERT INTO "receipts" VALUES(143,'100142:127');
INSERT INTO "receipts" VALUES(144,'100143:128');
INSERT INTO "receipts" VALUES(145,'100144:129');
INSERT INTO "receipts" VALUES(146,'100145:130');
INSERT INTO "receipts" VALUES(147,'100146:131');
INSERT INTO "receipts" VALUES(148,'100147:132');
INSERT INTO "receipts" VALUES(149,'100148:133');
INSERT INTO "receipts" VALUES(150,'100149:134');
INSERT INTO "receipts" VALUES(151,'100150:135');
INSERT INTO "receipts" VALUES(152,'100151:136');
INSERT INTO "receipts" VALUES(153,'100152:137');
INSERT INTO "receipts" VALUES(154,'100153:138');
INSERT INTO "receipts" VALUES(155,'100154:139');
INSERT INTO "receipts" VALUES(156,'100155:140');
INSERT INTO "receipts" VALUES(157,'100156:141');
INSERT INTO "receipts" VALUES(158,'100157:142');
INSERT INTO "receipts" VALUES(159,'100158:143');
INSERT INTO "receipts" VALUES(160,'100159:144');
INSERT INTO "receipts" VALUES(161,'100160:145');
INSERT INTO "receipts" VALUES(162,'100161:146');
INSERT INTO "receipts" VALUES(163,'100162:147');
INSERT INTO "receipts" VALUES(164,'100163:148');
INSERT INTO "receipts" VALUES(165,'100164:149');
INSERT INTO "receipts" VALUES(166,'100165:150');
INSERT INTO "receipts" VALUES(167,'100166:151');
INSERT INTO "receipts" VALUES(168,'100167:1799085557');
INSERT INTO "receipts" VALUES(169,'100168:152');
INSERT INTO "receipts" VALUES(170,'100169:153');
INSERT INTO "receipts" VALUES(171,'100170:154');
INSERT INTO "receipts" VALUES(172,'100171:155');
INSERT INTO "receipts" VALUES(173,'100172:156');
INSERT INTO "receipts" VALUES(174,'100173:157');
INSERT INTO "receipts" VALUES(175,'100174:158');
INSERT INTO "receipts" VALUES(176,'100175:159');
INSERT INTO "receipts" VALUES(177,'100176:160');
INSERT INTO "receipts" VALUES(178,'100177:161');
INSERT INTO "receipts" VALUES(179,'100178:162');
INSERT INTO "receipts" VALUES(180,'100179:1799085557');
INSERT INTO "receipts" VALUES(181,'100183:1799085557');
INSERT INTO "receipts" VALUES(182,'100185:1799085557');
INSERT INTO "receipts" VALUES(183,'100187:1799085557');
INSERT INTO "receipts" VALUES(184,'100180:1799085557');
INSERT INTO "receipts" VALUES(185,'100184:1799085557');
INSERT INTO "receipts" VALUES(186,'100186:1799085557');
INSERT INTO "receipts" VALUES(187,'100188:1799085557');
INSERT INTO "receipts" VALUES(188,'100181:1799085557');
INSERT INTO "receipts" VALUES(189,'100182:1799085557');
INSERT INTO "receipts" VALUES(190,'100189:1799085557');
INSERT INTO "receipts" VALUES(191,'100190:168');
INSERT INTO "receipts" VALUES(192,'100191:169');
INSERT INTO "receipts" VALUES(193,'100192:170');
INSERT INTO "receipts" VALUES(194,'100193:171');
INSERT INTO "receipts" VALUES(195,'100194:172');
INSERT INTO "receipts" VALUES(196,'100195:173');
INSERT INTO "receipts" VALUES(197,'100196:174');
INSERT INTO "receipts" VALUES(198,'100197:175');
INSERT INTO "receipts" VALUES(199,'100198:1799085557');
INSERT INTO "receipts" VALUES(200,'100200:1799085557');
INSERT INTO "receipts" VALUES(201,'100202:1799085557');
INSERT INTO "receipts" VALUES(202,'100199:1799085557');
INSERT INTO "receipts" VALUES(203,'100201:1799085557');
INSERT INTO "receipts" VALUES(204,'100203:1799085557');
INSERT INTO "receipts" VALUES(205,'100204:1799085557');
INSERT INTO "receipts" VALUES(206,'100205:1799085557');
INSERT INTO "receipts" VALUES(207,'100206:1799085557');
INSERT INTO "receipts" VALUES(208,'100210:1799085557');
INSERT INTO "receipts" VALUES(209,'100212:1799085557');
INSERT INTO "receipts" VALUES(210,'100214:1799085557');
INSERT INTO "receipts" VALUES(211,'100216:1799085557');
INSERT INTO "receipts" VALUES(212,'100218:1799085557');
INSERT INTO "receipts" VALUES(213,'100207:1799085557');
INSERT INTO "receipts" VALUES(214,'100211:1799085557');
INSERT INTO "receipts" VALUES(215,'100213:1799085557');
INSERT INTO "receipts" VALUES(216,'100215:1799085557');
INSERT INTO "receipts" VALUES(217,'100217:1799085557');
INSERT INTO "receipts" VALUES(218,'100219:1799085557');
INSERT INTO "receipts" VALUES(219,'100208:1799085557');
INSERT INTO "receipts" VALUES(220,'100209:1799085557');
INSERT INTO "receipts" VALUES(221,'100220:1799085557');
INSERT INTO "receipts" VALUES(222,'100221:186');
INSERT INTO "receipts" VALUES(223,'100222:187');
INSERT INTO "receipts" VALUES(224,'100223:188');
INSERT INTO "receipts" VALUES(225,'100224:189');
INSERT INTO "receipts" VALUES(226,'100225:190');
INSERT INTO "receipts" VALUES(227,'100226:191');
INSERT INTO "receipts" VALUES(228,'100227:1799085557');
INSERT INTO "receipts" VALUES(229,'100228:1799085557');
CREATE TABLE screens (
    table_id    INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    chat_id     INTEGER NOT NULL,
    thread_id   INTEGER,
    receiver_id INTEGER,  -- set for an ephemeral message
    message_id  INTEGER NOT NULL,
    digest      TEXT, post_id INTEGER, occasion INTEGER NOT NULL DEFAULT 0, buried INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, kind, number, user_id)
) WITHOUT ROWID;
INSERT INTO "screens" VALUES(18000010716,'hand',1,5000000076,5000000076,NULL,NULL,3,'d213b35d22950f92d079e250',NULL,0,0);
INSERT INTO "screens" VALUES(18000010716,'hand',1,5000000077,5000000077,NULL,NULL,3,'8f5668ed132b45f56ce41eab',NULL,0,0);
INSERT INTO "screens" VALUES(18000010716,'hand',1,5000000078,5000000078,NULL,NULL,3,'f46f5946783dac99ccdde91b',NULL,0,0);
INSERT INTO "screens" VALUES(18000010716,'hand',1,5000000079,5000000079,NULL,NULL,3,'2c12cdd4e819135e97ada456',NULL,0,0);
INSERT INTO "screens" VALUES(18000010716,'table',1,0,-1002000000080,NULL,NULL,5,'0581b0eb4697ecc91e4d9236',NULL,0,0);
INSERT INTO "screens" VALUES(18000020717,'lobby',0,0,-1002000000092,NULL,NULL,4,'55e1a97fd3511fcc5e329851',NULL,0,0);
INSERT INTO "screens" VALUES(18000020718,'hand',1,5000000098,5000000098,NULL,NULL,3,'61f352b9088b2004d0ff1c28',NULL,0,0);
INSERT INTO "screens" VALUES(18000020718,'hand',1,5000000099,5000000099,NULL,NULL,3,'79edaf005c036262255e6163',NULL,0,0);
INSERT INTO "screens" VALUES(18000020718,'hand',1,5000000100,5000000100,NULL,NULL,3,'1355e5d7dd9f4b3633ba95ee',NULL,0,0);
INSERT INTO "screens" VALUES(18000020718,'hand',1,5000000101,5000000101,NULL,NULL,3,'92f8f7aa6911fbf65a556846',NULL,0,0);
INSERT INTO "screens" VALUES(18000020718,'table',1,0,-1002000000102,NULL,NULL,5,'6c77c5f62c2e761ecb9f0b89',NULL,0,0);
INSERT INTO "screens" VALUES(18000020719,'hand',2,5000000114,5000000114,NULL,NULL,10,'608212c60398b8ce58163595',NULL,2001,0);
INSERT INTO "screens" VALUES(18000020719,'hand',2,5000000115,5000000115,NULL,NULL,10,'59099afa581a941b59a98c6a',NULL,2002,0);
INSERT INTO "screens" VALUES(18000020719,'hand',2,5000000116,5000000116,NULL,NULL,8,'ef7f14445629e9dbe2caa7ae',NULL,0,0);
INSERT INTO "screens" VALUES(18000020719,'hand',2,5000000117,5000000117,NULL,NULL,9,'c93d620eeda46362e7d64a9d',NULL,2000,0);
INSERT INTO "screens" VALUES(18000020719,'stop',0,0,-1002000000118,NULL,NULL,8,'66af67844faff15a96942d1e',NULL,0,0);
INSERT INTO "screens" VALUES(18000020719,'table',2,0,-1002000000118,NULL,NULL,6,'e5f663d6e7af7bf4a233845c',NULL,0,0);
INSERT INTO "screens" VALUES(18000020738,'hand',1,5000000001,5000000001,NULL,NULL,8,'bfe8917a7ca82fefe967449e',NULL,0,0);
INSERT INTO "screens" VALUES(18000020738,'hand',1,5000000002,5000000002,NULL,NULL,7,'48f4f438d893201036ab8766',NULL,0,0);
INSERT INTO "screens" VALUES(18000020833,'bracket',2,0,-1002000000167,NULL,NULL,7,'picture',NULL,0,0);
INSERT INTO "screens" VALUES(18000020834,'lobby',0,0,-1002000000167,NULL,NULL,5,'60b7f865067d340cc9a83095',NULL,0,0);
INSERT INTO "screens" VALUES(18000020834,'lobby',0,5000000165,5000000165,NULL,NULL,3,'2a7304d218cf16234ec01e61',NULL,0,0);
INSERT INTO "screens" VALUES(18000020834,'lobby',0,5000000166,5000000166,NULL,NULL,3,'0d7e21b08a8bbf771ac1f0a7',NULL,0,0);
INSERT INTO "screens" VALUES(18000020835,'hand',1,5000000163,5000000163,NULL,NULL,4,'cda6597c42933cf49ad19900',NULL,0,0);
INSERT INTO "screens" VALUES(18000020835,'hand',1,5000000164,5000000164,NULL,NULL,4,'16976ee9da06b71086b63c17',NULL,0,0);
INSERT INTO "screens" VALUES(18000020835,'table',1,0,-1002000000167,NULL,NULL,8,'ebbaf08db8424c58a4b1333e',NULL,0,0);
INSERT INTO "screens" VALUES(18000020837,'lobby',0,5000000176,5000000176,NULL,NULL,4,'0c3f013c07a7183412508013',NULL,0,0);
INSERT INTO "screens" VALUES(18000020837,'lobby',0,5000000177,5000000177,NULL,NULL,4,'f4999c5a299406a94be9e3a0',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'call',0,5000000183,5000000183,NULL,NULL,3,'fa59bbe063900203086b5e52',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'call',0,5000000184,5000000184,NULL,NULL,3,'fa59bbe063900203086b5e52',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'call',1,0,-1002000000185,NULL,NULL,10,'918c659afcb89122e548773d',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'hand',1,5000000179,5000000179,NULL,NULL,3,'e586b895fa58bccb68348e3c',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'hand',1,5000000180,5000000180,NULL,NULL,3,'ea0b585c85ac3d9bd96eb996',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'hand',1,5000000181,5000000181,NULL,NULL,3,'554dbb63dce7d35ad46f3125',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'hand',1,5000000182,5000000182,NULL,NULL,3,'bbe6f1c49839cdcd90011b93',NULL,0,0);
INSERT INTO "screens" VALUES(18000020838,'table',1,0,-1002000000185,NULL,NULL,9,'90c40eda6160128442fbc133',NULL,0,0);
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
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','',5000000179,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002083.65,'{}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','',5000000180,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002083.65,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','',5000000181,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002083.65,'{}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','',5000000182,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002083.65,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','2027-01',5000000179,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002083.65,'{}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','2027-01',5000000180,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002083.65,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','2027-01',5000000181,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002083.65,'{}');
INSERT INTO "standings" VALUES(-1002000000185,'kozel24','2027-01',5000000182,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002083.65,'{"goats": 1}');
INSERT INTO "standings" VALUES(72057612037937936,'bura','',5000000001,2.23646105068595026912e+01,8.06590141354368,1,0,-1,0,0,0,0,1800001071.09,'{}');
INSERT INTO "standings" VALUES(72057612037937936,'bura','',5000000002,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,1800001071.09,'{}');
INSERT INTO "standings" VALUES(72057612037937936,'bura','2027-01',5000000001,2.23646105068595026912e+01,8.06590141354368,1,0,-1,0,0,0,0,1800001071.09,'{}');
INSERT INTO "standings" VALUES(72057612037937936,'bura','2027-01',5000000002,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,1800001071.09,'{}');
CREATE TABLE summonses (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE TABLE upgrades (
    old_id INTEGER PRIMARY KEY,
    new_id INTEGER NOT NULL
);
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND NOT counted;
CREATE INDEX matches_by_game ON matches (chat_id, game);
CREATE INDEX stand_ins_by_player ON stand_ins (player_id);
CREATE INDEX standings_by_player ON standings (player_id, period);
CREATE INDEX cup_winners_by_chat ON cup_winners (chat_id, won_at);
CREATE UNIQUE INDEX evenings_going_on ON evenings (chat_id) WHERE NOT is_over;
CREATE INDEX matches_by_evening ON matches (evening_id) WHERE evening_id IS NOT NULL;
CREATE INDEX matches_by_start ON matches (started_at);
COMMIT;
PRAGMA user_version = 7;
