-- A backend's answers, kept for the return-value lab. `path` is the tool's contract.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    path TEXT NOT NULL,
    origin TEXT NOT NULL,
    value TEXT NOT NULL
) STRICT;
CREATE INDEX results_by_tool ON results (project, path, id);

-- A cache of token counts, in the layout of `Counter`. Losing it costs only time.
CREATE TABLE counts (
    project TEXT PRIMARY KEY,
    entries BLOB NOT NULL
) STRICT;
