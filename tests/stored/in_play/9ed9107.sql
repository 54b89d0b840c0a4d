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
INSERT INTO "chats" VALUES(-1002000000100,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(-1002000000082,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(-1002000000044,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','Дача');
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
INSERT INTO "deals" VALUES(18000010000,1,'deal 1
dealer 3
deck Ah Th Tc Ks Jh Qh 6d Qs Ad 6c Td Qc Kd Kc Jc Js Qd Jd 6s As Ts 6h Ac Kh
0 play Ad
1 play Kc
2 play 6d',NULL);
INSERT INTO "deals" VALUES(18000020002,1,'deal 1
dealer 3
deck Qd Js Qh 6h Qc 6s Th Jd As Ks Ts Kd Kh Jc Ac Ad Qs Ah 6c Td 6d Kc Tc Jh
3 play Ad
0 play 6d
1 play Jc
2 play Ac
1 play 6s
2 play Ts',NULL);
INSERT INTO "deals" VALUES(18000020003,1,'deal 1
dealer 3
deck Ts Js Kc As Ad 6d Td Jc Kh Tc Qh 6c Ks 6h Th Jh 6s Ah Ac Jd Qd Qc Kd Qs
0 play Ad
1 play 6d
2 play Kd
3 play Jc
3 play As
0 play Ts
1 play 6h
2 play Ac
2 play Th
3 play Qs
0 play Kh
1 play Ah
3 play Jd
0 play Qd
1 play Js
2 play Qh
2 play Kc
3 play Jh
0 play 6s
1 play Qc
1 play Tc
2 play Td
3 play 6c
0 play Ks','{"number":1,"dealer":3,"opener":0,"ending":"points","side":0,"points":[42,78],"tricks":[2,4],"written":[2,0],"wiped":[0,0],"doubled":false,"record":[2,0],"last_trick":{"plays":[{"seat":1,"cards":[["T","c"]]},{"seat":2,"cards":[["T","d"]]},{"seat":3,"cards":[["6","c"]]},{"seat":0,"cards":[["K","s"]]}],"suit":"trumps","winner":3,"points":24}}');
INSERT INTO "deals" VALUES(18000020003,2,'deal 2
dealer 0
deck Kh Kc Td Ah Js Ad Ts Qs 6c Qc Th Jd Ac Jh Jc 6h Tc 6s Qh Ks Qd As Kd 6d
1 play Tc
2 play Jh',NULL);
INSERT INTO "deals" VALUES(18000020023,1,'deal 1
dealer 1
deck Td Jd Jh 9c Kh Th Qc 8s Ah 7d Ts 8c 7c Ac 6c Kd 9h Ks 9d 7h Js 6d 8d Tc Kc 6h 9s Qh Qs As 8h Qd 6s Jc 7s Ad',NULL);
INSERT INTO "deals" VALUES(18000020027,1,'deal 1
dealer 3
deck Ac As 6c Qc Qh Jd Tc 6d Th Qs 6h Jc Td Kd 6s Ah Qd Js Kh Jh Ad Ks Kc Ts',NULL);
CREATE TABLE evenings (
    id        INTEGER PRIMARY KEY,  -- its first match's
    chat_id   INTEGER NOT NULL,
    thread_id INTEGER,
    post_id   INTEGER,
    is_over   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "evenings" VALUES(18000020027,-1002000000100,NULL,NULL,0);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
CREATE TABLE live_cups (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
);
INSERT INTO "live_cups" VALUES(18000020022,'{"host": 5000000078, "game": "bura31", "side_size": 1, "idle_since": 1800002002.31, "deals": 3, "opened": [2, 3], "decided": {}, "withdrawn": [], "closed": null, "place": [-1002000000082, null, null], "title": "\u041a\u043b\u0443\u0431", "options": {"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}, "entrants": [], "sides": [[{"player": 5000000079, "wants": null}], [{"player": 5000000080, "wants": null}], [{"player": 5000000081, "wants": null}], [{"player": 5000000078, "wants": null}]]}');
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
INSERT INTO "live_tables" VALUES(18000010000,-1002000000006,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','{"opened_by": 5000000002, "nudged": false, "former_seats": [], "paused": "quiet", "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}, {"player": 5000000003, "joined": 2, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}, {"player": 5000000004, "joined": 3, "private": true, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "absent_since": [1, 0]}, {"player": 5000000005, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800001120.11,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020001,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000014, "nudged": false, "former_seats": [], "paused": null, "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000014, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000016, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, null], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800002000.16,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020002,-1002000000028,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000024, "nudged": false, "former_seats": [], "paused": null, "closed": null, "number": 1, "moved_at": 0.0, "seats": [{"player": 5000000024, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000025, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000026, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000027, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800002000.24,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020003,-1002000000044,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}','{"opened_by": 5000000040, "nudged": false, "former_seats": [], "paused": null, "proposal": {"agreed": [5000000040], "lapses_at": 1800005602.2, "to_resign": false}, "closed": null, "number": 1, "moved_at": 1800002002.19, "seats": [{"player": 5000000040, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000041, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000042, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000043, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "tie": null, "remarks": [], "queue": [], "key": ""}',1800002000.42,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020023,-1002000000082,NULL,'Клуб','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000082, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "tie": {"cup_id": 18000020022, "node": 2, "deals": 3, "winner": null}, "seats": [{"player": 5000000079, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000078, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "remarks": [], "queue": [], "key": ""}',1800002002.32,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020024,-1002000000082,NULL,'Клуб','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000082, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "tie": {"cup_id": 18000020022, "node": 3, "deals": 3, "winner": null}, "seats": [{"player": 5000000080, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000081, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false, "awaited": true}, null, null], "proposal": null, "remarks": [], "queue": [], "key": ""}',1800002002.34,NULL,'group');
INSERT INTO "live_tables" VALUES(18000020026,72057612037947961,NULL,'','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000091, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "seats": [{"player": 5000000091, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000092, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, null, null], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": "FdR21aEjA_s0M7UdE_1QCQKb"}',1800002002.41,NULL,'company');
INSERT INTO "live_tables" VALUES(18000020027,-1002000000100,NULL,'Клуб','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000094, "nudged": false, "former_seats": [], "paused": null, "closed": null, "resigned": 1, "number": 1, "moved_at": 0.0, "calls_made": 1, "seats": [{"player": 5000000094, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000095, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000096, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000097, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "proposal": null, "tie": null, "remarks": [], "queue": [{"player": 5000000098, "called": true, "confirmed": false, "private": true}, {"player": 5000000099, "called": true, "confirmed": false, "private": true}], "key": ""}',1800002002.55,NULL,'group');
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
INSERT INTO "match_players" VALUES(18000020002,0,0,5000000024,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020002,1,1,5000000025,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020002,2,0,5000000026,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020002,3,1,5000000027,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020003,0,0,5000000040,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020003,1,1,5000000041,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020003,2,0,5000000042,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020003,3,1,5000000043,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020023,0,0,5000000079,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020023,1,1,5000000078,NULL,NULL,0);
INSERT INTO "match_players" VALUES(18000020027,0,0,5000000094,1,1,0);
INSERT INTO "match_players" VALUES(18000020027,1,1,5000000095,0,2,0);
INSERT INTO "match_players" VALUES(18000020027,2,0,5000000096,1,1,0);
INSERT INTO "match_players" VALUES(18000020027,3,1,5000000097,0,2,0);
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
INSERT INTO "matches" VALUES(18000010000,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}',1800001000.11,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020002,-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}',1800002000.25,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020003,-1002000000044,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "hour", "level": "master"}',1800002000.43,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020023,-1002000000082,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}',1800002002.33,NULL,NULL,NULL,0,'group',NULL);
INSERT INTO "matches" VALUES(18000020027,-1002000000100,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}',1800002002.51,1800002002.55,'resigned','["goats"]',1,'group',18000020027);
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
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000094,5000000095,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000094,5000000096,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000094,5000000097,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000095,5000000094,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000095,5000000096,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000095,5000000097,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000096,5000000094,1,1,0,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000096,5000000095,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000096,5000000097,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000097,5000000094,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000097,5000000095,1,0,0,0);
INSERT INTO "meetings" VALUES(-1002000000100,'kozel24',5000000097,5000000096,0,0,1,1);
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
INSERT INTO "players" VALUES(5000000002,'Аня','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000003,'Борис','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000004,'Вера','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000005,'Гена','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000014,'Аня','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000015,'Борис','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000016,'Вера','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000017,'Гена','',NULL,-1002000000018);
INSERT INTO "players" VALUES(5000000024,'Аня','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000025,'Борис','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000026,'Вера','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000027,'Гена','',NULL,-1002000000028);
INSERT INTO "players" VALUES(5000000040,'Аня','',NULL,-1002000000044);
INSERT INTO "players" VALUES(5000000041,'Борис','',NULL,-1002000000044);
INSERT INTO "players" VALUES(5000000042,'Вера','',NULL,-1002000000044);
INSERT INTO "players" VALUES(5000000043,'Гена','',NULL,-1002000000044);
INSERT INTO "players" VALUES(5000000078,'Аня','',NULL,-1002000000082);
INSERT INTO "players" VALUES(5000000079,'Борис','',NULL,-1002000000082);
INSERT INTO "players" VALUES(5000000080,'Вера','',NULL,-1002000000082);
INSERT INTO "players" VALUES(5000000081,'Гена','',NULL,-1002000000082);
INSERT INTO "players" VALUES(5000000091,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000092,'Борис','',NULL,NULL);
INSERT INTO "players" VALUES(5000000094,'Аня','',NULL,-1002000000100);
INSERT INTO "players" VALUES(5000000095,'Борис','',NULL,-1002000000100);
INSERT INTO "players" VALUES(5000000096,'Вера','',NULL,-1002000000100);
INSERT INTO "players" VALUES(5000000097,'Гена','',NULL,-1002000000100);
INSERT INTO "players" VALUES(5000000098,'Даша','',NULL,NULL);
INSERT INTO "players" VALUES(5000000099,'Егор','',NULL,NULL);
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(-1002000000100,'kozel24',5000000094,1,1800002002.55,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000100,'kozel24',5000000095,1,1800002002.55,2.30357053781969369756e+01);
INSERT INTO "ratings" VALUES(-1002000000100,'kozel24',5000000096,1,1800002002.55,2.69642946218030630243e+01);
INSERT INTO "ratings" VALUES(-1002000000100,'kozel24',5000000097,1,1800002002.55,2.30357053781969369756e+01);
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
INSERT INTO "receipts" VALUES(1,'100000:1798793558');
INSERT INTO "receipts" VALUES(2,'100002:1798793558');
INSERT INTO "receipts" VALUES(3,'100001:1798793558');
INSERT INTO "receipts" VALUES(4,'100003:1798793558');
INSERT INTO "receipts" VALUES(5,'100004:1798793559');
INSERT INTO "receipts" VALUES(6,'100005:1798793559');
INSERT INTO "receipts" VALUES(7,'100006:1798793559');
INSERT INTO "receipts" VALUES(8,'100007:1798793559');
INSERT INTO "receipts" VALUES(9,'100008:1798793559');
INSERT INTO "receipts" VALUES(10,'100009:1798793559');
INSERT INTO "receipts" VALUES(11,'100010:1798793559');
INSERT INTO "receipts" VALUES(12,'100011:7');
INSERT INTO "receipts" VALUES(13,'100012:8');
INSERT INTO "receipts" VALUES(14,'100013:9');
INSERT INTO "receipts" VALUES(15,'100014:10');
INSERT INTO "receipts" VALUES(16,'100015:11');
INSERT INTO "receipts" VALUES(17,'100016:12');
INSERT INTO "receipts" VALUES(18,'100017:1798793559');
INSERT INTO "receipts" VALUES(19,'100018:1798793559');
INSERT INTO "receipts" VALUES(20,'100019:1798793559');
INSERT INTO "receipts" VALUES(21,'100020:19');
INSERT INTO "receipts" VALUES(22,'100021:20');
INSERT INTO "receipts" VALUES(23,'100022:21');
INSERT INTO "receipts" VALUES(24,'100023:22');
INSERT INTO "receipts" VALUES(25,'100024:1798793559');
INSERT INTO "receipts" VALUES(26,'100026:1798793559');
INSERT INTO "receipts" VALUES(27,'100025:1798793559');
INSERT INTO "receipts" VALUES(28,'100027:1798793559');
INSERT INTO "receipts" VALUES(29,'100028:1798793560');
INSERT INTO "receipts" VALUES(30,'100029:1798793560');
INSERT INTO "receipts" VALUES(31,'100030:1798793560');
INSERT INTO "receipts" VALUES(32,'100031:1798793560');
INSERT INTO "receipts" VALUES(33,'100032:1798793560');
INSERT INTO "receipts" VALUES(34,'100033:1798793560');
INSERT INTO "receipts" VALUES(35,'100034:1798793560');
INSERT INTO "receipts" VALUES(36,'100035:29');
INSERT INTO "receipts" VALUES(37,'100036:30');
INSERT INTO "receipts" VALUES(38,'100037:31');
INSERT INTO "receipts" VALUES(39,'100038:32');
INSERT INTO "receipts" VALUES(40,'100039:33');
INSERT INTO "receipts" VALUES(41,'100040:34');
INSERT INTO "receipts" VALUES(42,'100041:35');
INSERT INTO "receipts" VALUES(43,'100042:36');
INSERT INTO "receipts" VALUES(44,'100043:37');
INSERT INTO "receipts" VALUES(45,'100044:38');
INSERT INTO "receipts" VALUES(46,'100045:1798793560');
INSERT INTO "receipts" VALUES(47,'100047:1798793560');
INSERT INTO "receipts" VALUES(48,'100046:1798793560');
INSERT INTO "receipts" VALUES(49,'100048:1798793560');
INSERT INTO "receipts" VALUES(50,'100049:1798793560');
INSERT INTO "receipts" VALUES(51,'100050:1798793560');
INSERT INTO "receipts" VALUES(52,'100051:1798793560');
INSERT INTO "receipts" VALUES(53,'100052:1798793560');
INSERT INTO "receipts" VALUES(54,'100053:1798793560');
INSERT INTO "receipts" VALUES(55,'100054:1798793560');
INSERT INTO "receipts" VALUES(56,'100055:1798793560');
INSERT INTO "receipts" VALUES(57,'100056:45');
INSERT INTO "receipts" VALUES(58,'100057:46');
INSERT INTO "receipts" VALUES(59,'100058:47');
INSERT INTO "receipts" VALUES(60,'100059:48');
INSERT INTO "receipts" VALUES(61,'100060:49');
INSERT INTO "receipts" VALUES(62,'100061:50');
INSERT INTO "receipts" VALUES(63,'100062:51');
INSERT INTO "receipts" VALUES(64,'100063:52');
INSERT INTO "receipts" VALUES(65,'100064:53');
INSERT INTO "receipts" VALUES(66,'100065:54');
INSERT INTO "receipts" VALUES(67,'100066:55');
INSERT INTO "receipts" VALUES(68,'100067:56');
INSERT INTO "receipts" VALUES(69,'100068:57');
INSERT INTO "receipts" VALUES(70,'100069:58');
INSERT INTO "receipts" VALUES(71,'100070:59');
INSERT INTO "receipts" VALUES(72,'100071:60');
INSERT INTO "receipts" VALUES(73,'100072:61');
INSERT INTO "receipts" VALUES(74,'100073:62');
INSERT INTO "receipts" VALUES(75,'100074:63');
INSERT INTO "receipts" VALUES(76,'100075:64');
INSERT INTO "receipts" VALUES(77,'100076:65');
INSERT INTO "receipts" VALUES(78,'100077:66');
INSERT INTO "receipts" VALUES(79,'100078:67');
INSERT INTO "receipts" VALUES(80,'100079:68');
INSERT INTO "receipts" VALUES(81,'100080:69');
INSERT INTO "receipts" VALUES(82,'100081:70');
INSERT INTO "receipts" VALUES(83,'100082:71');
INSERT INTO "receipts" VALUES(84,'100083:72');
INSERT INTO "receipts" VALUES(85,'100084:73');
INSERT INTO "receipts" VALUES(86,'100085:74');
INSERT INTO "receipts" VALUES(87,'100086:75');
INSERT INTO "receipts" VALUES(88,'100087:76');
INSERT INTO "receipts" VALUES(89,'100088:77');
INSERT INTO "receipts" VALUES(90,'100089:1798793561');
INSERT INTO "receipts" VALUES(91,'100090:1798793561');
INSERT INTO "receipts" VALUES(92,'100094:1798793561');
INSERT INTO "receipts" VALUES(93,'100096:1798793561');
INSERT INTO "receipts" VALUES(94,'100098:1798793561');
INSERT INTO "receipts" VALUES(95,'100091:1798793561');
INSERT INTO "receipts" VALUES(96,'100095:1798793561');
INSERT INTO "receipts" VALUES(97,'100097:1798793561');
INSERT INTO "receipts" VALUES(98,'100099:1798793561');
INSERT INTO "receipts" VALUES(99,'100092:1798793561');
INSERT INTO "receipts" VALUES(100,'100093:1798793561');
INSERT INTO "receipts" VALUES(101,'100100:1798793561');
INSERT INTO "receipts" VALUES(102,'100101:83');
INSERT INTO "receipts" VALUES(103,'100102:84');
INSERT INTO "receipts" VALUES(104,'100103:85');
INSERT INTO "receipts" VALUES(105,'100104:86');
INSERT INTO "receipts" VALUES(106,'100105:87');
INSERT INTO "receipts" VALUES(107,'100106:88');
INSERT INTO "receipts" VALUES(108,'100107:89');
INSERT INTO "receipts" VALUES(109,'100108:90');
INSERT INTO "receipts" VALUES(110,'100109:1798793562');
INSERT INTO "receipts" VALUES(111,'100111:1798793562');
INSERT INTO "receipts" VALUES(112,'100113:1798793562');
INSERT INTO "receipts" VALUES(113,'100110:1798793562');
INSERT INTO "receipts" VALUES(114,'100112:1798793562');
INSERT INTO "receipts" VALUES(115,'100114:1798793562');
INSERT INTO "receipts" VALUES(116,'100115:1798793562');
INSERT INTO "receipts" VALUES(117,'100116:1798793562');
INSERT INTO "receipts" VALUES(118,'100117:1798793562');
INSERT INTO "receipts" VALUES(119,'100121:1798793562');
INSERT INTO "receipts" VALUES(120,'100123:1798793562');
INSERT INTO "receipts" VALUES(121,'100125:1798793562');
INSERT INTO "receipts" VALUES(122,'100127:1798793562');
INSERT INTO "receipts" VALUES(123,'100129:1798793562');
INSERT INTO "receipts" VALUES(124,'100118:1798793562');
INSERT INTO "receipts" VALUES(125,'100122:1798793562');
INSERT INTO "receipts" VALUES(126,'100124:1798793562');
INSERT INTO "receipts" VALUES(127,'100126:1798793562');
INSERT INTO "receipts" VALUES(128,'100128:1798793562');
INSERT INTO "receipts" VALUES(129,'100130:1798793562');
INSERT INTO "receipts" VALUES(130,'100119:1798793562');
INSERT INTO "receipts" VALUES(131,'100120:1798793562');
INSERT INTO "receipts" VALUES(132,'100131:1798793562');
INSERT INTO "receipts" VALUES(133,'100132:101');
INSERT INTO "receipts" VALUES(134,'100133:102');
INSERT INTO "receipts" VALUES(135,'100134:103');
INSERT INTO "receipts" VALUES(136,'100135:104');
INSERT INTO "receipts" VALUES(137,'100136:105');
INSERT INTO "receipts" VALUES(138,'100137:106');
INSERT INTO "receipts" VALUES(139,'100138:1798793562');
INSERT INTO "receipts" VALUES(140,'100139:1798793562');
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
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000002,5000000002,NULL,NULL,3,'1df4cca7660058218109ccc7',NULL,0,0);
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000003,5000000003,NULL,NULL,3,'24d830e2ff6b4788cc5653a7',NULL,0,0);
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000004,5000000004,NULL,NULL,3,'0a4984c07d552d6337f5ba04',NULL,0,0);
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000005,5000000005,NULL,NULL,3,'849523bce9f7a3555d0e1caa',NULL,0,0);
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000006,NULL,NULL,5,'7c7185502d5e5e36159cd5b4',NULL,0,0);
INSERT INTO "screens" VALUES(18000020001,'lobby',0,0,-1002000000018,NULL,NULL,4,'0682e10c466a33df6c4dc18c',NULL,0,0);
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000024,5000000024,NULL,NULL,3,'2706d7e4f84ac2718c0ddffd',NULL,0,0);
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000025,5000000025,NULL,NULL,3,'1c72ea3436586645cf9e85a7',NULL,0,0);
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000026,5000000026,NULL,NULL,3,'1f49ee7f227d4b6844d8cf9c',NULL,0,0);
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000027,5000000027,NULL,NULL,3,'b999ebcb325044ce3794654c',NULL,0,0);
INSERT INTO "screens" VALUES(18000020002,'table',1,0,-1002000000028,NULL,NULL,5,'e6fa77dacb35b61a0feee9c2',NULL,0,0);
INSERT INTO "screens" VALUES(18000020003,'hand',2,5000000040,5000000040,NULL,NULL,8,'3f287c111cacc4bde7b31bda',NULL,0,0);
INSERT INTO "screens" VALUES(18000020003,'hand',2,5000000041,5000000041,NULL,NULL,9,'b0d64baabc5b1db568c811a5',NULL,2000,0);
INSERT INTO "screens" VALUES(18000020003,'hand',2,5000000042,5000000042,NULL,NULL,8,'2394a22af70f50fc5c5d2d0e',NULL,2001,0);
INSERT INTO "screens" VALUES(18000020003,'hand',2,5000000043,5000000043,NULL,NULL,9,'bbed0badf2cafa48975b3422',NULL,2002,0);
INSERT INTO "screens" VALUES(18000020003,'stop',0,0,-1002000000044,NULL,NULL,8,'23a5db92bd525f722e5c076e',NULL,0,0);
INSERT INTO "screens" VALUES(18000020003,'table',2,0,-1002000000044,NULL,NULL,6,'8e5012e6976d75a630e2644f',NULL,0,0);
INSERT INTO "screens" VALUES(18000020022,'bracket',2,0,-1002000000082,NULL,NULL,7,'picture',NULL,0,0);
INSERT INTO "screens" VALUES(18000020023,'hand',1,5000000078,5000000078,NULL,NULL,4,'f6e78bce1a667730163eb9b5',NULL,0,0);
INSERT INTO "screens" VALUES(18000020023,'hand',1,5000000079,5000000079,NULL,NULL,4,'8678ad35c86fadd9e7f788ff',NULL,0,0);
INSERT INTO "screens" VALUES(18000020023,'table',1,0,-1002000000082,NULL,NULL,8,'fe368d533926f1410d7a5baf',NULL,0,0);
INSERT INTO "screens" VALUES(18000020024,'lobby',0,0,-1002000000082,NULL,NULL,6,'928c66055affe4aa489ced79',NULL,0,0);
INSERT INTO "screens" VALUES(18000020024,'lobby',0,5000000080,5000000080,NULL,NULL,3,'6fd47fa1181365b5b47fe159',NULL,0,0);
INSERT INTO "screens" VALUES(18000020024,'lobby',0,5000000081,5000000081,NULL,NULL,3,'4ba9fe5d3d61eb9a1d2de313',NULL,0,0);
INSERT INTO "screens" VALUES(18000020026,'lobby',0,5000000091,5000000091,NULL,NULL,4,'f7b498746e27488e50fd2dc4',NULL,0,0);
INSERT INTO "screens" VALUES(18000020026,'lobby',0,5000000092,5000000092,NULL,NULL,4,'f4c0d5bd4545f97375e06a32',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'call',0,5000000098,5000000098,NULL,NULL,3,'a9a7eef0fb6def34367b23a5',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'call',0,5000000099,5000000099,NULL,NULL,3,'a9a7eef0fb6def34367b23a5',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'call',1,0,-1002000000100,NULL,NULL,10,'5ec58466c2eb523efaa97ba1',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'hand',1,5000000094,5000000094,NULL,NULL,3,'cb584ad06a85d5ed09bc878b',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'hand',1,5000000095,5000000095,NULL,NULL,3,'1f0a3824945c9186368d938f',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'hand',1,5000000096,5000000096,NULL,NULL,3,'9c7ea7ef6fc12e5c6a4f3490',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'hand',1,5000000097,5000000097,NULL,NULL,3,'f72725e3880d450994e43c8d',NULL,0,0);
INSERT INTO "screens" VALUES(18000020027,'table',1,0,-1002000000100,NULL,NULL,9,'cd27861ac4dd22024f51b66b',NULL,0,0);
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
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','',5000000094,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002002.55,'{}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','',5000000095,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002002.55,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','',5000000096,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002002.55,'{}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','',5000000097,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002002.55,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','2027-01',5000000094,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002002.55,'{}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','2027-01',5000000095,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002002.55,'{"goats": 1}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','2027-01',5000000096,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800002002.55,'{}');
INSERT INTO "standings" VALUES(-1002000000100,'kozel24','2027-01',5000000097,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800002002.55,'{"goats": 1}');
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
