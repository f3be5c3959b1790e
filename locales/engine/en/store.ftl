## Files

not-a-folder = { $path } is not a folder.
not-a-file = { $path } is not a file.
path-outside-project = { $path } is outside the project.
path-taken = { $path } already exists.
project-missing = The project’s folder, { $path }, is no longer there. Your drafts are kept.
file-not-utf8 = { $path } is not UTF-8 text, so it is left untouched. Open it in another editor and save it as UTF-8.
file-name-not-utf8 = The name of { $path } is not UTF-8, so it is skipped. Rename it.
file-too-large = { $path } is larger than the limit of { $limit } MB.
file-changed-meanwhile = { $path } has been changed in the meantime, so nothing was written.
skill-too-many-files = { $path } holds more than { $limit } files. The rest are not listed or exported.
link-dangling = { $path } is a link to { $target }, which does not exist.
link-loop = { $path } is a link that leads back to itself, so it is skipped.
trash-failed = { $path } could not be moved to the trash, so it was not deleted: { $detail }
io-not-found = { $path } does not exist.
io-not-allowed = The system does not allow access to { $path }. It may be read-only, or belong to someone else.
io-disk-full = The disk is full, so { $path } could not be written.
io-failed = { $path } could not be read or written: { $detail }

## The database

database-failed = Toolwright’s database of drafts and history could not be used: { $detail }
database-newer = The database of drafts and history is from a newer Toolwright, and is left untouched.
nothing-to-undo = That has been undone already, or is too old to undo.
