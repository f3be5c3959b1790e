document-view = View
document-form = Form
document-source = Source
document-toggle-source = Switch between Form and Source
document-undo = Undo edit
document-redo = Redo edit
document-more = More actions
document-save = Save
document-save-hint = Write the draft to disk
document-saved = Saved
document-unsaved = Unsaved
document-personal = Personal
document-show-simulator = Show the simulator
document-hide-simulator = Hide the simulator
document-discard = Discard draft
document-discarded = Draft discarded
document-discarded-detail = Undo brings it back, and it stays in the history.
document-new = This is a new draft. Nothing is on disk until you save it.
document-absent = This file does not exist yet. Your first save creates it.
document-back-to-permissions = Back to Permissions
document-deleted = This file was deleted on disk
document-deleted-detail = Your draft is kept. Saving it brings the file back.
document-read-only = Read-only
document-read-only-title = This file cannot be edited here
document-show-line = Show the line
document-locked = The form is locked until this is fixed

## Conflicts

conflict-banner = This file changed on disk where you were editing
conflict-banner-detail = Both versions are kept. Choose what stays before you save.
conflict-open = Resolve…
conflict-elsewhere = { $path } has a conflict, so this skill cannot be saved yet
conflict-open-file = Open it
conflict-title = Resolve the conflict
conflict-detail = Your draft and { $path } on disk changed the same lines. The rest is merged, and both versions go into the history.
conflict-clash = Clash { $number } of { $count }
conflict-keep = What to keep
conflict-take-mine = Keep mine
conflict-take-theirs = Keep the disk’s
conflict-take-both = Keep both
conflict-take-text = Write it myself
conflict-side-mine = Your draft
conflict-side-theirs = On disk
conflict-removed = These lines were removed.
conflict-own-text = The text to keep
conflict-left = { $count } left to choose
conflict-submit = Apply to the draft

## History

history-title = History
history-versions = Versions
history-origin-saved = Saved here
history-origin-disk = Found on disk
history-origin-draft = Dropped draft
history-current = On disk
history-compare = What restoring this version would change
history-restore = Restore this version
history-restore-detail = It is restored into your draft. The file changes only when you save.
history-empty = No earlier versions yet
history-empty-detail = Each save, and each change found on disk, is kept here.
