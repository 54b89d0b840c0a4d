-- A weekly evening whose round robin is in its second round, and a public table with a break. Never edit it.
PRAGMA user_version = 9;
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
CREATE TABLE avoided (
    player_id INTEGER NOT NULL,
    mark      INTEGER NOT NULL,  -- a hash of the other's id
    PRIMARY KEY (player_id, mark)
) WITHOUT ROWID;
CREATE TABLE bans (
    id        INTEGER PRIMARY KEY,
    banned_at REAL NOT NULL
);
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000006,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(72057594037927935,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','');
CREATE TABLE company_members (
    player_id     INTEGER NOT NULL,
    company_id    INTEGER NOT NULL,
    played_at     REAL NOT NULL,
    wants_invites INTEGER NOT NULL DEFAULT 0,  -- to its evenings
    PRIMARY KEY (player_id, company_id)
) WITHOUT ROWID;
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
INSERT INTO "deals" VALUES(18000216061,1,'deal 1
dealer 3
deck 7h Th Qd Jh Js 7s Jc As Kd 8h Qc 7d 6c 6s 6h Ad Td 6d Kc Ts 8s 9h Tc 9c 8c Qs Qh Ah 7c 9s Kh 9d Ac 8d Ks Jd
0 play Js
1 play 6s
2 play Qd
3 play Jh
2 play 6h
3 play As
0 play 7h
1 play 8s
0 play 9h
1 play 8h
2 play Qc
3 play Kc
0 play 6c
1 play Th
2 play Jc
3 play 7d
3 play 7c
0 play Kd
1 play 9d
2 play Ac
0 play Ts
1 play Ks
2 play Jd
3 play 8c
2 play Ah
3 play Td
0 play Qs
1 play Qh
3 play 9s
0 play Kh
1 play Tc
2 play 6d
2 play 9c
3 play Ad
0 play 8d
1 play 7s','{"number":1,"dealer":3,"opener":0,"ending":"won-on-points","side":3,"points":[33,0,37,50],"tricks":[3,0,3,3],"written":[0,0,0,0],"wiped":[0,0,0,0],"doubled":false,"record":[0,0,0,0],"last_trick":{"plays":[{"seat":2,"cards":[["9","c"]]},{"seat":3,"cards":[["A","d"]]},{"seat":0,"cards":[["8","d"]]},{"seat":1,"cards":[["7","s"]]}],"suit":"c","winner":3,"points":11}}');
INSERT INTO "deals" VALUES(18000216765,1,'deal 1
dealer 3
deck 6d Ah Qd Kd Ac Qh Js Ts 6h 6s Th Tc Qc Qs Kh Ad Kc As Jc Ks Td 6c Jd Jh',NULL);
CREATE TABLE evenings (
    id        INTEGER PRIMARY KEY,  -- its first match's
    chat_id   INTEGER NOT NULL,
    thread_id INTEGER,
    post_id   INTEGER,
    is_over   INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
CREATE TABLE last_working (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);
INSERT INTO "last_working" VALUES(1,1800021676.5300002);
CREATE TABLE live_cups (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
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
, post_id INTEGER, venue TEXT NOT NULL DEFAULT 'group');
INSERT INTO "live_tables" VALUES(18000216760,-1002000000006,NULL,'Клуб','bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000006, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "seats": [{"player": 5000000001, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 1, "awaited": true}, {"player": 5000000005, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 2, "awaited": true}, {"player": 5000000004, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 3, "awaited": true}, {"player": 5000000003, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 4, "awaited": true}, null, null], "proposal": null, "tie": {"node": 1, "deals": 0, "winner": null, "going_on": null, "round": 2, "cup_id": 18000216060}, "remarks": [], "queue": [], "key": ""}',1800021676.0,NULL,'group');
INSERT INTO "live_tables" VALUES(18000216765,72057594037927935,NULL,'','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','{"opened_by": 72057594037927935, "nudged": false, "former_seats": [], "paused": null, "closed": null, "moved_at": 0.0, "seats": [{"player": 5000000007, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 1, "breaks": [1800021676.5200002], "is_on_break": true}, {"player": 5000000008, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 5, "lent_by": -1}, {"player": -2, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 3}, {"player": -3, "private": true, "misses": 0, "left": false, "rematch": false, "joined": 4}], "proposal": null, "tie": null, "remarks": [], "queue": [], "key": ""}',1800021676.5,NULL,'public');
CREATE TABLE live_tournaments (
    id    INTEGER PRIMARY KEY,
    kind  TEXT NOT NULL,
    state TEXT NOT NULL  -- JSON
);
INSERT INTO "live_tournaments" VALUES(18000010000,'evening','{"id": 18000010000, "venue": {"place": [-1002000000006, null, null], "title": "\u041a\u043b\u0443\u0431", "key": "", "kind": "group"}, "host": 5000000001, "game": "bura", "options": {"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}, "idle_since": 1800021606.0, "closed": null, "at": 1800021600.0, "zone": "Asia/Omsk", "format": "round-robin", "usual_at": 1800021600.0, "stage": 4, "is_shown": true, "empty_weeks": 0, "roster": [{"player": 5000000001}, {"player": 5000000002}, {"player": 5000000003}, {"player": 5000000004}, {"player": 5000000005}], "regulars": [5000000001, 5000000002, 5000000003, 5000000004, 5000000005], "coming": [5000000001, 5000000002, 5000000003, 5000000004, 5000000005], "declined": [], "present": [5000000001, 5000000005, 5000000002, 5000000003, 5000000004], "first_sat_at": 1800021606.0, "notice": "called", "notices": 3, "told": [5000000001, 5000000002, 5000000003, 5000000004, 5000000005], "unreachable": [], "arranged": [18000216060]}');
INSERT INTO "live_tournaments" VALUES(18000216060,'round-robin','{"id": 18000216060, "venue": {"place": [-1002000000006, null, null], "title": "\u041a\u043b\u0443\u0431", "key": "", "kind": "group"}, "host": 5000000001, "game": "bura", "options": {"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}, "idle_since": 1800021676.0, "closed": null, "roster": [{"player": 5000000003}, {"player": 5000000002}, {"player": 5000000001}, {"player": 5000000005}, {"player": 5000000004}], "deals": 0, "rounds": [[[[[1, 2, 3, 4], [[2, 12], [0, -120], [4, 28], [6, 80]]]], [0]], [[[[2, 3, 4, 0], null]], [1]]], "out": [], "is_in_last_round": false}');
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0, played INTEGER NOT NULL DEFAULT 1,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000216061,0,0,5000000002,0,3,0,1);
INSERT INTO "match_players" VALUES(18000216061,1,1,5000000001,0,4,0,1);
INSERT INTO "match_players" VALUES(18000216061,2,2,5000000005,0,2,0,1);
INSERT INTO "match_players" VALUES(18000216061,3,3,5000000004,1,1,0,1);
INSERT INTO "match_players" VALUES(18000216765,0,0,5000000007,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000216765,1,1,-1,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000216765,2,0,-2,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000216765,3,1,-3,NULL,NULL,0,1);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
, counted INTEGER NOT NULL DEFAULT 0, venue TEXT NOT NULL DEFAULT 'group', evening_id INTEGER, awarded_for TEXT);
INSERT INTO "matches" VALUES(18000216061,-1002000000006,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}',1800021606.0,1800021676.0,'finished','[]',2,'group',NULL,NULL);
INSERT INTO "matches" VALUES(18000216765,72057594037927935,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}',1800021676.5,NULL,NULL,NULL,0,'public',NULL,NULL);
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
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000001,5000000002,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000001,5000000004,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000001,5000000005,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000002,5000000001,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000002,5000000004,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000002,5000000005,0,0,1,1);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000004,5000000001,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000004,5000000002,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000004,5000000005,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000005,5000000001,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000005,5000000002,0,0,1,0);
INSERT INTO "meetings" VALUES(-1002000000006,'bura',5000000005,5000000004,0,0,1,1);
CREATE TABLE memos (
    name       TEXT PRIMARY KEY,
    kept_until REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('call to group -1002000000006 16',1800021669.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 17',1800021671.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 18',1800021673.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 19',1800021675.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 20',1800021677.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 21',1800021679.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 22',1800021681.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 23',1800021683.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 24',1800021685.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 25',1800021687.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 26',1800021689.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 27',1800021691.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 28',1800021693.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 29',1800021695.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 30',1800021697.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 31',1800021699.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 32',1800021701.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 33',1800021703.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 34',1800021705.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 35',1800021707.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 36',1800021709.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 37',1800021711.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 38',1800021713.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 39',1800021715.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 40',1800021717.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 41',1800021719.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 42',1800021721.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 43',1800021723.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 44',1800021725.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 45',1800021727.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 46',1800021729.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 47',1800021731.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 48',1800021732.5);
INSERT INTO "memos" VALUES('call to group -1002000000006 49',1800021734.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 50',1800021735.5);
INSERT INTO "memos" VALUES('call to group -1002000000006 51',1800021737.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 52',1800021737.0);
INSERT INTO "memos" VALUES('call to group -1002000000006 53',1800021737.0);
INSERT INTO "memos" VALUES('has set the description 756ff708bc22cf31',4953601000.0);
INSERT INTO "memos" VALUES('has set the description a767fdd076975898',4953601000.0);
INSERT INTO "memos" VALUES('has set the description c313c1e56ba5c3da',4953601000.0);
INSERT INTO "memos" VALUES('has set the description e002af1b7c16d96f',4953601000.0);
INSERT INTO "memos" VALUES('may have been sending a minute ago',1800021746.5001004);
INSERT INTO "memos" VALUES('table 18000216061 has left message 5',1800022276.0);
CREATE TABLE months (
    chat_id   INTEGER NOT NULL,
    month     TEXT NOT NULL,  -- 'YYYY-MM'
    thread_id INTEGER,
    post_id   INTEGER,
    is_posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, month)
) WITHOUT ROWID;
INSERT INTO "months" VALUES(-1002000000006,'2027-01',NULL,NULL,0);
CREATE TABLE outages (
    began_at REAL PRIMARY KEY,
    ended_at REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE pairs (
    chat_id   INTEGER NOT NULL,
    period    TEXT NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    other_id  INTEGER NOT NULL,
    matches   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (chat_id, period, game, player_id, other_id)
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
INSERT INTO "players" VALUES(5000000001,'Аня','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000002,'Борис','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000003,'Вера','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000004,'Гена','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000005,'Даша','',NULL,-1002000000006);
INSERT INTO "players" VALUES(5000000007,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000008,'Борис','',NULL,NULL);
CREATE TABLE ratings (
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of rated matches by then
    played_at REAL NOT NULL,
    mu        REAL NOT NULL,
    PRIMARY KEY (player_id, chat_id, game, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(-1002000000006,'bura',5000000001,1,1800021676.0,23.682305253429753);
INSERT INTO "ratings" VALUES(-1002000000006,'bura',5000000002,1,1800021676.0,24.121536835619835);
INSERT INTO "ratings" VALUES(-1002000000006,'bura',5000000004,1,1800021676.0,27.635389493140497);
INSERT INTO "ratings" VALUES(-1002000000006,'bura',5000000005,1,1800021676.0,24.560768417809918);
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
    digest      TEXT, post_id INTEGER, occasion INTEGER NOT NULL DEFAULT 0, buried INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, kind, number, user_id)
) WITHOUT ROWID;
INSERT INTO "screens" VALUES(18000010000,'plan',0,0,-1002000000006,NULL,NULL,8,'19106e7f5f3e96f1de3d2b35',NULL,3,0);
INSERT INTO "screens" VALUES(18000216060,'standings',0,0,-1002000000006,NULL,NULL,11,'ecdc75a8f9ea274594180cc0',NULL,2,0);
INSERT INTO "screens" VALUES(18000216760,'lobby',0,5000000001,5000000001,NULL,NULL,6,'f319d94bbaa056657e23002a',NULL,0,0);
INSERT INTO "screens" VALUES(18000216760,'lobby',0,5000000003,5000000003,NULL,NULL,5,'6c94724ba042f0136754be5e',NULL,0,0);
INSERT INTO "screens" VALUES(18000216760,'lobby',0,5000000004,5000000004,NULL,NULL,6,'5b2205cdc93a713a3ca7bbe7',NULL,0,0);
INSERT INTO "screens" VALUES(18000216760,'lobby',0,5000000005,5000000005,NULL,NULL,6,'6915fd722a6b64d9dc1f3941',NULL,0,0);
INSERT INTO "screens" VALUES(18000216765,'hand',1,5000000007,5000000007,NULL,NULL,2,'c8cd8d5ce23a28c34f4d7739',NULL,0,1);
INSERT INTO "screens" VALUES(18000216765,'hand',1,5000000008,5000000008,NULL,NULL,2,'93a86c902ca4aa1976a47081',NULL,0,1);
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
    played_at     REAL NOT NULL, titles TEXT NOT NULL DEFAULT '{}', friendlies INTEGER NOT NULL DEFAULT 0, friendly_wins INTEGER NOT NULL DEFAULT 0, friendly_goats INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, player_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(-1002000000006,'bura','',5000000001,23.682305253429753,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','',5000000002,24.121536835619835,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','',5000000004,27.635389493140497,8.263571791259416,1,1,1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','',5000000005,24.560768417809918,8.1796179883726605,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027',5000000001,23.682305253429753,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027',5000000002,24.121536835619835,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027',5000000004,27.635389493140497,8.263571791259416,1,1,1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027',5000000005,24.560768417809918,8.1796179883726605,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027-01',5000000001,23.682305253429753,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027-01',5000000002,24.121536835619835,8.0841278801687864,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027-01',5000000004,27.635389493140497,8.263571791259416,1,1,1,0,0,0,0,1800021676.0,'{}',0,0,0);
INSERT INTO "standings" VALUES(-1002000000006,'bura','2027-01',5000000005,24.560768417809918,8.1796179883726605,1,0,-1,0,0,0,0,1800021676.0,'{}',0,0,0);
CREATE TABLE strangers (
    player_id INTEGER PRIMARY KEY,
    is_listed INTEGER NOT NULL DEFAULT 0,  -- in their league
    call_game TEXT,  -- They want to be called when people are playing it.
    called_at REAL NOT NULL DEFAULT 0
);
CREATE TABLE summonses (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL, standing INTEGER NOT NULL DEFAULT 0, called_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE TABLE upgrades (
    old_id INTEGER PRIMARY KEY,
    new_id INTEGER NOT NULL
);
CREATE TABLE walkouts (
    player_id INTEGER NOT NULL,
    left_at   REAL NOT NULL,
    PRIMARY KEY (player_id, left_at)
) WITHOUT ROWID;
CREATE TABLE zones (
    id   INTEGER PRIMARY KEY,
    zone TEXT NOT NULL
);
INSERT INTO "zones" VALUES(-1002000000006,'Asia/Omsk');
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
CREATE INDEX matches_by_game ON matches (chat_id, game);
CREATE INDEX stand_ins_by_player ON stand_ins (player_id);
CREATE INDEX standings_by_player ON standings (player_id, period);
CREATE INDEX cup_winners_by_chat ON cup_winners (chat_id, won_at);
CREATE UNIQUE INDEX evenings_going_on ON evenings (chat_id) WHERE NOT is_over;
CREATE INDEX matches_by_evening ON matches (evening_id) WHERE evening_id IS NOT NULL;
CREATE INDEX matches_by_start ON matches (started_at);
CREATE INDEX summonses_by_player ON summonses (player_id);
CREATE INDEX company_members_by_company ON company_members (company_id);
CREATE INDEX pairs_by_player ON pairs (player_id);
CREATE INDEX pairs_by_other ON pairs (other_id);
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND counted < 2;
CREATE INDEX strangers_to_call ON strangers (call_game, called_at) WHERE call_game IS NOT NULL;
CREATE INDEX avoided_by_mark ON avoided (mark);
COMMIT;
