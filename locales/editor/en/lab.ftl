## Bringing results in

lab-invitation = See what a call really costs
lab-invitation-guide = Bring real results into the lab, and see which fields take the tokens.
lab-add = Add results
lab-paste = Paste results
lab-paste-guide = One JSON result, several with one on each line, a whole MCP result, or plain text. They stay on this computer, outside the project.
lab-measure = Measure
lab-from-runs = Take from runs
lab-from-mocks = Take from mocks
lab-nothing-new = Those results are all in the lab already.
lab-send-run = Measure this result in the lab
lab-run-sent = The result is in the lab.
lab-run-known = That result is in the lab already.
lab-show = Show

## Figures

lab-before = Backend returns
lab-after = Model gets
lab-average =
    Tokens a call, { $count ->
        [one] from 1 result
       *[other] average of { $count }
    }
lab-saved = Saves { $percent }%
lab-added = Adds { $percent }%
lab-too-costly = Over { $limit } tokens is a lot for a read-only tool. Keep fewer fields, or page.
lab-within-limit = Within the { $limit } tokens advised for a read-only tool.
lab-share-heading = Tokens a call, before trimming
lab-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
lab-not-seen = In no result

## Kept results

lab-results = Results in the lab
lab-results-place = Kept outside the project
lab-origin-pasted = Pasted
lab-origin-run = Run
lab-origin-mock = Mock
lab-error = Error
lab-remove = Remove result { $number }
lab-remove-all = Remove all
lab-removed =
    { $count ->
        [one] Removed 1 result.
       *[other] Removed { $count } results.
    }
lab-put-back = Undo
lab-text = The model’s text for result { $number }
lab-text-start = Only the start is shown. Copy it to read it all.
