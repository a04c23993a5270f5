BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE entries (
	code VARCHAR(16) NOT NULL,
	version INTEGER NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (code, version)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('RN9KDX',1,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":2,"score_over":1,"score_short":3,"score_defence":1},"seats":[{"person":2},{"person":1},{"person":3}],"people":[{"id":1,"name":"Medlem 0","key":"d0129a07384e4be2ec61e969a3233a0d","device":1,"member":"cc40d2568faa7778"},{"id":2,"name":"Medlem 2","key":"c6d49984f5c787b437a37828feec01e1","device":2,"member":"3ced151ccfcab7b8"},{"id":3,"name":"Medlem 1","key":"d4043ac0fb9d019b945dd432ec16176d","device":3,"member":"1793e64acf7095ab"}],"host":1,"next_id":4,"pace":"untimed","turn_clock":null,"bot_seed":"8d56ae1e9b25cabc809b6da39dd1cb64","dealt":true,"room":"783c6d84a7a8a3e360c5129f682358bc","sitting":1,"table_number":1},"decks":["9D JS 7H 8H QH 8C 9H JD 7S KH AC KC TD QC 7C 8D TH AD QS 9C KD 7D JC TC AH 8S TS 9S KS JH QD AS"]}');
INSERT INTO "entries" VALUES('RN9KDX',2,1800000000,'{"author":"person","moves":["0 pass"],"move_id":"m13"}');
INSERT INTO "entries" VALUES('RN9KDX',3,1800000000,'{"author":"person","moves":["1 bid 9"],"move_id":"m14"}');
INSERT INTO "entries" VALUES('RN9KDX',4,1800000000,'{"author":"person","moves":["2 pass"],"move_id":"m15"}');
INSERT INTO "entries" VALUES('RN9KDX',5,1800000000,'{"author":"person","moves":["1 trump none"],"move_id":"m16"}');
INSERT INTO "entries" VALUES('RN9KDX',6,1800000000,'{"author":"person","moves":["2 discard JH"],"move_id":"m17"}');
INSERT INTO "entries" VALUES('RN9KDX',7,1800000000,'{"author":"person","moves":["2 discard QD"],"move_id":"m18"}');
INSERT INTO "entries" VALUES('RN9KDX',8,1800000000,'{"author":"person","moves":["1 play QC"],"move_id":"m19"}');
INSERT INTO "entries" VALUES('RN9KDX',9,1800000000,'{"author":"person","moves":["2 play TC"],"move_id":"m20"}');
INSERT INTO "entries" VALUES('RN9KDX',10,1800000000,'{"author":"person","moves":["0 play KH"],"move_id":"m21"}');
INSERT INTO "entries" VALUES('RN9KDX',11,1800000000,'{"author":"person","moves":["1 play 9C"],"move_id":"m22"}');
INSERT INTO "entries" VALUES('RN9KDX',12,1800000000,'{"author":"person","moves":["2 play 7C"],"move_id":"m23"}');
INSERT INTO "entries" VALUES('RN9KDX',13,1800000000,'{"author":"person","moves":["0 play AH"],"move_id":"m24"}');
INSERT INTO "entries" VALUES('RN9KDX',14,1800000000,'{"author":"person","moves":["1 play 8S"],"move_id":"m25"}');
INSERT INTO "entries" VALUES('RN9KDX',15,1800000000,'{"author":"person","moves":["2 play AS"],"move_id":"m26"}');
INSERT INTO "entries" VALUES('RN9KDX',16,1800000000,'{"author":"person","moves":["0 play 9S"],"move_id":"m27"}');
INSERT INTO "entries" VALUES('RN9KDX',17,1800000000,'{"author":"person","moves":["2 play TS"],"move_id":"m28"}');
INSERT INTO "entries" VALUES('RN9KDX',18,1800000000,'{"author":"person","moves":["0 play QS"],"move_id":"m29"}');
INSERT INTO "entries" VALUES('RN9KDX',19,1800000000,'{"author":"person","moves":["1 play KS"],"move_id":"m30"}');
INSERT INTO "entries" VALUES('RN9KDX',20,1800000000,'{"author":"person","moves":["1 play TH"],"move_id":"m31"}');
INSERT INTO "entries" VALUES('RN9KDX',21,1800000000,'{"author":"person","moves":["2 play 7H"],"move_id":"m32"}');
INSERT INTO "entries" VALUES('RN9KDX',22,1800000000,'{"author":"person","moves":["0 play 8H"],"move_id":"m33"}');
INSERT INTO "entries" VALUES('RN9KDX',23,1800000000,'{"author":"person","moves":["1 play JD"],"move_id":"m34"}');
INSERT INTO "entries" VALUES('RN9KDX',24,1800000000,'{"author":"person","moves":["2 play AD"],"move_id":"m35"}');
INSERT INTO "entries" VALUES('RN9KDX',25,1800000000,'{"author":"person","moves":["0 play 9D"],"move_id":"m36"}');
INSERT INTO "entries" VALUES('RN9KDX',26,1800000000,'{"author":"person","moves":["2 play 8C"],"move_id":"m37"}');
INSERT INTO "entries" VALUES('RN9KDX',27,1800000000,'{"author":"person","moves":["0 play 7D"],"move_id":"m38"}');
INSERT INTO "entries" VALUES('RN9KDX',28,1800000000,'{"author":"person","moves":["1 play AC"],"move_id":"m39"}');
INSERT INTO "entries" VALUES('RN9KDX',29,1800000000,'{"author":"person","moves":["1 play JS"],"move_id":"m40"}');
INSERT INTO "entries" VALUES('RN9KDX',30,1800000000,'{"author":"person","moves":["2 play 7S"],"move_id":"m41"}');
INSERT INTO "entries" VALUES('RN9KDX',31,1800000000,'{"author":"person","moves":["0 play 9H"],"move_id":"m42"}');
INSERT INTO "entries" VALUES('RN9KDX',32,1800000000,'{"author":"person","moves":["1 play QH"],"move_id":"m43"}');
INSERT INTO "entries" VALUES('RN9KDX',33,1800000000,'{"author":"person","moves":["2 play KC"],"move_id":"m44"}');
INSERT INTO "entries" VALUES('RN9KDX',34,1800000000,'{"author":"person","moves":["0 play 8D"],"move_id":"m45"}');
INSERT INTO "entries" VALUES('RN9KDX',35,1800000000,'{"author":"person","moves":["1 play JC"],"move_id":"m46"}');
INSERT INTO "entries" VALUES('RN9KDX',36,1800000000,'{"author":"person","moves":["2 play KD"],"move_id":"m47"}');
INSERT INTO "entries" VALUES('RN9KDX',37,1800000000,'{"author":"person","moves":["0 play TD"],"move_id":"m48"}');
INSERT INTO "entries" VALUES('TR6P46',1,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":5,"auction":"once","all_pass":"redeal","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":2,"score_over":1,"score_short":3,"score_defence":1},"seats":[{"bot":"normal","bot_name":"Hugin","character":"frozen"},{"person":1},{"bot":"normal","bot_name":"Munin","character":"frozen"},{"bot":"normal","bot_name":"Sif","character":"frozen"}],"people":[{"id":1,"name":"Medlem 0","key":"19339fbf4a4c088971b9d2a6da677edb","device":1}],"host":1,"next_id":2,"pace":"untimed","turn_clock":null,"bot_seed":"KC 8D QH AC","dealt":true,"day":"2026-12-24"},"decks":["KC 8D QH AC 9D TD JS JC JD AS QC 9C TC KS QD 9S AH 8H 7S AD 7H TS TH KH 9H QS JH 8C 8S 7D KD 7C"]}');
INSERT INTO "entries" VALUES('TR6P46',2,1800000001,'{"author":"bot","moves":["0 pass"]}');
INSERT INTO "entries" VALUES('TR6P46',3,1800000005,'{"author":"person","moves":["1 bid 5"],"move_id":"m50"}');
INSERT INTO "entries" VALUES('TR6P46',4,1800000005,'{"author":"bot","moves":["2 pass"]}');
INSERT INTO "entries" VALUES('TR6P46',5,1800000006,'{"author":"bot","moves":["3 pass"]}');
INSERT INTO "entries" VALUES('TR6P46',6,1800000010,'{"author":"person","moves":["1 trump S"],"move_id":"m51"}');
INSERT INTO "entries" VALUES('TR6P46',7,1800000010,'{"author":"person","moves":["1 play KS"],"move_id":"m52"}');
INSERT INTO "entries" VALUES('TR6P46',8,1800000010,'{"author":"bot","moves":["2 play 7S"]}');
INSERT INTO "entries" VALUES('TR6P46',9,1800000011,'{"author":"bot","moves":["3 play 9S"]}');
INSERT INTO "entries" VALUES('TR6P46',10,1800000011,'{"author":"bot","moves":["0 play 8S"]}');
INSERT INTO "entries" VALUES('TR6P46',11,1800000015,'{"author":"person","moves":["1 play QS"],"move_id":"m53"}');
INSERT INTO "entries" VALUES('TR6P46',12,1800000015,'{"author":"bot","moves":["2 play JS"]}');
INSERT INTO "entries" VALUES('TR6P46',13,1800000016,'{"author":"bot","moves":["3 play 7C"]}');
INSERT INTO "entries" VALUES('TR6P46',14,1800000017,'{"author":"bot","moves":["0 play 7H"]}');
INSERT INTO "entries" VALUES('TR6P46',15,1800000020,'{"author":"person","moves":["1 play TD"],"move_id":"m54"}');
INSERT INTO "entries" VALUES('TR6P46',16,1800000020,'{"author":"bot","moves":["2 play QD"]}');
INSERT INTO "entries" VALUES('TR6P46',17,1800000021,'{"author":"bot","moves":["3 play AD"]}');
INSERT INTO "entries" VALUES('TR6P46',18,1800000022,'{"author":"bot","moves":["0 play 9D"]}');
INSERT INTO "entries" VALUES('TR6P46',19,1800000023,'{"author":"bot","moves":["3 play AC"]}');
INSERT INTO "entries" VALUES('TR6P46',20,1800000024,'{"author":"bot","moves":["0 play TC"]}');
INSERT INTO "entries" VALUES('TR6P46',21,1800000025,'{"author":"person","moves":["1 play AS"],"move_id":"m55"}');
INSERT INTO "entries" VALUES('TR6P46',22,1800000025,'{"author":"bot","moves":["2 play QC"]}');
INSERT INTO "entries" VALUES('TR6P46',23,1800000030,'{"author":"person","moves":["1 play 7D"],"move_id":"m56"}');
INSERT INTO "entries" VALUES('TR6P46',24,1800000030,'{"author":"bot","moves":["2 play KD"]}');
INSERT INTO "entries" VALUES('TR6P46',25,1800000031,'{"author":"bot","moves":["3 play 8C"]}');
INSERT INTO "entries" VALUES('TR6P46',26,1800000031,'{"author":"bot","moves":["0 play JD"]}');
INSERT INTO "entries" VALUES('TR6P46',27,1800000033,'{"author":"bot","moves":["2 play TH"]}');
INSERT INTO "entries" VALUES('TR6P46',28,1800000034,'{"author":"bot","moves":["3 play KH"]}');
INSERT INTO "entries" VALUES('TR6P46',29,1800000035,'{"author":"bot","moves":["0 play 9H"]}');
INSERT INTO "entries" VALUES('TR6P46',30,1800000040,'{"author":"person","moves":["1 play 8H"],"move_id":"m57"}');
INSERT INTO "entries" VALUES('TR6P46',31,1800000041,'{"author":"bot","moves":["3 play 9C"]}');
INSERT INTO "entries" VALUES('TR6P46',32,1800000042,'{"author":"bot","moves":["0 play KC"]}');
INSERT INTO "entries" VALUES('TR6P46',33,1800000045,'{"author":"person","moves":["1 play TS"],"move_id":"m58"}');
INSERT INTO "entries" VALUES('TR6P46',34,1800000045,'{"author":"bot","moves":["2 play JH"]}');
INSERT INTO "entries" VALUES('TR6P46',35,1800000050,'{"author":"person","moves":["1 play 8D"],"move_id":"m59"}');
INSERT INTO "entries" VALUES('TR6P46',36,1800000050,'{"author":"bot","moves":["2 play QH"]}');
INSERT INTO "entries" VALUES('TR6P46',37,1800000051,'{"author":"bot","moves":["3 play JC"]}');
INSERT INTO "entries" VALUES('TR6P46',38,1800000052,'{"author":"bot","moves":["0 play AH"]}');
INSERT INTO "entries" VALUES('X3FM4M',1,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":2,"score_over":1,"score_short":3,"score_defence":1},"seats":[{"person":1},{"person":2},{"person":3}],"people":[{"id":1,"name":"Medlem 0","key":"cdfe04a33c292e0b1a859c1cf0b0f49a","device":1,"member":"cc40d2568faa7778"},{"id":2,"name":"Medlem 2","key":"11e94ebf015384b1fbc8019f3c3c4807","device":2,"member":"3ced151ccfcab7b8"},{"id":3,"name":"Medlem 1","key":"40e95591b855334e75a46a1577b70936","device":3,"member":"1793e64acf7095ab"}],"host":1,"next_id":4,"pace":"untimed","turn_clock":null,"bot_seed":"75d824bb2c605a5139ac4868465f38dd","dealt":true,"room":"783c6d84a7a8a3e360c5129f682358bc","sitting":4,"table_number":1},"decks":["9D JS 7H 8H QH 8C 9H JD 7S KH AC KC TD QC 7C 8D TH AD QS 9C KD 7D JC TC AH 8S TS 9S KS JH QD AS"]}');
INSERT INTO "entries" VALUES('X3FM4M',2,1800000000,'{"author":"person","moves":["0 pass"],"move_id":"m49"}');
CREATE TABLE installation (
	id VARCHAR(16) NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES('6ebb147fa549');
CREATE TABLE memberships (
	room VARCHAR(32) NOT NULL,
	player VARCHAR(16) NOT NULL,
	seen_at BIGINT NOT NULL,
	PRIMARY KEY (room, player)
);
INSERT INTO "memberships" VALUES('783c6d84a7a8a3e360c5129f682358bc','cc40d2568faa7778',1800000055);
INSERT INTO "memberships" VALUES('783c6d84a7a8a3e360c5129f682358bc','1793e64acf7095ab',0);
INSERT INTO "memberships" VALUES('783c6d84a7a8a3e360c5129f682358bc','3ced151ccfcab7b8',0);
INSERT INTO "memberships" VALUES('783c6d84a7a8a3e360c5129f682358bc','fc7dd509eb731f17',0);
CREATE TABLE own_results (
	player VARCHAR(16) NOT NULL,
	code VARCHAR(32) NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, code)
);
INSERT INTO "own_results" VALUES('cc40d2568faa7778','RN9KDX',1800000000,'{"code":"RN9KDX","game":"bismarck","at":1800000000,"against":"people","won":0,"habits":{"rounds":1,"score":-3,"contracts":1,"contracts_made":0},"opponents":[]}');
INSERT INTO "own_results" VALUES('3ced151ccfcab7b8','RN9KDX',1800000000,'{"code":"RN9KDX","game":"bismarck","at":1800000000,"against":"people","won":0.5,"habits":{"rounds":1,"score":1},"opponents":[]}');
INSERT INTO "own_results" VALUES('1793e64acf7095ab','RN9KDX',1800000000,'{"code":"RN9KDX","game":"bismarck","at":1800000000,"against":"people","won":0.5,"habits":{"rounds":1,"score":1},"opponents":[]}');
CREATE TABLE papers (
	kind VARCHAR(16) NOT NULL,
	id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL, idle_since BIGINT,
	PRIMARY KEY (kind, id)
);
INSERT INTO "papers" VALUES('pad','9b86b7bcb21b25e5cf841d3777f9b2a7',2,1800000055,'{"key":"2c1e5c3a5d0a7173dd0fc5cb24026c85","pad":{"names":["Åse","Per","Liv"],"rules":{"rounds":12,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"redeal","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"rounds":[{"soloist":1,"bid":6,"taken":7,"partner":null}],"struck_out":[]},"last_request":"4e5944a194a17092abb0b0df0885abcc","seats":null}',NULL);
CREATE TABLE places (
	player VARCHAR(16) NOT NULL,
	code VARCHAR(32) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	taken_at BIGINT NOT NULL,
	is_hidden BOOLEAN NOT NULL,
	PRIMARY KEY (player, code, "key")
);
INSERT INTO "places" VALUES('cc40d2568faa7778','RN9KDX','d0129a07384e4be2ec61e969a3233a0d','table',1800000000,0);
INSERT INTO "places" VALUES('3ced151ccfcab7b8','RN9KDX','c6d49984f5c787b437a37828feec01e1','table',1800000000,0);
INSERT INTO "places" VALUES('1793e64acf7095ab','RN9KDX','d4043ac0fb9d019b945dd432ec16176d','table',1800000000,0);
INSERT INTO "places" VALUES('cc40d2568faa7778','X3FM4M','cdfe04a33c292e0b1a859c1cf0b0f49a','table',1800000000,0);
INSERT INTO "places" VALUES('3ced151ccfcab7b8','X3FM4M','11e94ebf015384b1fbc8019f3c3c4807','table',1800000000,0);
INSERT INTO "places" VALUES('1793e64acf7095ab','X3FM4M','40e95591b855334e75a46a1577b70936','table',1800000000,0);
INSERT INTO "places" VALUES('cc40d2568faa7778','TR6P46','19339fbf4a4c088971b9d2a6da677edb','table',1800000000,0);
INSERT INTO "places" VALUES('cc40d2568faa7778','9b86b7bcb21b25e5cf841d3777f9b2a7','2c1e5c3a5d0a7173dd0fc5cb24026c85','pad',1800000055,0);
CREATE TABLE player_keys (
	"key" VARCHAR(32) NOT NULL,
	player VARCHAR(16) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	label TEXT NOT NULL,
	added_at BIGINT NOT NULL,
	seen_at BIGINT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "player_keys" VALUES('4e51384ce99b83e9cc227c2eeed84e39','cc40d2568faa7778','device','',1800000000,1800000000);
INSERT INTO "player_keys" VALUES('e0b33412f321b059ef58df769b377381','1793e64acf7095ab','device','',1800000000,1800000000);
INSERT INTO "player_keys" VALUES('e87b1d7061fdcc4571ed9d2bf6247ceb','3ced151ccfcab7b8','device','',1800000000,1800000000);
INSERT INTO "player_keys" VALUES('c15144a96a727bc96125916e22791c86','fc7dd509eb731f17','device','',1800000000,1800000000);
INSERT INTO "player_keys" VALUES('24102aa2a303d4afdb3e6cd60ce4b475','cc40d2568faa7778','recovery','13b0d065bba7',1800000055,1800000055);
CREATE TABLE players (
	id VARCHAR(16) NOT NULL,
	name TEXT NOT NULL,
	choices TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('cc40d2568faa7778','Medlem 0','{"bloff":{"level":"expert"}}');
INSERT INTO "players" VALUES('1793e64acf7095ab','Medlem 1','{}');
INSERT INTO "players" VALUES('3ced151ccfcab7b8','Medlem 2','{}');
INSERT INTO "players" VALUES('fc7dd509eb731f17','Liv','{}');
CREATE TABLE progress (
	player VARCHAR(16) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "progress" VALUES('cc40d2568faa7778','puzzle/06af98/1800000000',1800000000,'{"type":"attempt","at":1800000000,"puzzle":"06af98","is_solved":true}');
INSERT INTO "progress" VALUES('cc40d2568faa7778','begun/2026-12-24',1800000000,'{"type":"day_begun","at":1800000000,"day":"2026-12-24","code":"TR6P46"}');
INSERT INTO "progress" VALUES('cc40d2568faa7778','finished/2026-12-24',1800000052,'{"type":"day_finished","at":1800000052,"day":"2026-12-24","score":10}');
CREATE TABLE room_results (
	room VARCHAR(32) NOT NULL,
	id VARCHAR(32) NOT NULL,
	number INTEGER,
	waits_for TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (room, id)
);
INSERT INTO "room_results" VALUES('783c6d84a7a8a3e360c5129f682358bc','34457cf208ab04d9',1,'','{"id":"34457cf208ab04d9","game":"bismarck","at":1800000000,"placings":[{"member":"3ced151ccfcab7b8","place":1,"score":1},{"member":"cc40d2568faa7778","place":3,"score":-3},{"member":"1793e64acf7095ab","place":1,"score":1}],"code":"RN9KDX","sitting":1}');
INSERT INTO "room_results" VALUES('783c6d84a7a8a3e360c5129f682358bc','3c315bc219ccc178',2,'','{"id":"3c315bc219ccc178","game":"bloff","at":1800000000,"placings":[{"member":"3ced151ccfcab7b8","place":3},{"member":"cc40d2568faa7778","place":1},{"member":"1793e64acf7095ab","place":2}],"sitting":2,"is_corrected":true}');
INSERT INTO "room_results" VALUES('783c6d84a7a8a3e360c5129f682358bc','e5846a52c3a63150',3,'','{"id":"e5846a52c3a63150","game":"bluffstopp","at":1800000000,"placings":[{"member":"1793e64acf7095ab","place":1},{"member":"3ced151ccfcab7b8","place":2},{"member":"cc40d2568faa7778","place":3}],"sitting":3}');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	results INTEGER NOT NULL,
	corrections INTEGER NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('783c6d84a7a8a3e360c5129f682358bc','56a6ce390c944e6a07ca6d5b7e6295d3',12,3,1,'{"id":"783c6d84a7a8a3e360c5129f682358bc","code":"56a6ce390c944e6a07ca6d5b7e6295d3","name":"Klubben","members":[{"id":"cc40d2568faa7778","name":"Medlem 0","player":"cc40d2568faa7778","is_organiser":true},{"id":"1793e64acf7095ab","name":"Medlem 1","player":"1793e64acf7095ab"},{"id":"3ced151ccfcab7b8","name":"Medlem 2","player":"3ced151ccfcab7b8"},{"id":"ec78db67f59d8706","name":"Farmor"},{"id":"fc7dd509eb731f17","name":"Liv","player":"fc7dd509eb731f17","status":"waiting"}],"asks_first":true,"house_rules":{"bloff":{"preset":null,"rules":{"max_cards":3}}},"sittings":[{"number":1,"at":1800000000,"wish":{"game":"bismarck","preset":null,"rules":{"rounds":1,"all_pass":"forced"},"pace":"untimed","turn_clock":null,"members":null,"same_deals":false,"real_cards":false,"table_size":null,"id":null},"tables":[{"id":"34457cf208ab04d9","members":["3ced151ccfcab7b8","cc40d2568faa7778","1793e64acf7095ab"],"code":"RN9KDX"}]},{"number":2,"at":1800000000,"wish":{"game":"bloff","preset":null,"rules":{"max_cards":3},"pace":"untimed","turn_clock":null,"members":null,"same_deals":false,"real_cards":true,"table_size":null,"id":null},"tables":[{"id":"3c315bc219ccc178","members":["3ced151ccfcab7b8","cc40d2568faa7778","1793e64acf7095ab"]}]},{"number":3,"at":1800000000,"wish":{"game":"bluffstopp","preset":"showdown","rules":{},"pace":"untimed","turn_clock":null,"members":null,"same_deals":false,"real_cards":true,"table_size":null,"id":null},"tables":[{"id":"e5846a52c3a63150","members":["1793e64acf7095ab","cc40d2568faa7778","3ced151ccfcab7b8"]}]},{"number":4,"at":1800000000,"wish":{"game":"bismarck","preset":null,"rules":{"rounds":1,"all_pass":"forced"},"pace":"untimed","turn_clock":null,"members":null,"same_deals":false,"real_cards":false,"table_size":null,"id":null},"tables":[{"id":"3007e9cb5161f5ff","members":["cc40d2568faa7778","3ced151ccfcab7b8","1793e64acf7095ab"],"code":"X3FM4M"}]}],"seasons":[{"name":"","first":1},{"name":"Vår","first":3}]}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL,
	created_at BIGINT NOT NULL,
	is_over BOOLEAN NOT NULL, idle_since BIGINT, room VARCHAR(32),
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('RN9KDX',1800000000,1,NULL,'783c6d84a7a8a3e360c5129f682358bc');
INSERT INTO "tables" VALUES('X3FM4M',1800000000,0,NULL,'783c6d84a7a8a3e360c5129f682358bc');
INSERT INTO "tables" VALUES('TR6P46',1800000000,1,NULL,NULL);
CREATE TABLE tallies (
	room VARCHAR(32) NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (room)
);
INSERT INTO "tallies" VALUES('783c6d84a7a8a3e360c5129f682358bc','{"basis":"1.0.3","counted":3,"totals":{"1":{"bismarck":{"cc40d2568faa7778":[1,0,0.0],"3ced151ccfcab7b8":[1,1,4.5],"1793e64acf7095ab":[1,1,4.5]},"bloff":{"3ced151ccfcab7b8":[1,0,0.0],"1793e64acf7095ab":[1,0,3.0],"cc40d2568faa7778":[1,1,6.0]}},"2":{"bluffstopp":{"cc40d2568faa7778":[1,0,0.0],"3ced151ccfcab7b8":[1,0,3.0],"1793e64acf7095ab":[1,1,6.0]}}},"ratings":{"bismarck":{"cc40d2568faa7778":[23.565475659625285,8.205243377397993,[1000,943]],"3ced151ccfcab7b8":[25.717262170187357,8.205243377397993,[1000,1029]],"1793e64acf7095ab":[25.717262170187357,8.205243377397993,[1000,1029]]},"bloff":{"3ced151ccfcab7b8":[21.413689149063217,8.058224222802378,[1000,857]],"1793e64acf7095ab":[25.717262170187357,8.058224222802378,[1000,1029]],"cc40d2568faa7778":[27.869048680749426,8.205243377397993,[1000,1115]]},"bluffstopp":{"cc40d2568faa7778":[21.413689149063217,8.058224222802378,[1000,857]],"3ced151ccfcab7b8":[25.717262170187357,8.058224222802378,[1000,1029]],"1793e64acf7095ab":[27.869048680749426,8.205243377397993,[1000,1115]]}}}');
CREATE TABLE uptime (
	id INTEGER NOT NULL,
	seconds BIGINT NOT NULL,
	PRIMARY KEY (id)
);
CREATE INDEX ix_tables_idle_since ON tables (idle_since);
CREATE INDEX ix_papers_idle_since ON papers (idle_since);
CREATE INDEX ix_tables_room ON tables (room, is_over, created_at);
CREATE INDEX ix_player_keys_player ON player_keys (player);
CREATE INDEX ix_places_code ON places (code);
CREATE UNIQUE INDEX ix_rooms_code ON rooms (code);
CREATE INDEX ix_memberships_player ON memberships (player);
CREATE INDEX ix_room_results_number ON room_results (room, number);
COMMIT;
