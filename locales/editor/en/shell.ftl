shell-undo = Undo
shell-undone = Undone
shell-open-folder-title = Open a project folder

## Changes made on disk

disk-merged = A change on disk was merged into your draft
disk-moved = The file was moved on disk
disk-deleted = The open file was deleted on disk
disk-conflict = A change on disk clashes with one of your drafts
