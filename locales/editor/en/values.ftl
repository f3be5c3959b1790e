## Filling in a value

value-yes = Yes
value-no = No
value-blank = Leave blank
value-required = Required
value-no-fields = This tool takes no input.
value-add-item = Add item
value-add-item-to = Add item to { $name }

## Writing a value in a contract

value-insert-field = Insert a field
value-another-field = Another name…
value-kind-of = Kind of { $name }
value-kind-text = Text
value-kind-number = Number
value-kind-boolean = Yes or no
value-kind-group = Group
value-kind-list = List
value-kind-empty = Empty
value-kind-field = From input
value-kind-field-hint = Whatever the model sent in a field
value-kind-length = Length of
value-kind-length-hint = How many items or characters a field has
value-kind-today = Date
value-kind-today-hint = Today, or some days from it
value-kind-first = Find one
value-kind-first-hint = The first match in a list that mocks record to
value-kind-all = Find all
value-kind-all-hint = Every match in a list that mocks record to
value-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
value-fields =
    { $count ->
        [one] { $count } field
       *[other] { $count } fields
    }
value-lookup-key = Field to take
value-whole-item = The whole item
