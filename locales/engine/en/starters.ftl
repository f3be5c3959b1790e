## Templates for tools

template-look-up-title = Look-up
template-look-up-summary = Fetches one record by its ID, and passes on only the fields that the model needs.
template-paged-search-title = Paged search
template-paged-search-summary = Searches a long list, and returns it a page at a time.
template-write-title = Write
template-write-summary = Creates something, with an idempotency key so that a retry never does it twice.
template-destructive-title = Destructive action
template-destructive-summary = Deletes something, with policies that ask first or block the call.
template-blank-title = Blank
template-blank-summary = A name and a description. You add the rest.

## Templates for skills

template-simple-title = Simple skill
template-simple-summary = Steps, output and limits in one file.
template-references-title = Skill with references
template-references-summary = Short instructions, with the details in files that load only when needed.
template-script-title = Skill with a script
template-script-summary = Leaves exact work, such as arithmetic, to a script.

## Sample projects

sample-airline-title = Airline booking desk
sample-airline-summary = Find flights, quote fares, hold seats and refund tickets, with rules, approvals and paging.
sample-weekly-report-title = Weekly report, in Chinese
sample-weekly-report-summary = A skill that gathers the week’s tasks, fills in a template and submits the report.
sample-help-desk-title = Help desk, to practise on
sample-help-desk-summary = Badly cut tools and one bloated result. Read the review, then put them right.
