BEGIN TRANSACTION;
CREATE TABLE audience (
    code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE,
    id TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (code, id)
);
CREATE TABLE decks (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    updated REAL NOT NULL,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    licence TEXT NOT NULL,
    cards INTEGER NOT NULL,
    deck TEXT NOT NULL
);
CREATE TABLE game_parts (
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    key TEXT NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (code, game, key),
    FOREIGN KEY (code, game) REFERENCES games (code, number) ON DELETE CASCADE
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    mode TEXT NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    page TEXT NOT NULL,
    FOREIGN KEY (code, game) REFERENCES games (code, number) ON DELETE CASCADE
);
CREATE TABLE clocks (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    clock REAL NOT NULL
);
CREATE TABLE memories (
    code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE,
    mode TEXT NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (code, mode)
);
CREATE TABLE room_plans (
    name TEXT PRIMARY KEY,
    plan TEXT NOT NULL
);
INSERT INTO "room_plans" VALUES('Year 9','{"mode":"story","tables":6,"options":{"length":"short"},"language":"en","format":1}');
CREATE TABLE room_tables (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number INTEGER NOT NULL
);
INSERT INTO "room_tables" VALUES('BXDQ','XJXZ',1);
INSERT INTO "room_tables" VALUES('DTPX','XJXZ',2);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    created REAL NOT NULL,
    plan TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('XJXZ',1.79856689787535762789e+09,'{"mode":"story","tables":2,"options":{"length":"short"},"language":"en","format":1}');
CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('port','40869');
CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    status TEXT NOT NULL,
    unused BOOLEAN NOT NULL,
    updated REAL NOT NULL,
    party TEXT NOT NULL
);
INSERT INTO "tables" VALUES('BXDQ','lobby',0,1.79856689803493905062e+09,'{"code":"BXDQ","mode":"story","options":{"deck":"built-in","length":"short","minutes":null,"hand":1,"self_vote":true,"first":null},"format":2,"language":"en","seats":[],"arrivals":1,"host_seat":null,"caretaker":false,"screen_digests":["40cf94df70f27095d857979734e9d5e7a773fe0ced10882b393b952fcb53a70f"],"by_owner":true,"locked":false,"petitions":[],"calling":false,"x_card_withheld":false,"games":0,"in_lobby":true,"clock":0.11752741300006164,"break_at":null,"break_seconds":0.0,"facilitators":[],"room":{"code":"XJXZ","number":1,"moved":{"1d73c534d2894a3bb6329e5333d5cdfb623bbe5c6b31f83d054553cf57f7a627":"DTPX"}},"messages":[],"table_move_ids":{"lasting":"8df3954029c4","live":{"watcher":{},"screen":{"set_options:0":"53e8d15b4820","set_language:0:fr":"472c096777a8","set_mode:0:henry":"db4e613fa48e","lock:0":"27b9ccddaf7a","withhold_x_card:0":"78482af0bd08"}}},"game_move_ids":{"lasting":"66f1d8e1bd53","live":{"watcher":{},"screen":{}}}}');
INSERT INTO "tables" VALUES('DTPX','lobby',0,1.79856689803028845786e+09,'{"code":"DTPX","mode":"story","options":{"deck":"built-in","length":"short","minutes":null,"hand":1,"self_vote":true,"first":null},"format":2,"language":"en","seats":[{"id":"b2ce9252b092","name":"Bo","token_digest":"e70cbc9fa09f34c2e627fee2f4e4b53283ff4e107e7d9db62810e8a3f176627e","arms":3,"away":false,"wish":"play","arrival":0,"newcomer":true,"phoneless":false,"screen":null,"screenless":false,"excused":false},{"id":"62e2bd49bea6","name":"Ann","token_digest":"1d73c534d2894a3bb6329e5333d5cdfb623bbe5c6b31f83d054553cf57f7a627","arms":7,"away":false,"wish":"play","arrival":1,"newcomer":true,"phoneless":false,"screen":null,"screenless":false,"excused":false}],"arrivals":2,"host_seat":"b2ce9252b092","caretaker":false,"screen_digests":["3d4821591fd818af2b76c805ceb82833ea6de3bcf40354eec0440651fc5ffa83"],"by_owner":true,"locked":false,"petitions":[],"calling":false,"x_card_withheld":false,"games":0,"in_lobby":true,"clock":0.08073652599978232,"break_at":null,"break_seconds":0.0,"facilitators":[],"room":{"code":"XJXZ","number":2,"moved":{}},"messages":[],"table_move_ids":{"lasting":"4f8565103314","live":{"watcher":{},"screen":{"start:0":"577289390147","set_options:0":"5e4e11ee1130","set_language:0:fr":"e6575bab11d1","set_mode:0:henry":"a4a076c3d9bb","lock:0":"a580fdd54f92","arrange:0":"83a153e217ef","mark_away:0:b2ce9252b092":"f7da1bbd24a8","remove:0:b2ce9252b092":"d34a463853e4","mark_away:0:62e2bd49bea6":"5f23b9125d0b","give_host:0:62e2bd49bea6":"cdfa1a783b78","remove:0:62e2bd49bea6":"8ddabb9a948e","withhold_x_card:0":"ea88bac874b5"},"b2ce9252b092":{"start:0":"ffef1498fd22","set_options:0":"6a64726d0136","set_language:0:fr":"37726175cd57","set_mode:0:henry":"c2556a95eb14","step_out:0":"4fb17729046d","rename:0":"8d28377d9476","leave:0":"413a251c04c5","lock:0":"3ae931b2dd7a","arrange:0":"9aa1a0a1b0db","mark_away:0:62e2bd49bea6":"9880fd0f1e1b","give_host:0:62e2bd49bea6":"5407e8d0cc6a","remove:0:62e2bd49bea6":"a3a4e24ab5d5","withhold_x_card:0":"2c76b1caeb4c"},"62e2bd49bea6":{"take_host:0":"2df5a81ed55c","step_out:0":"d1f0aa130f0d","rename:0":"83614b55995b","leave:0":"2d65624bb72e"}}},"game_move_ids":{"lasting":"dac71a7e4805","live":{"watcher":{},"screen":{},"b2ce9252b092":{},"62e2bd49bea6":{}}}}');
CREATE INDEX tables_by_status ON tables (status);
CREATE INDEX journal_by_game ON journal (code, game);
CREATE INDEX room_tables_by_room ON room_tables (room);
CREATE TRIGGER room_goes_with_its_last_table AFTER DELETE ON room_tables
WHEN NOT EXISTS (SELECT 1 FROM room_tables WHERE room = OLD.room)
BEGIN
    DELETE FROM rooms WHERE code = OLD.room;
END;
COMMIT;
PRAGMA user_version = 3;
