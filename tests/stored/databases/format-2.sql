-- Written by the bot at format 2. Never edit: every later release must open it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','Бура');
INSERT INTO "chats" VALUES(-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}','');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','');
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
);
INSERT INTO "live_tables" VALUES(18000010000,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "fast", "level": "master"}','{"opened_by": 5000000014, "seats": [{"player": 5000000014, "joined": 1, "private": false, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "mix": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000016, "joined": 3, "private": false, "misses": 1, "cards_missed": 1, "left": false, "rematch": false, "mix": false}, {"player": 5000000017, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": true, "rematch": false, "mix": false}], "nudged": false, "former_seats": [[5000000017, 3]], "paused": "quiet", "stop_asked_by": null, "closed": null}',1800001000.0);
INSERT INTO "live_tables" VALUES(18000012064,-1002000000006,2,'Дача','kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000003, "joined": 2, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": 5000000005, "joined": 4, "private": false, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001206.47);
INSERT INTO "live_tables" VALUES(18000012080,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "on", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": 5000000008, "closed": null}',1800001208.15);
INSERT INTO "live_tables" VALUES(18000012082,-1002000000022,NULL,'Бура','burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','{"opened_by": 5000000020, "seats": [{"player": 5000000020, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}, {"player": -1, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001001.75);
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
INSERT INTO "matches" VALUES(18000010000,-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}',1800001000.11,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000012001,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001200.21,1800001206.41,'finished','["goats", "blind"]',1);
INSERT INTO "matches" VALUES(18000012064,-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001206.48,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000012081,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.08,1800001001.72,'finished','["goats"]',1);
INSERT INTO "matches" VALUES(18000012082,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.76,NULL,NULL,NULL,0);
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
INSERT INTO "receipts" VALUES(1,'100000:1798205232');
INSERT INTO "receipts" VALUES(2,'100001:1798205232');
INSERT INTO "receipts" VALUES(3,'100002:1798205232');
INSERT INTO "receipts" VALUES(4,'100008:1798215097');
INSERT INTO "receipts" VALUES(5,'100009:1798215097');
INSERT INTO "receipts" VALUES(6,'100010:1798215097');
INSERT INTO "receipts" VALUES(7,'100011:1798215097');
INSERT INTO "receipts" VALUES(8,'100012:1798215097');
INSERT INTO "receipts" VALUES(9,'100013:23');
INSERT INTO "receipts" VALUES(10,'100014:24');
INSERT INTO "receipts" VALUES(11,'100015:25');
INSERT INTO "receipts" VALUES(12,'100016:26');
INSERT INTO "receipts" VALUES(13,'100017:27');
INSERT INTO "receipts" VALUES(14,'100018:28');
INSERT INTO "receipts" VALUES(15,'100019:29');
INSERT INTO "receipts" VALUES(16,'100020:30');
INSERT INTO "receipts" VALUES(17,'100021:31');
INSERT INTO "receipts" VALUES(18,'100022:32');
INSERT INTO "receipts" VALUES(19,'100023:33');
INSERT INTO "receipts" VALUES(20,'100024:34');
INSERT INTO "receipts" VALUES(21,'100025:35');
INSERT INTO "receipts" VALUES(22,'100026:36');
INSERT INTO "receipts" VALUES(23,'100027:37');
INSERT INTO "receipts" VALUES(24,'100028:38');
INSERT INTO "receipts" VALUES(25,'100029:39');
INSERT INTO "receipts" VALUES(26,'100030:40');
INSERT INTO "receipts" VALUES(27,'100031:41');
INSERT INTO "receipts" VALUES(28,'100032:42');
INSERT INTO "receipts" VALUES(29,'100033:43');
INSERT INTO "receipts" VALUES(30,'100034:44');
INSERT INTO "receipts" VALUES(31,'100035:45');
INSERT INTO "receipts" VALUES(32,'100036:46');
INSERT INTO "receipts" VALUES(33,'100037:47');
INSERT INTO "receipts" VALUES(34,'100038:48');
INSERT INTO "receipts" VALUES(35,'100039:49');
INSERT INTO "receipts" VALUES(36,'100040:50');
INSERT INTO "receipts" VALUES(37,'100041:51');
INSERT INTO "receipts" VALUES(38,'100042:52');
INSERT INTO "receipts" VALUES(39,'100043:53');
INSERT INTO "receipts" VALUES(40,'100044:54');
INSERT INTO "receipts" VALUES(41,'100045:55');
INSERT INTO "receipts" VALUES(42,'100046:56');
INSERT INTO "receipts" VALUES(43,'100047:57');
INSERT INTO "receipts" VALUES(44,'100048:58');
INSERT INTO "receipts" VALUES(45,'100049:59');
INSERT INTO "receipts" VALUES(46,'100050:60');
INSERT INTO "receipts" VALUES(47,'100051:61');
INSERT INTO "receipts" VALUES(48,'100052:62');
INSERT INTO "receipts" VALUES(49,'100053:63');
INSERT INTO "receipts" VALUES(50,'100054:64');
INSERT INTO "receipts" VALUES(51,'100055:65');
INSERT INTO "receipts" VALUES(52,'100056:66');
INSERT INTO "receipts" VALUES(53,'100057:67');
INSERT INTO "receipts" VALUES(54,'100058:68');
INSERT INTO "receipts" VALUES(55,'100059:69');
INSERT INTO "receipts" VALUES(56,'100060:70');
INSERT INTO "receipts" VALUES(57,'100061:71');
INSERT INTO "receipts" VALUES(58,'100062:72');
INSERT INTO "receipts" VALUES(59,'100063:73');
INSERT INTO "receipts" VALUES(60,'100064:74');
INSERT INTO "receipts" VALUES(61,'100065:75');
INSERT INTO "receipts" VALUES(62,'100066:76');
INSERT INTO "receipts" VALUES(63,'100067:77');
INSERT INTO "receipts" VALUES(64,'100068:78');
INSERT INTO "receipts" VALUES(65,'100069:79');
INSERT INTO "receipts" VALUES(66,'100070:80');
INSERT INTO "receipts" VALUES(67,'100071:81');
INSERT INTO "receipts" VALUES(68,'100072:82');
INSERT INTO "receipts" VALUES(69,'100073:83');
INSERT INTO "receipts" VALUES(70,'100074:84');
INSERT INTO "receipts" VALUES(71,'100075:85');
INSERT INTO "receipts" VALUES(72,'100076:86');
INSERT INTO "receipts" VALUES(73,'100077:87');
INSERT INTO "receipts" VALUES(74,'100078:88');
INSERT INTO "receipts" VALUES(75,'100079:89');
INSERT INTO "receipts" VALUES(76,'100080:90');
INSERT INTO "receipts" VALUES(77,'100081:91');
INSERT INTO "receipts" VALUES(78,'100082:1798215101');
INSERT INTO "receipts" VALUES(79,'100083:1798215101');
INSERT INTO "receipts" VALUES(80,'100084:92');
INSERT INTO "receipts" VALUES(81,'100085:93');
INSERT INTO "receipts" VALUES(82,'100086:94');
INSERT INTO "receipts" VALUES(83,'100087:95');
INSERT INTO "receipts" VALUES(84,'100088:96');
INSERT INTO "receipts" VALUES(85,'100089:1798215101');
INSERT INTO "receipts" VALUES(86,'100090:1798215101');
INSERT INTO "receipts" VALUES(87,'100091:97');
INSERT INTO "receipts" VALUES(88,'100092:1798215101');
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
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000015,5000000015,NULL,NULL,3,'28e4ff40be8e85f7ae3c03d3');
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000018,NULL,NULL,5,'a3e5ec5659bf6d03f5e17206');
INSERT INTO "screens" VALUES(18000012064,'hand',2,5000000004,5000000004,NULL,NULL,5,'61c5b1b54ef774f4d0dd8922');
INSERT INTO "screens" VALUES(18000012064,'table',2,0,-1002000000006,2,NULL,11,'a80785a9ba607d12d0d1f5ec');
INSERT INTO "screens" VALUES(18000012064,'whisper',0,5000000005,-1002000000006,2,5000000005,1,'56c58e93b08c90f1f7ac51a5');
INSERT INTO "screens" VALUES(18000012080,'lobby',0,0,-1002000000012,NULL,NULL,52,'2794cefc24b67139217a304e');
INSERT INTO "screens" VALUES(18000012080,'stop',0,0,-1002000000012,NULL,NULL,6,'0ea4a0575ec7140d54f65d97');
INSERT INTO "screens" VALUES(18000012082,'hand',1,5000000020,5000000020,NULL,NULL,4,'cb5586c9c49c2fcdf2571c85');
INSERT INTO "screens" VALUES(18000012082,'table',1,0,-1002000000022,NULL,NULL,10,'0ddab704975f66a933d41d6f');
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
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,1,0,0,0,0,-100,0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,0,100,0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,1,0,0,0,0,-100,0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,0,100,0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,0,0,0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,1,0,0,0,1,0,0,0,0,1800001206.41);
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
