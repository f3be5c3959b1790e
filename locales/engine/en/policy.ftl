## Conditions and templates that cannot be read

jinja-single-equals = A single = does not compare. Write == for “equals”.
jinja-curly-quote = { $found } is a curly or full-width quotation mark. Put text in straight ones (").
jinja-full-width = “{ $found }” is a full-width character. Type the ASCII “{ $meant }” instead.
jinja-unusual-space = It holds a full-width or non-breaking space. Only ordinary spaces work here.
jinja-foreign-operator = “{ $found }” does not work here. Write “{ $meant }” instead.
jinja-unclosed-quote = A quotation mark is opened and never closed.
jinja-unclosed-braces = { "{{" } or { "{%" } is opened and never closed.
jinja-unfinished = It ends too early: a value, a closing bracket or an end tag is missing.
jinja-too-long = It has more than { $limit } operations. Split it into several.
jinja-syntax = It cannot be read: { $detail }.

## What they read

jinja-unknown-variable = “{ $name }” means nothing here. Only input, state and today can be read; if it is text, put it in quotes.
jinja-misspelt-variable = “{ $name }” means nothing here. Did you mean { $meant }?
jinja-unknown-function = There is no filter, test or method “{ $name }”.
jinja-unknown-field = { $field } is not one of this tool’s parameters.
jinja-misspelt-field = { $field } is not one of this tool’s parameters. Did you mean { $meant }?
jinja-unguarded = { $field } is optional, and a call that leaves it out would fail here. Allow for that case, make the parameter required, or give it a default.

## When they are worked out

jinja-absent-field = It reads { $field }, which this call does not have. First check “{ $field } is defined”, or give it a default.
jinja-no-value = It reads something that is not there, such as the first item of an empty list.
jinja-out-of-fuel = It takes too many steps to work out.
jinja-failed = It cannot be worked out: { $detail }.
