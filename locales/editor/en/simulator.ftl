## Each outcome in a sentence, shown after its name

simulator-says-ok = The call ran, and the model gets its result.
simulator-says-schema-invalid = It does not fit the parameters, so nothing ran.
simulator-says-rule-failed = A rule refused the request, so nothing ran.
simulator-says-hook-blocked = A policy or a hook forbids it, so nothing ran.
simulator-says-permission-denied = Permission was refused, so nothing ran.
simulator-says-approval-needed = The call waits until a person answers.
simulator-says-sandbox-failed = It was not allowed to start, or reached beyond its limits.
simulator-says-not-started = It was not allowed to start, so nothing ran.
simulator-says-business-error = The tool ran, and answered with an error.
simulator-says-execution-failed = The tool broke down before it could answer.
simulator-says-timed-out = No answer came in time. Nothing was changed.
simulator-says-outcome-unknown = It timed out, and may have taken effect.
simulator-says-transform-failed = The tool ran, but its answer does not fit the contract.
simulator-says-contract-error = Part of it could not be worked out for this call.

## Setting up a call

simulator-title = Try a call
simulator-before = See what happens to a call
simulator-before-hint = Fill it in as the model would, and press Run. It passes nine gates and a mock answers, so nothing real is touched.
simulator-input = The call’s input
simulator-json = Input as JSON
simulator-bad-json = This is not valid JSON yet.
simulator-run = Run
simulator-run-live = Run live
simulator-before-live-hint = Fill it in as the model would, and press Run live. If it passes the gates, the real backend answers, and what it does is real.
simulator-answerer = Who answers
simulator-mock = Mock
simulator-mock-hint = A mock answers, and no backend is touched
simulator-live = Live
simulator-live-hint = The real backend answers, and what it does is real
simulator-no-backend = Give this tool a real backend first, under Backend
simulator-fault = Fault
simulator-fault-heading = Make something go wrong
simulator-no-fault = No fault
simulator-skills = Loaded skills
simulator-skills-heading = Loaded skills: their permissions and hooks apply
simulator-circumstances = Circumstances of the call
simulator-mode = Permission mode
simulator-mode-short = Mode
simulator-mode-is = Permission mode: { $mode }
simulator-mode-settings = As in the project’s settings
simulator-mode-default = Ask first
simulator-mode-acceptEdits = Accept edits
simulator-mode-plan = Plan only
simulator-mode-auto = Automatic
simulator-mode-dontAsk = Refuse, never ask
simulator-mode-bypassPermissions = Bypass permissions

## The gates

simulator-gates = The nine gates
simulator-gate-schema-hint = Does the input fit the parameters?
simulator-gate-rules-hint = Does the request keep the business rules?
simulator-gate-pre-hooks-hint = Policies and hooks may change the call, ask, or block it
simulator-gate-permission-hint = Is it allowed, or must someone approve?
simulator-gate-sandbox-hint = Toolwright’s own limits on what a real program can reach
simulator-gate-execute-hint = A mock answers, or in a live call the real backend
simulator-gate-transform-hint = The result is checked, and cut to what the model needs
simulator-gate-post-hooks-hint = Hooks may add to the result, or replace it
simulator-gate-backfill-hint = The answer enters the model’s context
simulator-status-passed = Passed
simulator-status-stopped = Stopped
simulator-status-asks = Asks
simulator-status-skipped = Skipped
simulator-enforced = Enforced
simulator-enforced-hint = Toolwright applies the contract here, as it would to a real call
simulator-simulated = Simulated
simulator-simulated-hint = Toolwright imitates the host or the backend here
simulator-received = It received
simulator-produced = It passed on
simulator-show-place = Show

## The end of a run

simulator-approval = Allow this call?
simulator-would-run = It would run with
simulator-approve = Approve
simulator-deny = Deny
simulator-model-gets = The model gets
simulator-input-changes = As the model sent it → as it was used
simulator-left-out = left out
simulator-made-up = Made up
simulator-made-up-hint = No mock answered, so this was made up from the output’s shape
simulator-provisional = Provisional
simulator-provisional-hint = The project has hooks that were not run, and they might decide otherwise
simulator-risk-reads = Only reads
simulator-risk-writes = Changes data
simulator-risk-destructive = Destructive
simulator-risk-parallel = Safe in parallel
simulator-risk-alone = One at a time
simulator-risk-outside = Outside the project
simulator-older = Draft has changed
simulator-earlier = Earlier run
simulator-older-hint = This ran on { $when }. Run it again to use the contract as it is now.

## Samples, past runs and records

simulator-samples = Sample calls
simulator-samples-all = Samples
simulator-sample-expects = Expects: { $outcome }
simulator-sample-unnamed = Sample { $number }
simulator-save-sample = Save as sample
simulator-sample-name = Sample name
simulator-sample-hint = It goes into the contract, expecting “{ $outcome }”.
simulator-add-sample = Add sample
simulator-past-runs = Past runs
simulator-no-runs = Each call that you try is kept here.
simulator-recorded = Recorded by mocks
simulator-recorded-hint = Any tool’s mocks can read these in later calls.
simulator-recorded-nothing = Nothing yet. A mock can record what it did, such as a booking, for later calls to find.
simulator-reset = Reset

## What stands between a run and the whole truth

simulator-provisional-notice = Provisional: hooks do not run until you trust this folder.
simulator-not-simulated = Provisional: a hook that asks a model is not simulated, and might decide otherwise.
simulator-untrusted = Nothing from this folder runs until you trust it.
simulator-trust = Trust this folder…
simulator-unsandboxed = Run without a sandbox…
simulator-unsandboxed-title = Run without a sandbox?
simulator-unsandboxed-guide = The program will be able to read, change and delete any of your files, and to use the network. This choice is for this one call.
simulator-unsandboxed-confirm = Run it unprotected
simulator-stops-agent = A hook told the agent to stop, so no call would follow this one.

## The three inputs

simulator-inputs = Inputs
simulator-inputs-title = The three inputs of this call
simulator-inputs-original = Original
simulator-inputs-original-hint = The model’s own words, kept for the transcript
simulator-inputs-executed = Executed
simulator-inputs-executed-hint = After defaults and rewrites. The tool gets this
simulator-inputs-observed = Observed
simulator-inputs-observed-hint = With notes for hooks and people. Never run
simulator-inputs-authoritative = Authoritative
simulator-inputs-paths = Full paths
simulator-inputs-risk = Risk labels
simulator-inputs-added = added
simulator-inputs-changed = changed
simulator-inputs-removed = removed

## Keeping a live answer

simulator-save-mock = Save as mock
simulator-save-mock-hint = A mock will give this answer to this input
simulator-mock-saved = Added as the first answer under Mocks
