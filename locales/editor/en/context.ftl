context-title = Context
context-empty = Once there are some, this shows how much of the model’s window they take.
context-details = Details

context-picture = The context window
context-headline = tokens before the first message, { $share } of the window
context-window-presets = Common window sizes
context-window-size = Window size in tokens
context-whole = The whole window: { $window } tokens
context-magnified = Start-up, magnified { $times }×
context-part-instructions = Server instructions
context-part-tools = Tool definitions
context-part-listing = Skill listing
context-part-bodies = Skills in use
context-part-free = Free
context-part-beyond = Does not fit
context-others = { $count } more
context-framing = Added by the host
context-caveat = The host’s own prompt and tools come on top.

context-listing-budget = The host’s room for the skill listing
context-room-characters = { $wanted } of { $limit } characters
context-room-tokens = { $wanted } of { $limit } tokens
context-listing-fits = The listing fits.
context-listing-over = { $over } too many. Sort by “Listed” to see which skills lose out.
context-listing-unlimited = This host has no known limit for the listing.
context-budget = Your start-up budget
context-budget-tokens = Start-up budget in tokens
context-budget-placeholder = None
context-budget-set = Set
context-budget-none = With a budget, the project’s check fails when start-up outgrows it.
context-budget-left = { $amount } to spare.
context-budget-over = { $amount } over the budget.
context-budget-done = Start-up budget set
context-budget-removed = Start-up budget removed

context-items = Every item
context-text = The text
context-filter = Filter by name or group
context-column-name = Name
context-column-start = At start
context-column-use = On use
context-column-listed = Listed
context-column-switches = What if
context-column-used = Used in the conversation
context-listed-full = In full
context-listed-cut = Cut short
context-listed-name_only = Name only
context-listed-hidden = Not listed

context-groups = Expose only these groups
context-switch-listings = How { $name } is listed
context-switch-scopes = Where { $name } is kept
context-switch-loadings = When { $name } is loaded
context-position-on = On
context-position-on-hint = The model sees its name and description
context-position-name-only = Name only
context-position-name-only-hint = The model sees no description
context-position-user-invocable-only = User only
context-position-user-invocable-only-hint = Hidden from the model; people can still call it
context-position-off = Off
context-position-off-hint = Nobody can use it
context-position-project = Project
context-position-project-hint = For everyone who works on this project
context-position-personal = Personal
context-position-personal-hint = For you alone, in every project
context-position-up_front = Up front
context-position-up_front-hint = Its whole definition, in every conversation
context-position-search = By search
context-position-search-hint = Loaded when the model looks it up
context-not-thrown = Try a switch under “What if”. Nothing changes until you apply it.
context-thrown =
    { $count ->
        [one] One change, not applied yet
       *[other] { $count } changes, not applied yet
    }
context-saves = Saves { $amount } at start
context-adds = Adds { $amount } at start
context-saves-nothing = No difference at start
context-reset = Reset
context-apply = Apply…
context-apply-title = Apply these changes
context-apply-detail = They are written to the real settings. You can undo this afterwards.
context-apply-submit = Apply
context-applied = Changes applied

context-conversation = One conversation
context-pile = The skills in use, in order
context-pile-total = These skills add { $amount }
context-pile-kept = After compaction: { $amount }
context-pile-empty = Tick the skills that one conversation would use
context-pile-empty-hint = Their instructions pile up in the order that you tick them, until the host compacts the conversation to make room.
context-fate-whole = Survives whole
context-fate-cut = Cut to { $kept }
context-fate-dropped = Dropped
context-fate-unknown = Not known
