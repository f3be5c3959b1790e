## The rows of an input or a result

schema-name = Name
schema-kind = Type
schema-required = Required
schema-description = Description
schema-kind-of = Type of { $name }
schema-is-required = { $name } is required
schema-description-of = Description of { $name }
schema-description-placeholder = Describe it
schema-add-field-to = Add field to { $name }
schema-from-example = Start from an example
schema-add-fields = Add its fields

schema-kind-text = Text
schema-kind-integer = Whole number
schema-kind-number = Number
schema-kind-boolean = Yes or no
schema-kind-choice = Choice
schema-kind-object = Group
schema-kind-list = List
schema-kind-any = Anything
schema-kind-custom = Custom

## A row's details

schema-each-item = Each item is
schema-choices = Choices
schema-choices-placeholder = Type a choice, then Enter
schema-format = Format
schema-format-none = Any text
schema-format-date = Date
schema-format-date-time = Date and time
schema-format-time = Time
schema-format-email = Email address
schema-format-uri = Web address
schema-format-uuid = UUID
schema-pattern = Pattern
schema-pattern-placeholder = A regular expression, such as ^[A-Z]+$
schema-minimum-length = Fewest characters
schema-maximum-length = Most characters
schema-minimum-value = Minimum
schema-maximum-value = Maximum
schema-minimum-items = Fewest items
schema-maximum-items = Most items
schema-default = Default

## The same in a line, while the row is folded

schema-summary-item = Each item: { $kind }
schema-summary-pattern = Matches { $pattern }
schema-summary-minimum-length =
    { $count ->
        [one] At least { $count } character
       *[other] At least { $count } characters
    }
schema-summary-maximum-length =
    { $count ->
        [one] At most { $count } character
       *[other] At most { $count } characters
    }
schema-summary-minimum-value = At least { $count }
schema-summary-maximum-value = At most { $count }
schema-summary-minimum-items =
    { $count ->
        [one] At least { $count } item
       *[other] At least { $count } items
    }
schema-summary-maximum-items =
    { $count ->
        [one] At most { $count } item
       *[other] At most { $count } items
    }
schema-summary-default = Default { $value }
schema-summary-source = More in its source

## What only source can show

schema-custom-note = The form cannot show this type. It is kept as written.
schema-hidden-note = Also has { $keywords }, which the form keeps as written.
schema-edit-source = Edit as source
schema-source = Source of the schema
schema-apply = Apply
