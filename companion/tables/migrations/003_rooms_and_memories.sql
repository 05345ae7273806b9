CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    created REAL NOT NULL,
    plan TEXT NOT NULL
);

CREATE TABLE room_tables (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number INTEGER NOT NULL
);
CREATE INDEX room_tables_by_room ON room_tables (room);

CREATE TRIGGER room_goes_with_its_last_table AFTER DELETE ON room_tables
WHEN NOT EXISTS (SELECT 1 FROM room_tables WHERE room = OLD.room)
BEGIN
    DELETE FROM rooms WHERE code = OLD.room;
END;

CREATE TABLE room_plans (
    name TEXT PRIMARY KEY,
    plan TEXT NOT NULL
);

CREATE TABLE memories (
    code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE,
    mode TEXT NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (code, mode)
);

CREATE TABLE clocks (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    clock REAL NOT NULL
);
