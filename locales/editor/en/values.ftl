## Filling in a value

value-yes = Yes
value-no = No
value-blank = Leave blank
value-required = Required
value-no-fields = This tool takes no input.
value-add-item = Add item
value-add-item-to = Add item to { $name }
