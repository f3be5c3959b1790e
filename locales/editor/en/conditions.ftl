## Building a condition

condition-add = Add condition
condition-about-field = About a field
condition-no-fields = The input has no fields yet
condition-add-lookup = Look in a recorded list
condition-add-lookup-hint = What mocks noted in earlier calls
condition-add-group = A group of conditions
condition-add-source = Write an expression
condition-number = Condition { $number }
condition-join = How many must hold
condition-all = All of these
condition-any = Any of these
condition-always = Always
condition-never = Never
condition-source = Expression
condition-field = Field
condition-length-of = length of { $name }
condition-comparison = Comparison
condition-value = Value
condition-enter-value = Enter a value
condition-enter-folder = A folder, such as reports
condition-enter-values = Type a value, then Enter
condition-empty-text = empty text

## Comparisons

condition-equal = is
condition-not-equal = is not
condition-less = is less than
condition-at-most = is at most
condition-greater = is more than
condition-at-least = is at least
condition-date-less = is before
condition-date-at-most = is on or before
condition-date-greater = is after
condition-date-at-least = is on or after
condition-in = is one of
condition-not-in = is not one of
condition-contains = contains
condition-not-contains = does not contain
condition-starts-with = starts with
condition-ends-with = ends with
condition-present = is given
condition-absent = is not given
condition-inside = is a path inside
condition-not-inside = is a path outside
condition-command-read-only = is a command that only reads
condition-command-read-only-hint = Such as ls or git status
condition-command-not-read-only = is a command that may write
condition-command-not-read-only-hint = Also one that cannot be understood
condition-command-destructive = is a destructive command
condition-command-destructive-hint = Such as rm -rf, or one that cannot be understood
condition-command-not-destructive = is a command that destroys nothing
condition-command-not-destructive-hint = Such as ls or mkdir

## What a field is compared with

condition-compare-with = Compare with
condition-operand-value = A fixed value
condition-operand-field = A field of the input
condition-operand-length = A field’s length
condition-operand-today = Today’s date
condition-day = Day
condition-today = today
condition-today-plus = today plus
condition-today-minus = today minus
condition-days = Days
condition-days-suffix =
    { $count ->
        [one] day
       *[other] days
    }

## Looking in a recorded list

condition-list = Recorded list
condition-list-name = Name of the list
condition-found = has an item
condition-not-found = has no item
condition-where = whose
condition-and = and
condition-item-field = Item’s field
condition-item-value = Value to match
condition-add-match = Match on a field
