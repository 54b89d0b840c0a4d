BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "fast", "level": "master"}','Дача');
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
INSERT INTO "live_tables" VALUES(18000010000,-1002000000006,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "fast", "level": "master"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 1, "cards_missed": 1, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000003, "joined": 2, "private": true, "misses": 1, "cards_missed": 1, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 1, "cards_missed": 1, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000005, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": "quiet", "stop_asked_by": null, "closed": null}',1800001120.11);
INSERT INTO "live_tables" VALUES(18000020001,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000014, "seats": [{"player": 5000000014, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000015, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000016, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, null], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800002000.16);
INSERT INTO "live_tables" VALUES(18000020002,-1002000000028,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','{"opened_by": 5000000024, "seats": [{"player": 5000000024, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000025, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000026, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": 5000000027, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800002000.24);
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
INSERT INTO "matches" VALUES(18000010000,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "fast", "level": "master"}',1800001000.11,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(18000020002,-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800002000.25,NULL,NULL,NULL,0);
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
INSERT INTO "players" VALUES(5000000014,'Аня','');
INSERT INTO "players" VALUES(5000000015,'Борис','');
INSERT INTO "players" VALUES(5000000016,'Вера','');
INSERT INTO "players" VALUES(5000000017,'Гена','');
INSERT INTO "players" VALUES(5000000024,'Аня','');
INSERT INTO "players" VALUES(5000000025,'Борис','');
INSERT INTO "players" VALUES(5000000026,'Вера','');
INSERT INTO "players" VALUES(5000000027,'Гена','');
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
INSERT INTO "receipts" VALUES(1,'100000:1798793556');
INSERT INTO "receipts" VALUES(2,'100001:1798793556');
INSERT INTO "receipts" VALUES(3,'100002:1798793556');
INSERT INTO "receipts" VALUES(4,'100003:1798793556');
INSERT INTO "receipts" VALUES(5,'100004:1798793556');
INSERT INTO "receipts" VALUES(6,'100005:1798793556');
INSERT INTO "receipts" VALUES(7,'100006:1798793556');
INSERT INTO "receipts" VALUES(8,'100007:1798793556');
INSERT INTO "receipts" VALUES(9,'100008:1798793556');
INSERT INTO "receipts" VALUES(10,'100009:1798793556');
INSERT INTO "receipts" VALUES(11,'100010:1798793556');
INSERT INTO "receipts" VALUES(12,'100011:7');
INSERT INTO "receipts" VALUES(13,'100012:8');
INSERT INTO "receipts" VALUES(14,'100013:9');
INSERT INTO "receipts" VALUES(15,'100014:10');
INSERT INTO "receipts" VALUES(16,'100015:11');
INSERT INTO "receipts" VALUES(17,'100016:12');
INSERT INTO "receipts" VALUES(18,'100017:1798793556');
INSERT INTO "receipts" VALUES(19,'100018:1798793556');
INSERT INTO "receipts" VALUES(20,'100019:1798793556');
INSERT INTO "receipts" VALUES(21,'100020:19');
INSERT INTO "receipts" VALUES(22,'100021:20');
INSERT INTO "receipts" VALUES(23,'100022:21');
INSERT INTO "receipts" VALUES(24,'100023:22');
INSERT INTO "receipts" VALUES(25,'100024:1798793556');
INSERT INTO "receipts" VALUES(26,'100025:1798793556');
INSERT INTO "receipts" VALUES(27,'100026:1798793556');
INSERT INTO "receipts" VALUES(28,'100027:1798793556');
INSERT INTO "receipts" VALUES(29,'100028:1798793556');
INSERT INTO "receipts" VALUES(30,'100029:1798793556');
INSERT INTO "receipts" VALUES(31,'100030:1798793556');
INSERT INTO "receipts" VALUES(32,'100031:1798793556');
INSERT INTO "receipts" VALUES(33,'100032:1798793556');
INSERT INTO "receipts" VALUES(34,'100033:1798793556');
INSERT INTO "receipts" VALUES(35,'100034:1798793556');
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
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000002,5000000002,NULL,NULL,3,'bcd9f12b13e9880a074fed05');
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000003,5000000003,NULL,NULL,3,'953aacc66097cf23926f6a50');
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000004,5000000004,NULL,NULL,3,'08b8412cf04d303984a5f8d0');
INSERT INTO "screens" VALUES(18000010000,'hand',1,5000000005,5000000005,NULL,NULL,3,'b72dc592a74b076d47eef72b');
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000006,NULL,NULL,5,'dbc856acfdc689508d3f04e7');
INSERT INTO "screens" VALUES(18000020001,'lobby',0,0,-1002000000018,NULL,NULL,4,'15b5adffa48b2fc1a50b4ccc');
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000024,5000000024,NULL,NULL,3,'1c8a9bb254545d7c04b6783c');
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000025,5000000025,NULL,NULL,3,'d20a7c671c7788b5fc9ed5f3');
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000026,5000000026,NULL,NULL,3,'e09391e2ed76d7ccf099edc0');
INSERT INTO "screens" VALUES(18000020002,'hand',1,5000000027,5000000027,NULL,NULL,3,'7292e48ed9dbef5a85276622');
INSERT INTO "screens" VALUES(18000020002,'table',1,0,-1002000000028,NULL,NULL,5,'bb04a40cbcc3f6fdf8b31475');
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
