-- One play of a scenario, or one call by itself. `heading` is what a list shows, and `account` the rest; both are JSON.
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    at INTEGER NOT NULL,
    heading TEXT NOT NULL,
    account TEXT NOT NULL
) STRICT;
CREATE INDEX recordings_by_project ON recordings (project, id);
INSERT INTO recordings SELECT id, project, at, json_object('name', tool), '{}' FROM runs;

-- `tally` repeats the little of a trace that statistics need. It stands before the trace, which can be long.
CREATE TABLE recorded_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    project TEXT NOT NULL,
    tool TEXT NOT NULL,
    at INTEGER NOT NULL,
    tally TEXT NOT NULL,
    placement TEXT NOT NULL,
    call TEXT NOT NULL,
    trace TEXT NOT NULL
) STRICT;
INSERT INTO recorded_runs
SELECT id, id, project, tool, at,
    json_object(
        'outcome', trace ->> 'outcome',
        'tokens', trace ->> 'tokens',
        'stopped_at', (SELECT value ->> 'gate' FROM json_each(trace, '$.gates') WHERE value ->> 'status' = 'stopped')
    ),
    '{}', call, trace
FROM runs;
DROP TABLE runs;
ALTER TABLE recorded_runs RENAME TO runs;
CREATE INDEX runs_by_project ON runs (project, id);
CREATE INDEX runs_by_recording ON runs (recording);
