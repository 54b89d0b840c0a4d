-- Written by the first bot that could play a match. Never edit: every later release must open it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL  -- JSON
);
INSERT INTO "chats" VALUES(-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}');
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
2 play Td
3 play Js
3 play Ks
0 play Ts
1 play Th
2 play 6s
0 play Kd
1 play Jd
2 play 6d
3 play Qs
3 play Kh
0 play Ah
1 play 6h
2 play Tc
2 play Ac
3 play Qc
0 play Jh
1 play 6c
1 play Qh
2 play Jc
3 play As
0 play Qd','{"dealer": 3, "opener": 0, "ending": "points", "side": 0, "points": [49, 71], "tricks": [2, 4], "written": [2, 0], "wiped": [0, 0], "doubled": false, "record": [2, 0], "last_trick": {"plays": [[1, "Qh"], [2, "Jc"], [3, "As"], [0, "Qd"]], "suit": "trumps", "winner": 1}}');
INSERT INTO "deals" VALUES(18000010000,2,'deal 2
dealer 0
deck Qd Js Qh 6h Qc 6s Th Jd As Ks Ts Kd Kh Jc Ac Ad Qs Ah 6c Td 6d Kc Tc Jh
2 pass
1 play Kh
2 play Ah
3 play Th
0 play 6h
2 play Ks
3 play Ts
0 play Jh
1 play As
0 play Jd
1 play Qd
2 play Js
3 play 6c
3 play Tc
0 play Td
1 play Qs
2 play Jc
1 play 6d
2 play Kc
3 play Qh
0 play Ad
3 play Ac
0 play Kd
1 play Qc
2 play 6s','{"dealer": 0, "opener": 1, "ending": "points", "side": 0, "points": [52, 68], "tricks": [2, 4], "written": [2, 0], "wiped": [0, 0], "doubled": false, "record": [4, 0], "last_trick": {"plays": [[3, "Ac"], [0, "Kd"], [1, "Qc"], [2, "6s"]], "suit": "trumps", "winner": 1}}');
INSERT INTO "deals" VALUES(18000010000,3,'deal 3
dealer 1
deck Ts Js Kc As Ad 6d Td Jc Kh Tc Qh 6c Ks 6h Th Jh 6s Ah Ac Jd Qd Qc Kd Qs
2 give
0 return Td
2 play Ad
3 play 6d
0 play Kd
1 play Jc
1 play As
2 play Ks
3 play Qc
0 play Th
3 play Ah
0 play Qd
1 play Jh
2 play Kh
0 play Qh
1 play Jd
2 play 6s
3 play Tc
0 play Ac
1 play Qs
2 play Ts
3 play Js
1 play 6c
2 play Td
3 play 6h
0 play Kc','{"dealer": 1, "opener": 2, "ending": "points", "side": 0, "points": [35, 85], "tricks": [2, 4], "written": [2, 0], "wiped": [0, 0], "doubled": false, "record": [6, 0], "last_trick": {"plays": [[1, "6c"], [2, "Td"], [3, "6h"], [0, "Kc"]], "suit": "trumps", "winner": 1}}');
INSERT INTO "deals" VALUES(18000010000,4,'deal 4
dealer 2
deck Kh Kc Td Ah Js Ad Ts Qs 6c Qc Th Jd Ac Jh Jc 6h Tc 6s Qh Ks Qd As Kd 6d
3 play 6c
0 play Qc','{"dealer": 2, "opener": 3, "ending": "catch", "side": 0, "points": [0, 0], "tricks": [0, 0], "written": [4, 0], "wiped": [0, 0], "doubled": false, "record": [10, 0], "last_trick": {"plays": [[3, "6c"], [0, "Qc"]], "suit": "trumps", "winner": 3}}');
INSERT INTO "deals" VALUES(18000010000,5,'deal 5
dealer 3
deck Jd Jh Ks 6d Ts As Th Qd Kh Td Js 6h 6s 6c Tc Ah Qs Qc Jc Kc Qh Ac Kd Ad
0 play 6s
1 play As
2 play Ks
3 play Qd
3 play Kc
0 play Jd
1 play Ac
2 play Tc
0 play Kh
1 play Qc
2 play Th
3 play 6h
1 play Td
2 play Kd
3 play 6d
0 play Qh
0 play Ts
1 play 6c
2 play Js
3 play Ah
1 play Jh
2 play Jc
3 play Ad
0 play Qs','{"dealer": 3, "opener": 0, "ending": "points", "side": 1, "points": [62, 58], "tricks": [3, 3], "written": [0, 2], "wiped": [0, 0], "doubled": false, "record": [10, 2], "last_trick": {"plays": [[1, "Jh"], [2, "Jc"], [3, "Ad"], [0, "Qs"]], "suit": "trumps", "winner": 0}}');
INSERT INTO "deals" VALUES(18000010000,6,'deal 6
dealer 0
deck Qc Jd Ts 6s 6c Js Th Tc 6d Ah Kc Kd Qh Ac Qs Ks Jh Ad As Qd Td Jc Kh 6h
1 play 6c
2 play Jd
3 play Qs
0 play Qd
1 play Jh
2 play Jc
3 play Kc
0 play Tc
2 play Js
3 play Th
0 play Ks
1 play Qc
1 play Qh
2 play Ac
3 play Kh
0 play 6h
1 play Td
2 play Ad
3 play Ts
0 play Kd
2 play Ah
3 play As
0 play 6s
1 play 6d','{"dealer": 0, "opener": 1, "ending": "points", "side": 1, "points": [75, 45], "tricks": [3, 3], "written": [0, 2], "wiped": [0, 0], "doubled": false, "record": [10, 4], "last_trick": {"plays": [[2, "Ah"], [3, "As"], [0, "6s"], [1, "6d"]], "suit": "h", "winner": 2}}');
INSERT INTO "deals" VALUES(18000010000,7,'deal 7
dealer 1
deck Qc Tc Td Ac As 6c 6d Qh Qd 6s Ah Kd Js Th Ks Jh Jd Qs Kc Kh Ts Jc 6h Ad
0 give
2 return As
2 play Ts
3 play 6s
0 play Ks
1 play Jh
1 play Qh
2 play Qc
3 play Tc
0 play 6d
2 play Qd
3 play Qs
0 play Ah
1 play Ac
3 play 6c
0 play Td
1 play Ad
2 play Jd
3 play Th
0 play 6h
1 play Kh
2 play Kc
2 play Js
3 play Jc
0 play As
1 play Kd','{"dealer": 1, "opener": 2, "ending": "points", "side": 0, "points": [34, 86], "tricks": [2, 4], "written": [2, 0], "wiped": [0, 0], "doubled": false, "record": [12, 4], "last_trick": {"plays": [[2, "Js"], [3, "Jc"], [0, "As"], [1, "Kd"]], "suit": "trumps", "winner": 3}}');
INSERT INTO "deals" VALUES(18000010106,1,'deal 1
dealer 3
deck Th 6c Tc Jh Kh Qd Qc Ah As Jc Jd 6s Ts Qs Kc 6h Ac Qh 6d Ad Td Ks Js Kd
3 play Ad
0 play Td
1 play Ks
2 play 6d
3 play Kd
0 play Th
1 play Qs
2 play Qc
2 play Jd
3 play Jh
0 play Ac
1 play Qd
1 play 6c
2 play Kc
3 play 6h
0 play Ts
1 play Qh
2 play Js
3 play 6s
0 play As
1 play Jc
2 play Tc
3 play Ah
0 play Kh','{"dealer": 3, "opener": 3, "ending": "no-spas", "side": 0, "points": [20, 100], "tricks": [1, 5], "written": [4, 0], "wiped": [0, 0], "doubled": false, "record": [4, 0], "last_trick": {"plays": [[1, "Jc"], [2, "Tc"], [3, "Ah"], [0, "Kh"]], "suit": "trumps", "winner": 1}}');
INSERT INTO "deals" VALUES(18000010106,2,'deal 2
dealer 3
deck Td Kh Qd 6c Ac Qh Th Jh Qs Js Kd As Jd Jc Kc Ks 6d Qc 6h Ts Ad Ah 6s Tc
0 play Jd
1 play Qc
2 play Kc',NULL);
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
INSERT INTO "live_tables" VALUES(18000010106,-1002000000006,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000002, "seats": [{"player": 5000000002, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000003, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000004, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000005, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001010.64);
INSERT INTO "live_tables" VALUES(18000010124,-1002000000012,NULL,'Дача','kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}','{"opened_by": 5000000008, "seats": [{"player": 5000000008, "joined": 1, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000009, "joined": 2, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000010, "joined": 3, "private": true, "misses": 0, "left": false, "rematch": false}, {"player": 5000000011, "joined": 4, "private": true, "misses": 0, "left": false, "rematch": false}], "nudged": false, "former_seats": [], "paused": null, "stop_asked_by": null, "closed": null}',1800001012.46);
CREATE TABLE match_players (
    match_id  INTEGER NOT NULL REFERENCES matches,
    seat      INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    won       INTEGER,  -- NULL unless the match was played to its end
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(18000010000,0,0,5000000002,0);
INSERT INTO "match_players" VALUES(18000010000,1,1,5000000003,1);
INSERT INTO "match_players" VALUES(18000010000,2,0,5000000004,0);
INSERT INTO "match_players" VALUES(18000010000,3,1,5000000005,1);
INSERT INTO "match_players" VALUES(18000010106,0,0,5000000002,NULL);
INSERT INTO "match_players" VALUES(18000010106,1,1,5000000003,NULL);
INSERT INTO "match_players" VALUES(18000010106,2,0,5000000004,NULL);
INSERT INTO "match_players" VALUES(18000010106,3,1,5000000005,NULL);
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
INSERT INTO "matches" VALUES(18000010000,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001000.09,1800001010.6,'finished','["goats"]');
INSERT INTO "matches" VALUES(18000010106,-1002000000006,'kozel24','{"spas": "30", "eggs_double": "off", "signals": "partner", "tempo": "normal"}',1800001010.65,NULL,NULL,NULL);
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
CREATE TABLE receipts (
    id      INTEGER PRIMARY KEY,
    receipt TEXT NOT NULL
);
INSERT INTO "receipts" VALUES(1,'100000:1798214997');
INSERT INTO "receipts" VALUES(2,'100001:1798214997');
INSERT INTO "receipts" VALUES(3,'100002:1798214997');
INSERT INTO "receipts" VALUES(4,'100003:1798214997');
INSERT INTO "receipts" VALUES(5,'100004:1798214997');
INSERT INTO "receipts" VALUES(6,'100005:1798214997');
INSERT INTO "receipts" VALUES(7,'100006:1798214997');
INSERT INTO "receipts" VALUES(8,'100007:1798214997');
INSERT INTO "receipts" VALUES(9,'100008:1798214997');
INSERT INTO "receipts" VALUES(10,'100009:1798214997');
INSERT INTO "receipts" VALUES(11,'100010:1798214997');
INSERT INTO "receipts" VALUES(12,'100011:1798214997');
INSERT INTO "receipts" VALUES(13,'100012:1798214997');
INSERT INTO "receipts" VALUES(14,'100013:13');
INSERT INTO "receipts" VALUES(15,'100014:14');
INSERT INTO "receipts" VALUES(16,'100015:15');
INSERT INTO "receipts" VALUES(17,'100016:16');
INSERT INTO "receipts" VALUES(18,'100017:17');
INSERT INTO "receipts" VALUES(19,'100018:18');
INSERT INTO "receipts" VALUES(20,'100019:19');
INSERT INTO "receipts" VALUES(21,'100020:20');
INSERT INTO "receipts" VALUES(22,'100021:21');
INSERT INTO "receipts" VALUES(23,'100022:22');
INSERT INTO "receipts" VALUES(24,'100023:23');
INSERT INTO "receipts" VALUES(25,'100024:24');
INSERT INTO "receipts" VALUES(26,'100025:25');
INSERT INTO "receipts" VALUES(27,'100026:26');
INSERT INTO "receipts" VALUES(28,'100027:27');
INSERT INTO "receipts" VALUES(29,'100028:28');
INSERT INTO "receipts" VALUES(30,'100029:29');
INSERT INTO "receipts" VALUES(31,'100030:30');
INSERT INTO "receipts" VALUES(32,'100031:31');
INSERT INTO "receipts" VALUES(33,'100032:32');
INSERT INTO "receipts" VALUES(34,'100033:33');
INSERT INTO "receipts" VALUES(35,'100034:34');
INSERT INTO "receipts" VALUES(36,'100035:35');
INSERT INTO "receipts" VALUES(37,'100036:36');
INSERT INTO "receipts" VALUES(38,'100037:37');
INSERT INTO "receipts" VALUES(39,'100038:38');
INSERT INTO "receipts" VALUES(40,'100039:39');
INSERT INTO "receipts" VALUES(41,'100040:40');
INSERT INTO "receipts" VALUES(42,'100041:41');
INSERT INTO "receipts" VALUES(43,'100042:42');
INSERT INTO "receipts" VALUES(44,'100043:43');
INSERT INTO "receipts" VALUES(45,'100044:44');
INSERT INTO "receipts" VALUES(46,'100045:45');
INSERT INTO "receipts" VALUES(47,'100046:46');
INSERT INTO "receipts" VALUES(48,'100047:47');
INSERT INTO "receipts" VALUES(49,'100048:48');
INSERT INTO "receipts" VALUES(50,'100049:49');
INSERT INTO "receipts" VALUES(51,'100050:50');
INSERT INTO "receipts" VALUES(52,'100051:51');
INSERT INTO "receipts" VALUES(53,'100052:52');
INSERT INTO "receipts" VALUES(54,'100053:53');
INSERT INTO "receipts" VALUES(55,'100054:54');
INSERT INTO "receipts" VALUES(56,'100055:55');
INSERT INTO "receipts" VALUES(57,'100056:56');
INSERT INTO "receipts" VALUES(58,'100057:57');
INSERT INTO "receipts" VALUES(59,'100058:58');
INSERT INTO "receipts" VALUES(60,'100059:59');
INSERT INTO "receipts" VALUES(61,'100060:60');
INSERT INTO "receipts" VALUES(62,'100061:61');
INSERT INTO "receipts" VALUES(63,'100062:62');
INSERT INTO "receipts" VALUES(64,'100063:63');
INSERT INTO "receipts" VALUES(65,'100064:64');
INSERT INTO "receipts" VALUES(66,'100065:65');
INSERT INTO "receipts" VALUES(67,'100066:66');
INSERT INTO "receipts" VALUES(68,'100067:67');
INSERT INTO "receipts" VALUES(69,'100068:68');
INSERT INTO "receipts" VALUES(70,'100069:69');
INSERT INTO "receipts" VALUES(71,'100070:70');
INSERT INTO "receipts" VALUES(72,'100071:71');
INSERT INTO "receipts" VALUES(73,'100072:72');
INSERT INTO "receipts" VALUES(74,'100073:73');
INSERT INTO "receipts" VALUES(75,'100074:74');
INSERT INTO "receipts" VALUES(76,'100075:75');
INSERT INTO "receipts" VALUES(77,'100076:76');
INSERT INTO "receipts" VALUES(78,'100077:77');
INSERT INTO "receipts" VALUES(79,'100078:78');
INSERT INTO "receipts" VALUES(80,'100079:79');
INSERT INTO "receipts" VALUES(81,'100080:80');
INSERT INTO "receipts" VALUES(82,'100081:81');
INSERT INTO "receipts" VALUES(83,'100082:82');
INSERT INTO "receipts" VALUES(84,'100083:83');
INSERT INTO "receipts" VALUES(85,'100084:84');
INSERT INTO "receipts" VALUES(86,'100085:85');
INSERT INTO "receipts" VALUES(87,'100086:86');
INSERT INTO "receipts" VALUES(88,'100087:87');
INSERT INTO "receipts" VALUES(89,'100088:88');
INSERT INTO "receipts" VALUES(90,'100089:89');
INSERT INTO "receipts" VALUES(91,'100090:90');
INSERT INTO "receipts" VALUES(92,'100091:91');
INSERT INTO "receipts" VALUES(93,'100092:92');
INSERT INTO "receipts" VALUES(94,'100093:93');
INSERT INTO "receipts" VALUES(95,'100094:94');
INSERT INTO "receipts" VALUES(96,'100095:95');
INSERT INTO "receipts" VALUES(97,'100096:96');
INSERT INTO "receipts" VALUES(98,'100097:97');
INSERT INTO "receipts" VALUES(99,'100098:98');
INSERT INTO "receipts" VALUES(100,'100099:99');
INSERT INTO "receipts" VALUES(101,'100100:100');
INSERT INTO "receipts" VALUES(102,'100101:101');
INSERT INTO "receipts" VALUES(103,'100102:102');
INSERT INTO "receipts" VALUES(104,'100103:103');
INSERT INTO "receipts" VALUES(105,'100104:104');
INSERT INTO "receipts" VALUES(106,'100105:105');
INSERT INTO "receipts" VALUES(107,'100106:106');
INSERT INTO "receipts" VALUES(108,'100107:107');
INSERT INTO "receipts" VALUES(109,'100108:108');
INSERT INTO "receipts" VALUES(110,'100109:109');
INSERT INTO "receipts" VALUES(111,'100110:110');
INSERT INTO "receipts" VALUES(112,'100111:111');
INSERT INTO "receipts" VALUES(113,'100112:112');
INSERT INTO "receipts" VALUES(114,'100113:113');
INSERT INTO "receipts" VALUES(115,'100114:114');
INSERT INTO "receipts" VALUES(116,'100115:115');
INSERT INTO "receipts" VALUES(117,'100116:116');
INSERT INTO "receipts" VALUES(118,'100117:117');
INSERT INTO "receipts" VALUES(119,'100118:118');
INSERT INTO "receipts" VALUES(120,'100119:119');
INSERT INTO "receipts" VALUES(121,'100120:120');
INSERT INTO "receipts" VALUES(122,'100121:121');
INSERT INTO "receipts" VALUES(123,'100122:122');
INSERT INTO "receipts" VALUES(124,'100123:123');
INSERT INTO "receipts" VALUES(125,'100124:124');
INSERT INTO "receipts" VALUES(126,'100125:125');
INSERT INTO "receipts" VALUES(127,'100126:126');
INSERT INTO "receipts" VALUES(128,'100127:127');
INSERT INTO "receipts" VALUES(129,'100128:128');
INSERT INTO "receipts" VALUES(130,'100129:129');
INSERT INTO "receipts" VALUES(131,'100130:130');
INSERT INTO "receipts" VALUES(132,'100131:131');
INSERT INTO "receipts" VALUES(133,'100132:132');
INSERT INTO "receipts" VALUES(134,'100133:133');
INSERT INTO "receipts" VALUES(135,'100134:134');
INSERT INTO "receipts" VALUES(136,'100135:135');
INSERT INTO "receipts" VALUES(137,'100136:136');
INSERT INTO "receipts" VALUES(138,'100137:137');
INSERT INTO "receipts" VALUES(139,'100138:138');
INSERT INTO "receipts" VALUES(140,'100139:139');
INSERT INTO "receipts" VALUES(141,'100140:140');
INSERT INTO "receipts" VALUES(142,'100141:141');
INSERT INTO "receipts" VALUES(143,'100142:142');
INSERT INTO "receipts" VALUES(144,'100143:143');
INSERT INTO "receipts" VALUES(145,'100144:144');
INSERT INTO "receipts" VALUES(146,'100145:145');
INSERT INTO "receipts" VALUES(147,'100146:146');
INSERT INTO "receipts" VALUES(148,'100147:147');
INSERT INTO "receipts" VALUES(149,'100148:148');
INSERT INTO "receipts" VALUES(150,'100149:149');
INSERT INTO "receipts" VALUES(151,'100150:150');
INSERT INTO "receipts" VALUES(152,'100151:151');
INSERT INTO "receipts" VALUES(153,'100152:152');
INSERT INTO "receipts" VALUES(154,'100153:153');
INSERT INTO "receipts" VALUES(155,'100154:154');
INSERT INTO "receipts" VALUES(156,'100155:155');
INSERT INTO "receipts" VALUES(157,'100156:156');
INSERT INTO "receipts" VALUES(158,'100157:157');
INSERT INTO "receipts" VALUES(159,'100158:158');
INSERT INTO "receipts" VALUES(160,'100159:159');
INSERT INTO "receipts" VALUES(161,'100160:160');
INSERT INTO "receipts" VALUES(162,'100161:161');
INSERT INTO "receipts" VALUES(163,'100162:162');
INSERT INTO "receipts" VALUES(164,'100163:163');
INSERT INTO "receipts" VALUES(165,'100164:164');
INSERT INTO "receipts" VALUES(166,'100165:165');
INSERT INTO "receipts" VALUES(167,'100166:166');
INSERT INTO "receipts" VALUES(168,'100167:167');
INSERT INTO "receipts" VALUES(169,'100168:1798215009');
INSERT INTO "receipts" VALUES(170,'100169:168');
INSERT INTO "receipts" VALUES(171,'100170:169');
INSERT INTO "receipts" VALUES(172,'100171:170');
INSERT INTO "receipts" VALUES(173,'100172:171');
INSERT INTO "receipts" VALUES(174,'100173:172');
INSERT INTO "receipts" VALUES(175,'100174:173');
INSERT INTO "receipts" VALUES(176,'100175:174');
INSERT INTO "receipts" VALUES(177,'100176:175');
INSERT INTO "receipts" VALUES(178,'100177:176');
INSERT INTO "receipts" VALUES(179,'100178:177');
INSERT INTO "receipts" VALUES(180,'100179:178');
INSERT INTO "receipts" VALUES(181,'100180:179');
INSERT INTO "receipts" VALUES(182,'100181:180');
INSERT INTO "receipts" VALUES(183,'100182:181');
INSERT INTO "receipts" VALUES(184,'100183:182');
INSERT INTO "receipts" VALUES(185,'100184:183');
INSERT INTO "receipts" VALUES(186,'100185:184');
INSERT INTO "receipts" VALUES(187,'100186:185');
INSERT INTO "receipts" VALUES(188,'100187:186');
INSERT INTO "receipts" VALUES(189,'100188:187');
INSERT INTO "receipts" VALUES(190,'100189:188');
INSERT INTO "receipts" VALUES(191,'100190:189');
INSERT INTO "receipts" VALUES(192,'100191:190');
INSERT INTO "receipts" VALUES(193,'100192:191');
INSERT INTO "receipts" VALUES(194,'100193:192');
INSERT INTO "receipts" VALUES(195,'100194:193');
INSERT INTO "receipts" VALUES(196,'100195:194');
INSERT INTO "receipts" VALUES(197,'100196:195');
INSERT INTO "receipts" VALUES(198,'100197:196');
INSERT INTO "receipts" VALUES(199,'100198:197');
INSERT INTO "receipts" VALUES(200,'100199:198');
INSERT INTO "receipts" VALUES(201,'100200:1798215011');
INSERT INTO "receipts" VALUES(202,'100201:199');
INSERT INTO "receipts" VALUES(203,'100202:200');
INSERT INTO "receipts" VALUES(204,'100203:201');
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
INSERT INTO "screens" VALUES(18000010106,'hand',2,5000000002,5000000002,NULL,NULL,11,'65caa26eef44ccfce18dc9c1');
INSERT INTO "screens" VALUES(18000010106,'hand',2,5000000003,5000000003,NULL,NULL,11,'44f4805a642e0f5faced0fc7');
INSERT INTO "screens" VALUES(18000010106,'hand',2,5000000004,5000000004,NULL,NULL,11,'703dcb2e37d482f525b41cad');
INSERT INTO "screens" VALUES(18000010106,'hand',2,5000000005,5000000005,NULL,NULL,11,'bbd38b450bbace271cf55cb5');
INSERT INTO "screens" VALUES(18000010106,'table',2,0,-1002000000006,NULL,NULL,15,'1b13cbfbc0d32e7e98943127');
INSERT INTO "screens" VALUES(18000010124,'lobby',0,0,-1002000000012,NULL,NULL,4,'f8e4190f365b4f2a6398db41');
CREATE INDEX matches_by_chat ON matches (chat_id, ended_at);
CREATE INDEX match_players_by_player ON match_players (player_id);
COMMIT;
