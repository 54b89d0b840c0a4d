-- The tables of format 11, migrated to format 12. Never edit it.
PRAGMA user_version = 12;
BEGIN TRANSACTION;
CREATE TABLE accuracy (
    player_id INTEGER NOT NULL,
    match_id  INTEGER NOT NULL,
    lost      REAL NOT NULL,
    at_stake  REAL NOT NULL,
    mistakes  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (player_id, match_id)
) WITHOUT ROWID;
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
CREATE TABLE assessments (
    match_id INTEGER NOT NULL REFERENCES matches,
    deal     INTEGER NOT NULL,
    choices  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (match_id, deal)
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
INSERT INTO "bans" VALUES(77,1800000000.0);
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
, title TEXT NOT NULL DEFAULT '');
INSERT INTO "chats" VALUES(-1002000000039,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','Клуб');
INSERT INTO "chats" VALUES(-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}','Дача');
INSERT INTO "chats" VALUES(-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','Бура');
INSERT INTO "chats" VALUES(-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}','');
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','');
INSERT INTO "chats" VALUES(5000000035,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','');
INSERT INTO "chats" VALUES(72057612037940025,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','');
CREATE TABLE company_members (
    player_id     INTEGER NOT NULL,
    company_id    INTEGER NOT NULL,
    played_at     REAL NOT NULL,
    wants_invites INTEGER NOT NULL DEFAULT 0, is_host INTEGER NOT NULL DEFAULT 0,  -- to its evenings
    PRIMARY KEY (player_id, company_id)
) WITHOUT ROWID;
INSERT INTO "company_members" VALUES(5000000044,72057612037940025,1800001000.25,1,0);
INSERT INTO "company_members" VALUES(5000000045,72057612037940025,1800001000.25,1,0);
CREATE TABLE courses (
    player_id INTEGER PRIMARY KEY,
    taught    TEXT NOT NULL,  -- JSON
    is_off    INTEGER NOT NULL
);
INSERT INTO "courses" VALUES(5000000002,'["aim/11", "trumps/kozel24"]',0);
CREATE TABLE cup_winners (
    player_id INTEGER NOT NULL,
    cup_id    INTEGER NOT NULL,
    chat_id   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    won_at    REAL NOT NULL,
    PRIMARY KEY (player_id, cup_id)
) WITHOUT ROWID;
CREATE TABLE daily_attempts (
    player_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    match_id  INTEGER NOT NULL,
    gain      INTEGER,
    points    INTEGER,
    streak    INTEGER,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
CREATE TABLE daily_deals (
    id     INTEGER PRIMARY KEY,
    day    INTEGER UNIQUE,  -- 1 is the first of January of the year 1
    record TEXT NOT NULL,  -- as dealt
    seed   INTEGER NOT NULL,  -- of the computers' choices
    gain   INTEGER NOT NULL,  -- These two are the Master's result in the player's seat.
    points INTEGER NOT NULL
);
CREATE TABLE daily_marks (
    day  INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
CREATE TABLE daily_members (
    chat_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE TABLE daily_reminders (
    player_id INTEGER PRIMARY KEY,
    asked_on  INTEGER NOT NULL,  -- These two are days.
    sent_on   INTEGER NOT NULL
);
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
INSERT INTO "deals" VALUES(18000012086,1,'deal 1
dealer 1
deck 6h Kc 7s 9d Jd Qs Kd 7h 6d As 8s Ks Ah 8c 8d Jc Ad Kh Qc 6c 9h Td Tc 8h Js Ts 9c 7c Qd 7d 6s Jh Qh 9s Th Ac',NULL);
INSERT INTO "deals" VALUES(18000012090,1,'deal 1
dealer 0
deck Jd Qh 8s Kh Jc 8c Kd Ah 7c Ad 7h 6d 6s 9s Kc 7d Ts 7s 8d Qc As 6c 8h Ks Tc Jh 9c Th Td Qd Js 9h 9d Qs Ac 6h',NULL);
CREATE TABLE evenings (
    id        INTEGER PRIMARY KEY,  -- its first match's
    chat_id   INTEGER NOT NULL,
    thread_id INTEGER,
    post_id   INTEGER,
    is_over   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "evenings" VALUES(18000012090,72057612037940025,NULL,NULL,0);
CREATE TABLE house_rules (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    game      TEXT NOT NULL,
    options   TEXT NOT NULL,  -- JSON
    is_locked INTEGER NOT NULL,
    set_aside TEXT NOT NULL  -- JSON: the options of each game that they have been switched from
);
INSERT INTO "house_rules" VALUES(-1002000000022,'','burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',0,'{}');
INSERT INTO "house_rules" VALUES(-1002000000018,'','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}',0,'{}');
INSERT INTO "house_rules" VALUES(-1002000000006,'','kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',0,'{}');
CREATE TABLE languages (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
INSERT INTO "languages" VALUES(5000000021,'en');
CREATE TABLE last_working (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);
INSERT INTO "last_working" VALUES(1,1800001208.15);
CREATE TABLE level_records (
    player_id INTEGER NOT NULL,
    level     TEXT NOT NULL,
    matches   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (player_id, level)
) WITHOUT ROWID;
CREATE TABLE live_cups (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
);
INSERT INTO "live_cups" VALUES(18000012087,'{"host": 5000000041, "game": "bura", "side_size": 1, "idle_since": 1800001000.21, "deals": 3, "opened": [3], "decided": {}, "withdrawn": [], "closed": null, "place": [-1002000000043, null, null], "title": "\u041a\u043b\u0443\u0431", "options": {"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}, "entrants": [], "sides": [[{"player": 5000000041, "wants": null}], [{"player": 5000000042, "wants": null}], [{"player": 5000000040, "wants": null}]]}');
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
INSERT INTO "live_tables" VALUES(18000010000,-1002000000018,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "fast", "level": "master"}','{"opened_by": 5000000014, "nudged": false, "former_seats": [[5000000017, 3]], "paused": "quiet", "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "number": 1, "moved_at": 1800001000.0, "calls_made": 0, "tie": null, "cut_short": false, "remarks": [], "seats": [{"player": 5000000014, "joined": 1, "private": false, "misses": 1, "cards_missed": 1, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000015, "joined": 2, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000016, "joined": 3, "private": false, "misses": 1, "cards_missed": 1, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000017, "joined": 4, "private": true, "misses": 0, "cards_missed": 0, "left": true, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}], "queue": [], "key": ""}',1800001000.0,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012064,-1002000000006,2,'Дача','kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000002, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "number": 1, "moved_at": 1800001000.0, "calls_made": 0, "tie": null, "cut_short": false, "remarks": [], "seats": [{"player": 5000000002, "joined": 1, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000003, "joined": 2, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000004, "joined": 3, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000005, "joined": 4, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}], "queue": [], "key": ""}',1800001206.47,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012080,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "on", "signals": "partner", "tempo": "normal"}','{"opened_by":5000000008,"seats":[{"player":5000000008,"joined":1,"private":true,"misses":0,"cards_missed":0,"left":false,"rematch":false},{"player":5000000009,"joined":2,"private":true,"misses":0,"cards_missed":0,"left":false,"rematch":false},{"player":5000000010,"joined":3,"private":true,"misses":0,"cards_missed":0,"left":false,"rematch":false},{"player":5000000011,"joined":4,"private":true,"misses":0,"cards_missed":0,"left":false,"rematch":false}],"nudged":false,"former_seats":[],"paused":null,"stop_asked_by":5000000008,"closed":null,"number":1}',1800001208.15,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012082,-1002000000022,NULL,'Бура','burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}','{"opened_by":5000000020,"seats":[{"player":5000000020,"joined":1,"private":false,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false},{"player":-1,"joined":2,"private":true,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false}],"nudged":false,"former_seats":[],"paused":null,"proposal":null,"closed":null,"walked_out":[],"resigned":null,"set_aside":{},"number":1}',1800001001.75,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012083,-1002000000028,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "limit": "12", "swept": "4", "tempo": "normal", "level": "master"}','{"opened_by": 5000000024, "nudged": false, "former_seats": [], "paused": null, "proposal": {"agreed": [5000000024], "lapses_at": 1800001120.1, "to_resign": true}, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "number": 1, "moved_at": 1800001000.0, "calls_made": 0, "tie": null, "cut_short": false, "remarks": [], "seats": [{"player": 5000000024, "joined": 1, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000025, "joined": 2, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000026, "joined": 3, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000027, "joined": 4, "private": false, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}], "queue": [], "key": ""}',1800001000.08,2,'group');
INSERT INTO "live_tables" VALUES(18000012084,-1002000000034,NULL,'Дача','bura','{"closed": "off", "open_hands": "off", "tempo": "normal", "level": "master"}','{"opened_by":5000000030,"seats":[{"player":5000000030,"joined":1,"private":true,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false},{"player":5000000031,"joined":2,"private":true,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false},{"player":5000000032,"joined":3,"private":true,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false},{"player":5000000033,"joined":4,"private":true,"misses":0,"cards_missed":0,"left":false,"lent_by":null,"rematch":false,"mix":false},null,null],"nudged":false,"former_seats":[],"paused":null,"proposal":null,"closed":null,"walked_out":[],"resigned":null,"set_aside":{"kozel24":{"spas":"31","eggs_double":"off","signals":"partner","street":"off","tempo":"normal","level":"master"}},"number":1}',1800001000.17,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012085,5000000035,NULL,'','bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}','{"opened_by": 5000000035, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "seats": [{"player": 5000000035, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}, {"player": -1, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false}]}',1800001000.01,NULL,'practice');
INSERT INTO "live_tables" VALUES(18000012086,-1002000000039,NULL,'Клуб','bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','{"opened_by": 5000000036, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "number": 1, "moved_at": 0.0, "calls_made": 0, "tie": null, "cut_short": false, "remarks": [{"seat": 0, "phrase": "beautiful", "deal": 1, "tricks": 0, "said_at": 1800001000.16}], "seats": [{"player": 5000000036, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000037, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}], "queue": [{"player": 5000000038, "called": false, "confirmed": false}], "key": ""}',1800001000.12,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012088,-1002000000043,NULL,'Клуб','bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','{"opened_by": -1002000000043, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": null, "set_aside": {}, "number": 0, "moved_at": 0.0, "calls_made": 0, "tie": {"cup_id": 18000012087, "node": 3, "deals": 3, "winner": null}, "cut_short": false, "remarks": [], "seats": [{"player": 5000000042, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": true, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000040, "joined": 3, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, null, null, null, null], "queue": [], "key": ""}',1800001000.22,NULL,'group');
INSERT INTO "live_tables" VALUES(18000012090,72057612037940025,NULL,'','bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}','{"opened_by": 5000000044, "nudged": false, "former_seats": [], "paused": null, "proposal": null, "closed": null, "walked_out": [], "fouled": [], "resigned": 1, "set_aside": {}, "number": 0, "moved_at": 0.0, "calls_made": 0, "tie": null, "cut_short": false, "remarks": [], "seats": [{"player": 5000000044, "joined": 1, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}, {"player": 5000000045, "joined": 2, "private": true, "misses": 0, "cards_missed": 0, "left": false, "lent_by": null, "rematch": false, "mix": false, "awaited": false, "streak": 0, "mutes_remarks": false, "absent_since": null}], "queue": [], "key": "PKrgF-yQPrjRNxDXsUwZZtO1"}',1800001000.26,NULL,'company');
CREATE TABLE live_tournaments (
    id    INTEGER PRIMARY KEY,
    kind  TEXT NOT NULL,
    state TEXT NOT NULL  -- JSON
);
CREATE TABLE luck (
    player_id       INTEGER PRIMARY KEY,
    deals           INTEGER NOT NULL,
    trumps          INTEGER NOT NULL,
    trumps_expected REAL NOT NULL,
    trumps_variance REAL NOT NULL,
    points          INTEGER NOT NULL,
    points_expected REAL NOT NULL,
    points_variance REAL NOT NULL
);
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER, place INTEGER, chips INTEGER NOT NULL DEFAULT 0, played INTEGER NOT NULL DEFAULT 1,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010000,0,0,5000000014,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000010000,1,1,5000000015,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000010000,2,0,5000000016,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000010000,3,1,5000000017,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012001,0,0,5000000002,1,1,0,1);
INSERT INTO "match_players" VALUES(18000012001,1,1,5000000003,0,2,0,1);
INSERT INTO "match_players" VALUES(18000012001,2,0,5000000004,1,1,0,1);
INSERT INTO "match_players" VALUES(18000012001,3,1,5000000005,0,2,0,1);
INSERT INTO "match_players" VALUES(18000012064,0,0,5000000002,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012064,1,1,5000000003,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012064,2,0,5000000004,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012064,3,1,5000000005,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012081,0,0,5000000020,0,2,-100,1);
INSERT INTO "match_players" VALUES(18000012081,1,1,5000000021,1,1,100,1);
INSERT INTO "match_players" VALUES(18000012082,0,0,5000000020,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012082,1,1,-1,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012083,0,0,5000000024,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012083,1,1,5000000025,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012083,2,0,5000000026,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012083,3,1,5000000027,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012085,0,0,5000000035,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012085,1,1,-1,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012086,0,0,5000000036,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012086,1,1,5000000037,NULL,NULL,0,1);
INSERT INTO "match_players" VALUES(18000012090,0,0,5000000044,1,1,0,1);
INSERT INTO "match_players" VALUES(18000012090,1,1,5000000045,0,2,0,1);
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- its table's
    chat_id    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,  -- JSON
    started_at REAL NOT NULL,
    ended_at   REAL,
    end_reason TEXT,
    titles     TEXT  -- JSON
, counted INTEGER NOT NULL DEFAULT 0, venue TEXT NOT NULL DEFAULT 'group', evening_id INTEGER, awarded_for TEXT, level TEXT);
INSERT INTO "matches" VALUES(18000010000,-1002000000018,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "fast"}',1800001000.11,NULL,NULL,NULL,0,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012001,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001200.21,1800001206.41,'finished','["goats", "blind"]',1,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012064,-1002000000006,'kozel24','{"spas": "31", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001206.48,NULL,NULL,NULL,0,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012081,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.08,1800001001.72,'finished','["goats"]',1,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012082,-1002000000022,'burkozel','{"limit": "2", "four_ends": "on", "closed": "on", "tempo": "normal", "level": "master"}',1800001001.76,NULL,NULL,NULL,0,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012083,-1002000000028,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "street": "off", "tempo": "normal", "level": "master"}',1800001000.09,NULL,NULL,NULL,0,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012085,5000000035,'bura31','{"closed": "on", "wins": "3", "tempo": "normal", "level": "master"}',1800001000.02,NULL,NULL,NULL,0,'practice',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012086,-1002000000039,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}',1800001000.13,NULL,NULL,NULL,0,'group',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18000012090,72057612037940025,'bura','{"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}',1800001000.25,1800001000.26,'resigned','[]',1,'company',18000012090,NULL,NULL);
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
INSERT INTO "meetings" VALUES(72057612037940025,'bura',5000000044,5000000045,0,0,1,0);
INSERT INTO "meetings" VALUES(72057612037940025,'bura',5000000045,5000000044,0,0,1,1);
CREATE TABLE memos (
    name       TEXT PRIMARY KEY,
    kept_until REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('ephemeral calls count in -1000000000088',1800003600.0);
CREATE TABLE months (
    chat_id   INTEGER NOT NULL,
    month     TEXT NOT NULL,  -- 'YYYY-MM'
    thread_id INTEGER,
    post_id   INTEGER,
    is_posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, month)
) WITHOUT ROWID;
CREATE TABLE outages (
    began_at REAL PRIMARY KEY,
    ended_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "outages" VALUES(1800000808.15,1800001108.15);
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
INSERT INTO "players" VALUES(5000000036,'Аня','',NULL,-1002000000039);
INSERT INTO "players" VALUES(5000000037,'Борис','',NULL,-1002000000039);
INSERT INTO "players" VALUES(5000000038,'Вера','',NULL,NULL);
INSERT INTO "players" VALUES(5000000040,'Аня','',NULL,-1002000000043);
INSERT INTO "players" VALUES(5000000041,'Борис','',NULL,NULL);
INSERT INTO "players" VALUES(5000000042,'Вера','',NULL,-1002000000043);
INSERT INTO "players" VALUES(5000000044,'Аня','',NULL,NULL);
INSERT INTO "players" VALUES(5000000045,'Борис','',NULL,NULL);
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
INSERT INTO "ratings" VALUES(72057612037940025,'bura',5000000044,1,1800001000.26,2.76353894931404973087e+01);
INSERT INTO "ratings" VALUES(72057612037940025,'bura',5000000045,1,1800001000.26,2.23646105068595026912e+01);
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
INSERT INTO "receipts" VALUES(1,'100012:1798319035');
INSERT INTO "receipts" VALUES(2,'100014:1798319035');
INSERT INTO "receipts" VALUES(3,'100018:1798319035');
INSERT INTO "receipts" VALUES(4,'100020:1798319035');
INSERT INTO "receipts" VALUES(5,'100013:1798319035');
INSERT INTO "receipts" VALUES(6,'100015:1798319035');
INSERT INTO "receipts" VALUES(7,'100019:1798319035');
INSERT INTO "receipts" VALUES(8,'100021:1798319035');
INSERT INTO "receipts" VALUES(9,'100016:1798319035');
INSERT INTO "receipts" VALUES(10,'100017:1798319035');
INSERT INTO "receipts" VALUES(11,'100022:1798319035');
INSERT INTO "receipts" VALUES(12,'100024:1798319035');
INSERT INTO "receipts" VALUES(13,'100026:1798319035');
INSERT INTO "receipts" VALUES(14,'100023:1798319035');
INSERT INTO "receipts" VALUES(15,'100025:1798319035');
INSERT INTO "receipts" VALUES(16,'100027:1798319035');
INSERT INTO "receipts" VALUES(17,'100028:1798319035');
INSERT INTO "receipts" VALUES(18,'100029:46');
INSERT INTO "receipts" VALUES(19,'100030:47');
INSERT INTO "receipts" VALUES(20,'100031:48');
INSERT INTO "receipts" VALUES(21,'100032:49');
INSERT INTO "receipts" VALUES(22,'100033:50');
INSERT INTO "receipts" VALUES(23,'100034:1798319035');
INSERT INTO "receipts" VALUES(24,'100035:51');
INSERT INTO "receipts" VALUES(25,'100036:52');
INSERT INTO "receipts" VALUES(26,'100037:53');
INSERT INTO "receipts" VALUES(27,'100038:54');
INSERT INTO "receipts" VALUES(28,'100039:55');
INSERT INTO "receipts" VALUES(29,'100040:1798319035');
INSERT INTO "receipts" VALUES(30,'100041:1798319035');
INSERT INTO "receipts" VALUES(31,'100042:1798319035');
INSERT INTO "receipts" VALUES(32,'100043:1798319035');
INSERT INTO "receipts" VALUES(33,'100044:56');
INSERT INTO "receipts" VALUES(34,'100045:1798319035');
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
INSERT INTO "screens" VALUES(18000010000,'table',1,0,-1002000000018,NULL,NULL,502,'ead11a935c65c7e4260f75df',NULL,0,0);
INSERT INTO "screens" VALUES(18000012064,'table',2,0,-1002000000006,2,NULL,504,'72b1277331c0afa78117d0cd',NULL,0,0);
INSERT INTO "screens" VALUES(18000012080,'lobby',0,0,-1002000000012,NULL,NULL,502,'757b8efa6d505f6ce94758ac',NULL,0,0);
INSERT INTO "screens" VALUES(18000012080,'stop',0,0,-1002000000012,NULL,NULL,503,'30d8c8f8a2b2d6c0d0c46f00',NULL,0,0);
INSERT INTO "screens" VALUES(18000012082,'table',1,0,-1002000000022,NULL,NULL,502,'e75eb604593beec66d1c81a4',NULL,0,0);
INSERT INTO "screens" VALUES(18000012083,'stop',0,0,-1002000000028,NULL,NULL,503,'c50c7c5acfc5ea73ba5db59c',2,0,0);
INSERT INTO "screens" VALUES(18000012083,'table',1,0,-1002000000028,NULL,NULL,502,'c0cef45c4684cec6329557b8',2,0,0);
INSERT INTO "screens" VALUES(18000012084,'lobby',0,0,-1002000000034,NULL,NULL,502,'7073f0c43d98848595a3d166',NULL,0,0);
INSERT INTO "screens" VALUES(18000012085,'hand',2,5000000035,5000000035,NULL,NULL,501,'8a5a78c40289a1d7304a8b98',NULL,0,0);
INSERT INTO "screens" VALUES(18000012086,'hand',1,5000000036,5000000036,NULL,NULL,3,'da8227b6183bbc8b00f945b6',NULL,0,0);
INSERT INTO "screens" VALUES(18000012086,'hand',1,5000000037,5000000037,NULL,NULL,3,'10501d3a6d265a6de695e236',NULL,0,0);
INSERT INTO "screens" VALUES(18000012086,'table',1,0,-1002000000039,NULL,NULL,5,'c0160a97286dcf6a47995602',NULL,0,0);
INSERT INTO "screens" VALUES(18000012087,'bracket',2,0,-1002000000043,NULL,NULL,6,'picture',NULL,0,0);
INSERT INTO "screens" VALUES(18000012088,'lobby',0,0,-1002000000043,NULL,NULL,5,'b7b07ed6eea70dc869e2388a',NULL,0,0);
INSERT INTO "screens" VALUES(18000012088,'lobby',0,5000000040,5000000040,NULL,NULL,3,'19c26824d16b410ba6f5edc0',NULL,0,0);
INSERT INTO "screens" VALUES(18000012088,'lobby',0,5000000042,5000000042,NULL,NULL,3,'fefd659636ee4df1461dd49f',NULL,0,0);
INSERT INTO "screens" VALUES(18000012090,'hand',1,5000000044,5000000044,NULL,NULL,3,'d549dc4fccadee2eb3fce8d9',NULL,0,0);
INSERT INTO "screens" VALUES(18000012090,'hand',1,5000000045,5000000045,NULL,NULL,3,'be5975dd3fbcd540aec195f0',NULL,0,0);
CREATE TABLE shared_rules (
    key     TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
) WITHOUT ROWID;
CREATE TABLE shuffles (
    match_id     INTEGER NOT NULL REFERENCES matches,
    deal         INTEGER NOT NULL,
    key          TEXT NOT NULL,
    players_part TEXT NOT NULL,
    is_late      INTEGER NOT NULL,  -- its seal could not be shown before it was dealt
    PRIMARY KEY (match_id, deal)
) WITHOUT ROWID;
CREATE TABLE spare_keys (
    player_id INTEGER PRIMARY KEY,
    chain     TEXT NOT NULL  -- JSON
);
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
    played_at     REAL NOT NULL, titles TEXT NOT NULL DEFAULT '{}', friendlies INTEGER NOT NULL DEFAULT 0, friendly_wins INTEGER NOT NULL DEFAULT 0, friendly_goats INTEGER NOT NULL DEFAULT 0, rated_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, player_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,-100,0,0,0,1800001001.72,'{"goats":1}',0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,100,0,0,0,1800001001.72,'{}',0,0,0,1800001001.72);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000020,2.23646105068595026912e+01,8.06590141354368,1,0,-1,-100,0,0,0,1800001001.72,'{"goats":1}',0,0,0,0.0);
INSERT INTO "standings" VALUES(-1002000000022,'burkozel','2027-01',5000000021,2.76353894931404973087e+01,8.06590141354368,1,1,1,100,0,0,0,1800001001.72,'{}',0,0,0,0.0);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}',0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}',0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}',0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}',0,0,0,1800001206.41);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000002,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}',0,0,0,0.0);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000003,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}',0,0,0,0.0);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000004,2.69642946218030630243e+01,8.17796260438999134123e+00,1,1,1,0,0,0,0,1800001206.41,'{}',0,0,0,0.0);
INSERT INTO "standings" VALUES(-1002000000006,'kozel24','2027-01',5000000005,2.30357053781969369756e+01,8.17796260438999134123e+00,1,0,-1,0,0,0,0,1800001206.41,'{"goats":1,"blind":1}',0,0,0,0.0);
INSERT INTO "standings" VALUES(72057612037940025,'bura','',5000000044,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,1800001000.26,'{}',0,0,0,1800001000.26);
INSERT INTO "standings" VALUES(72057612037940025,'bura','',5000000045,2.23646105068595026912e+01,8.06590141354368,1,0,-1,0,0,0,0,1800001000.26,'{}',0,0,0,1800001000.26);
INSERT INTO "standings" VALUES(72057612037940025,'bura','2027-01',5000000044,2.76353894931404973087e+01,8.06590141354368,1,1,1,0,0,0,0,1800001000.26,'{}',0,0,0,0.0);
INSERT INTO "standings" VALUES(72057612037940025,'bura','2027-01',5000000045,2.23646105068595026912e+01,8.06590141354368,1,0,-1,0,0,0,0,1800001000.26,'{}',0,0,0,0.0);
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
INSERT INTO "summonses" VALUES(-1002000000022,5000000019,0,0.0);
CREATE TABLE unjudged (
    match_id INTEGER PRIMARY KEY REFERENCES matches
);
CREATE TABLE upgrades (
    old_id INTEGER PRIMARY KEY,
    new_id INTEGER NOT NULL
);
INSERT INTO "upgrades" VALUES(-88,-1000000000088);
CREATE TABLE walkouts (
    player_id INTEGER NOT NULL,
    left_at   REAL NOT NULL,
    PRIMARY KEY (player_id, left_at)
) WITHOUT ROWID;
CREATE TABLE zones (
    id   INTEGER PRIMARY KEY,
    zone TEXT NOT NULL
);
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
CREATE INDEX strangers_to_call ON strangers (call_game, called_at) WHERE call_game IS NOT NULL;
CREATE INDEX avoided_by_mark ON avoided (mark);
CREATE INDEX matches_to_count ON matches (ended_at) WHERE ended_at IS NOT NULL AND counted < 3;
CREATE INDEX daily_attempts_by_day ON daily_attempts (day, gain, points);
CREATE INDEX daily_members_by_player ON daily_members (player_id);
COMMIT;
