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
INSERT INTO "entries" VALUES('C3J7K4',1,1800000002,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":5,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":2,"score_over":1,"score_short":3,"score_defence":1},"seats":[{"bot":"easy","bot_name":"Hugin"},{"bot":"easy","bot_name":"Munin"},{"bot":"easy","bot_name":"Sif"},{"person":1}],"people":[{"id":1,"name":"Åse","key":"6cf89579faf8e11be6eaf9f81bdfe2f8","device":1}],"host":1,"next_id":2,"pace":"untimed","turn_clock":null,"bot_seed":"d2fd786867345a9f08222fc81e3445f5","dealt":true,"is_practice":true},"moves":["0 pass","1 pass","2 pass"],"decks":["QD QS JS AS 9S TS 7H AC JD 8D 9C KS 8H AH 7C AD 9H KD JH KC 8S 7S TC 8C QH KH TD QC TH JC 9D 7D"]}');
INSERT INTO "entries" VALUES('C3J7K4',2,1800000002,'{"author":"person","moves":["3 bid 7"],"move_id":"m11"}');
INSERT INTO "entries" VALUES('C3J7K4',3,1800000002,'{"author":"person","moves":["3 trump C"],"move_id":"m12"}');
INSERT INTO "entries" VALUES('PRPXT9',1,1800000000,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"bot":"easy","bot_name":"Pelle","character":"pelle"},{"bot":"normal","bot_name":"Ylva","character":"ylva"}],"people":[{"id":1,"name":"Åse","key":"0ef3935a34243021db2be975b8693744","device":1}],"host":1,"next_id":2,"pace":"untimed","turn_clock":null,"bot_seed":"a69dd7e3cb545e726a0ff80558aca608"}}');
INSERT INTO "entries" VALUES('PRPXT9',2,1800000000,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"bot":"easy","bot_name":"Pelle","character":"pelle"},{"bot":"normal","bot_name":"Ylva","character":"ylva"}],"people":[{"id":1,"name":"Åse","key":"0ef3935a34243021db2be975b8693744","device":1}],"host":1,"next_id":2,"pace":"untimed","turn_clock":null,"bot_seed":"a69dd7e3cb545e726a0ff80558aca608","dealt":true},"decks":["5C 4C 6H TH 3C KS TD 4H JC JD 2H TS 2C 6S 4D AC 6D JS QH 7D AD 3D AH 8S 6C 8C 9C 9S 7S AS 9D 2S KH 5D 3S QD 8D QC KC 5H QS TC 8H 4S 9H 7C 2D JH 3H KD 5S 7H"]}');
INSERT INTO "entries" VALUES('PRPXT9',3,1800000000,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1,"own_clock":true},{"bot":"easy","bot_name":"Pelle","character":"pelle"},{"bot":"normal","bot_name":"Ylva","character":"ylva"}],"people":[{"id":1,"name":"Åse","key":"0ef3935a34243021db2be975b8693744","device":1}],"host":1,"next_id":2,"pace":"untimed","turn_clock":null,"bot_seed":"a69dd7e3cb545e726a0ff80558aca608","dealt":true}}');
INSERT INTO "entries" VALUES('PRPXT9',4,1800000000,'{"author":"person","moves":["0 lay 9S as A"],"move_id":"m9"}');
INSERT INTO "entries" VALUES('PRPXT9',5,1800000000,'{"author":"bot","moves":["2 accept","1 accept"]}');
INSERT INTO "entries" VALUES('PRPXT9',6,1800000000,'{"author":"bot","moves":["1 lay 2S 2H 2D as 2"]}');
INSERT INTO "entries" VALUES('PRPXT9',7,1800000001,'{"author":"person","moves":["0 accept"],"move_id":"m10"}');
INSERT INTO "entries" VALUES('PRPXT9',8,1800000001,'{"author":"bot","moves":["2 accept"]}');
INSERT INTO "entries" VALUES('PRPXT9',9,1800000001,'{"author":"bot","moves":["2 lay 5S 4D as 3"]}');
INSERT INTO "entries" VALUES('RPT43V',1,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{},{}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1}],"host":1,"next_id":2,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39"}}');
INSERT INTO "entries" VALUES('RPT43V',2,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{"person":2},{}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1},{"id":2,"name":"Per","key":"9d2b876dc4f5ff4c35cbfb2662f46a89","device":2}],"host":1,"next_id":3,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39"},"notices":[{"type":"joined","name":"Per"}]}');
INSERT INTO "entries" VALUES('RPT43V',3,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{"person":2},{"person":3}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1},{"id":2,"name":"Per","key":"9d2b876dc4f5ff4c35cbfb2662f46a89","device":2},{"id":3,"name":"Liv","key":"bcbb9674d469b0e97f74b56482d21882","device":3}],"host":1,"next_id":4,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39"},"notices":[{"type":"joined","name":"Liv"}]}');
INSERT INTO "entries" VALUES('RPT43V',4,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{"person":2},{"person":3}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1},{"id":2,"name":"Per","key":"9d2b876dc4f5ff4c35cbfb2662f46a89","device":2},{"id":3,"name":"Liv","key":"bcbb9674d469b0e97f74b56482d21882","device":3}],"host":1,"next_id":4,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39","dealt":true},"decks":["9D JS 7H 8H QH 8C 9H JD 7S KH AC KC TD QC 7C 8D TH AD QS 9C KD 7D JC TC AH 8S TS 9S KS JH QD AS"]}');
INSERT INTO "entries" VALUES('RPT43V',5,1800000000,'{"author":"person","moves":["0 bid 8"],"move_id":"m0"}');
INSERT INTO "entries" VALUES('RPT43V',6,1800000000,'{"author":"person","moves":["1 bid 9"],"move_id":"m1"}');
INSERT INTO "entries" VALUES('RPT43V',7,1800000000,'{"author":"person","moves":["2 pass"],"move_id":"m2"}');
INSERT INTO "entries" VALUES('RPT43V',8,1800000000,'{"author":"person","moves":["1 trump D"],"move_id":"m3"}');
INSERT INTO "entries" VALUES('RPT43V',9,1800000000,'{"author":"person","moves":["2 discard 7C"],"move_id":"m4"}');
INSERT INTO "entries" VALUES('RPT43V',10,1800000000,'{"author":"person","moves":["2 discard KD"],"move_id":"m5"}');
INSERT INTO "entries" VALUES('RPT43V',11,1800000000,'{"author":"person","moves":["1 play AC"],"move_id":"m6"}');
INSERT INTO "entries" VALUES('RPT43V',12,1800000000,'{"author":"person","moves":["2 play TC"],"move_id":"m7"}');
INSERT INTO "entries" VALUES('RPT43V',13,1800000000,'{"author":"person","moves":["0 play 8D"],"move_id":"m8"}');
INSERT INTO "entries" VALUES('RPT43V',14,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{"person":2,"extra_time":true},{"person":3}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1},{"id":2,"name":"Per","key":"9d2b876dc4f5ff4c35cbfb2662f46a89","device":2},{"id":3,"name":"Liv","key":"bcbb9674d469b0e97f74b56482d21882","device":3}],"host":1,"next_id":4,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39","dealt":true}}');
INSERT INTO "entries" VALUES('RPT43V',15,1800000000,'{"author":"person","setup":{"game":"bismarck","rules":{"rounds":1,"goal":"tricks","min_bid":6,"auction":"once","all_pass":"forced","three_deal":"10-10-12","blind":false,"blind_factor":2,"partner":"off","score_bid":7,"score_over":4,"score_short":9,"score_defence":5},"seats":[{"person":1},{"person":2,"extra_time":true},{"person":3,"hints":true}],"people":[{"id":1,"name":"Åse","key":"a70a0536ea9510d5d973fad99d8117ae","device":1},{"id":2,"name":"Per","key":"9d2b876dc4f5ff4c35cbfb2662f46a89","device":2},{"id":3,"name":"Liv","key":"bcbb9674d469b0e97f74b56482d21882","device":3}],"host":1,"next_id":4,"pace":"normal","turn_clock":20,"bot_seed":"9cb72050432a83039c7fbc88af84de39","dealt":true},"notices":[{"type":"hints_changed","name":"Åse"}]}');
INSERT INTO "entries" VALUES('VTF99J',1,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{},{}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1}],"host":1,"next_id":2,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"}}');
INSERT INTO "entries" VALUES('VTF99J',2,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"person":2},{}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2}],"host":1,"next_id":3,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"},"notices":[{"type":"joined","name":"Per"}]}');
INSERT INTO "entries" VALUES('VTF99J',3,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"person":2},{"person":3}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2},{"id":3,"name":"Liv","key":"308a8a2c592384efb03685edea1a4e9f","device":3}],"host":1,"next_id":4,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"},"notices":[{"type":"joined","name":"Liv"}]}');
INSERT INTO "entries" VALUES('VTF99J',4,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"person":3},{"person":2}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2},{"id":3,"name":"Liv","key":"308a8a2c592384efb03685edea1a4e9f","device":3}],"host":1,"next_id":4,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"}}');
INSERT INTO "entries" VALUES('VTF99J',5,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"person":3},{"person":2}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2},{"id":3,"name":"Liv","key":"308a8a2c592384efb03685edea1a4e9f","device":3}],"host":2,"next_id":4,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"},"notices":[{"type":"new_host","name":"Per"}]}');
INSERT INTO "entries" VALUES('VTF99J',6,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{},{"person":2}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2}],"host":2,"next_id":4,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2","revoked":[{"person":{"id":3,"name":"Liv","key":"308a8a2c592384efb03685edea1a4e9f","device":3},"cause":"removed","seat":{"person":3}}]},"notices":[{"type":"left","name":"Liv"}]}');
INSERT INTO "entries" VALUES('VTF99J',7,1800000002,'{"author":"person","setup":{"game":"bloff","rules":{"packs":1,"max_cards":4,"order":"up","four_clears":"off","double_penalty":false,"after_call":"taker","turn_limit":20},"seats":[{"person":1},{"person":3},{"person":2}],"people":[{"id":1,"name":"Åse","key":"8c1f3909408b47c260ec869cc29bae81","device":1},{"id":2,"name":"Per","key":"6eb4d8aa964106cc3dc241cd45903432","device":2},{"id":3,"name":"Liv","key":"308a8a2c592384efb03685edea1a4e9f","device":3}],"host":2,"next_id":4,"pace":"daily","turn_clock":null,"bot_seed":"61494a9949cc84a03da7ffb8729c3de2"},"notices":[{"type":"brought_back","name":"Liv"}]}');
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
CREATE TABLE own_results (
	player VARCHAR(16) NOT NULL,
	code VARCHAR(32) NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, code)
);
CREATE TABLE papers (
	kind VARCHAR(16) NOT NULL,
	id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL, idle_since BIGINT,
	PRIMARY KEY (kind, id)
);
CREATE TABLE places (
	player VARCHAR(16) NOT NULL,
	code VARCHAR(32) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	taken_at BIGINT NOT NULL,
	is_hidden BOOLEAN NOT NULL,
	PRIMARY KEY (player, code, "key")
);
CREATE TABLE player_keys (
	"key" VARCHAR(32) NOT NULL,
	player VARCHAR(16) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	label TEXT NOT NULL,
	added_at BIGINT NOT NULL,
	seen_at BIGINT NOT NULL,
	PRIMARY KEY ("key")
);
CREATE TABLE players (
	id VARCHAR(16) NOT NULL,
	name TEXT NOT NULL,
	choices TEXT NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE progress (
	player VARCHAR(16) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	saved_at BIGINT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, "key")
);
CREATE TABLE room_results (
	room VARCHAR(32) NOT NULL,
	id VARCHAR(32) NOT NULL,
	number INTEGER,
	waits_for TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (room, id)
);
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	results INTEGER NOT NULL,
	corrections INTEGER NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL,
	created_at BIGINT NOT NULL,
	is_over BOOLEAN NOT NULL, idle_since BIGINT, room VARCHAR(32),
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('RPT43V',1800000000,0,NULL,NULL);
INSERT INTO "tables" VALUES('PRPXT9',1800000000,0,NULL,NULL);
INSERT INTO "tables" VALUES('C3J7K4',1800000002,0,NULL,NULL);
INSERT INTO "tables" VALUES('VTF99J',1800000002,0,NULL,NULL);
CREATE TABLE tallies (
	room VARCHAR(32) NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (room)
);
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
