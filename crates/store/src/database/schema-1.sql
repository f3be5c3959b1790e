CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE recent_projects (project TEXT PRIMARY KEY, opened_at INTEGER NOT NULL) STRICT;

-- `base` is the saved text that the draft started from; null for a new file.
CREATE TABLE drafts (
    project TEXT NOT NULL,
    path TEXT NOT NULL,
    base TEXT,
    text TEXT NOT NULL,
    PRIMARY KEY (project, path)
) STRICT;

CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    path TEXT NOT NULL,
    at INTEGER NOT NULL,
    origin TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX versions_by_file ON versions (project, path, id);

-- A plan that was applied. `drafts` are those that it dropped, as JSON.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    drafts TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE undo_steps (
    plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    position INTEGER NOT NULL,
    action TEXT NOT NULL,
    path TEXT NOT NULL,
    other_path TEXT,
    before BLOB,
    after BLOB,
    executable INTEGER NOT NULL,
    PRIMARY KEY (plan, position)
) STRICT;

-- `hashes` maps each file that the export left as it wanted to its hash, or to null if removed.
CREATE TABLE exports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    target TEXT NOT NULL,
    plan INTEGER REFERENCES plans,
    at INTEGER NOT NULL,
    written TEXT NOT NULL,
    kept TEXT NOT NULL,
    hashes TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    tool TEXT NOT NULL,
    at INTEGER NOT NULL,
    call TEXT NOT NULL,
    trace TEXT NOT NULL
) STRICT;
CREATE INDEX runs_by_project ON runs (project, id);
