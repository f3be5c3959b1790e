## Reading results

lab-empty = There is no result in this text.
lab-not-json = This starts as JSON, but breaks at line { $line }, column { $column }. Was it copied whole?
lab-is-error = Result { $number } is an error. Leave it out: only answers are measured.
lab-no-text = Result { $number } holds no text. Images and sound cannot be measured.
lab-too-large = The lab holds up to { $limit } MB of results for one tool. Use fewer or shorter ones.
lab-too-many = That makes { $count } results, and the lab holds up to { $limit } for one tool.
lab-no-runs = No run has an answer from the backend yet. Try a call first.
lab-no-mocks = No mock of this tool answers with a result.
lab-nothing-to-measure = This tool has no kept results, and no mock that answers with one. Name a file of results.

## Figures

lab-over-limit = A read-only tool should return under about { $limit } tokens a call. Keep fewer fields, or page the list.
lab-stopped = Result { $number } would not reach the model, which gets an error instead. { $reason }
lab-more-fields = The results have more fields than are listed.

## The command line

cli-help-results = Measure a tool’s results, and what its output settings save
cli-help-results-tool = The tool’s name
cli-help-results-files = Results as JSON, JSON Lines or text. With none, those kept in the lab, or else the mocks’ answers
cli-column-field = Field
cli-column-share = Share
cli-column-bar = { "" }
lab-cli-list = { $name } (list of { $items })
lab-cli-measured =
    { $count ->
        [one] 1 result
       *[other] { $count } results
    } { $origin ->
        [file] from files
        [mock] from mocks
       *[other] from the lab
    }. On average, a call:
lab-cli-before = The backend returns { $tokens }.
lab-cli-after = The model gets { $tokens }.
lab-cli-saved = That saves { $percent }%.
