granularity-too-fine = Too fine
granularity-too-coarse = Too coarse
granularity-clean =
    { $count ->
        [0] There are no tools to review.
        [one] The tool is cut neither too fine nor too coarse.
       *[other] None of the { $count } tools is cut too fine or too coarse.
    }
granularity-summary = { $fine } too fine, { $coarse } too coarse. Aim for one tool for each business action.

## Too fine

granularity-sequence = One outcome takes { $count } calls in a row
granularity-needs = { $tool } can be called only after { $needed }.
granularity-steps = The { $skill } skill calls { $count } tools in a row, with nothing for the user to decide in between.
granularity-sequence-named-suggestion = Offer one tool, such as { $name }, that takes what the user knows and makes the { $count } calls behind it, so that it cannot stop halfway. Keep { $first } only if it is useful alone.
granularity-sequence-suggestion = Offer one tool, named for what { $last } achieves, that takes what the user knows and makes the { $count } calls behind it, so that it cannot stop halfway. Keep { $first } only if it is useful alone.
granularity-records = { $count } tools mirror the storage of “{ $record }” records
granularity-operation =
    { $tool } only { $verb ->
        [create] creates a record
        [read] reads records
        [update] updates a record
       *[delete] deletes a record
    }.
granularity-records-suggestion = List what people ask to have done with “{ $record }” records, and give each request one tool named in their words. Keep one find_{ $record } for looking up, and drop what nobody asks for.
granularity-accessors = { $count } tools each handle one field of “{ $record }”
granularity-accessor =
    { $tool } only { $verb ->
        [read] reads
       *[update] sets
    } “{ $field }”.
granularity-setters-suggestion = Fields that change together belong in one tool, named for the reason they change, such as escalate_{ $record } or close_{ $record }. One call then leaves the record whole.
granularity-getters-suggestion = Return these fields together from one get_{ $record }, and keep only those that the model needs.
granularity-http =
    { $count ->
        [one] 1 tool is an HTTP endpoint
       *[other] { $count } tools are HTTP endpoints
    } passed straight on
granularity-http-name = { $tool } is named for a { $method } route.
granularity-http-route = { $tool } is described by its { $method } route.
granularity-http-version = { $tool } is named for a path in version { $version } of an API.
granularity-http-suggestion = Say what { $name } achieves for the user, as in place_order, and leave methods, paths and versions to the backend. Join the endpoints that are always called together.

## Too coarse

granularity-dead-ends = The model cannot repair { $count } of the { $total } ways that { $tool } fails
granularity-dead-end =
    { $code } { $why ->
        [never] must never be retried, whatever the input
        [same] can only be retried unchanged
       *[silent] gives no next step
    }.
granularity-dead-ends-suggestion = Split { $tool } at each point where it can fail, into business actions with inputs of their own. Let each error name the input to change, and let a skill describe the order.
granularity-free-form = { $tool } is told what to do in free text
granularity-free-parameter = “{ $name }” takes any text, so the model has to guess what works, and no rule or permission can tell one job from another.
granularity-free-form-suggestion = Give each job that “{ $name }” can ask for a tool of its own, with typed parameters. If they are variants of one job, make “{ $name }” a choice.
