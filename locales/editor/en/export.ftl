export-title = Export to a repository
export-detail = Copies saved skills and contracts, with an MCP tools file, into another folder.
export-new = New export
export-past = Past exports
export-target = Export to
export-choose-target = Choose a folder…
export-change-target = Change folder…
export-pick-title = Choose the repository to export to
export-ticked = { $ticked } of { $count }
export-no-target = Choose where to export
export-no-items = Tick what to export
export-preview-promise = You will see every file that would be added or changed, before anything is written.
export-files = What will happen there
export-status-added = New
export-status-updated = Updated
export-status-removed = Removed
export-status-unchanged = Unchanged
export-status-changed_there = Changed there
export-overwrite = Overwrite this file
export-overwrite-detail = Someone changed it in that folder. Unless you tick this, it is left as it is.
export-submit =
    { $count ->
        [0] Export
        [one] Export { $count } file
       *[other] Export { $count } files
    }
export-done =
    { $count ->
        [one] Exported { $count } file
       *[other] Exported { $count } files
    }
export-file-count =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
export-written = Written or removed
export-kept = Left as they were, because they were changed there
export-undo = Undo export
export-undone-toast = The export was undone
export-none = Nothing has been exported yet
export-none-detail = Each export is listed here, and can be undone.
