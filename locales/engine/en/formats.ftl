## YAML

yaml-several-documents = A line of three dashes starts a second document here. The file may hold only one.
yaml-bad-escape = Inside double quotes, a backslash starts an escape. Write it twice, or use single quotes.
yaml-unclosed-quote = A quotation mark is opened here and never closed.
yaml-unclosed-bracket = A bracket is not closed, or a comma is missing, on or above this line.
yaml-missing-colon = This line, or the one above it, should read “key: value” but has no colon and space.
yaml-misaligned = This line does not line up with those around it, or its text needs quotes.
yaml-control-character = This line holds an invisible control character. Type the line again.
yaml-unknown-alias = Text that starts with * must be put in quotes, unless it names an anchor (&) above.
yaml-other = This is not valid YAML: { $detail }.
yaml-too-deep = Values are nested more than { $limit } levels deep.
yaml-too-large = The file holds more than { $limit } values, counting repeats made by aliases.
yaml-duplicate-key = “{ $key }” is given twice. Remove one of the two.
yaml-key-not-text = Text that starts with a brace must be put in quotes.
yaml-wrapped-line = This line continues the text above it, so it must be indented.
yaml-tab-indent = This line is indented with a tab or an unusual blank. Only ordinary spaces count.
yaml-stray-key = “{ $key }” is indented, so it is read as part of the line above.
yaml-full-width-colon = The colon after “{ $key }” is a full-width colon (：). Only the ASCII colon (:) works here.
yaml-no-space-after-colon = A space is missing after the colon of “{ $key }”.
yaml-odd-space-after-colon = The blank after the colon of “{ $key }” is a full-width or no-break space. Only an ordinary space works here.
yaml-inner-quote = The text starts with a quotation mark and has others inside, so it ends too early.
yaml-special-start = The text starts with “{ $mark }”, which has a meaning in YAML, so it is not valid without quotes.
yaml-unquoted-colon = The text holds an unquoted colon, which YAML reads as the start of another field.

## Fields

field-missing = “{ $field }” is missing.
field-unknown = “{ $field }” is not a known field, so it has no effect.
field-misspelt = “{ $field }” is not a known field, so it has no effect. Did you mean “{ $meant }”?
field-not-group = “{ $field }” must be a group of named values.
field-not-list = “{ $field }” must be a list.
field-not-text = “{ $field }” must be text.
field-not-boolean = “{ $field }” must be true or false.
field-not-count = “{ $field }” must be a whole number above 0, in digits only.
field-not-duration = “{ $field }” must be a time with its unit, such as 500ms, 5s or 2m.
field-not-choice = “{ $field }” must be one of: { $choices }.
format-newer = This file has format { $version }, and this Toolwright reads up to { $known }. Update Toolwright to use it.
code-fence-around-file = The file starts with three backticks, as text copied from a chat does. Remove that line and the one that closes it.
server-name-characters = In tool names and permission rules, the server’s name becomes “{ $used }”: only the letters a–z and A–Z, digits, underscores and hyphens are kept.
mock-several-answers = A mock gives one answer: a result, a result file or an error.
settings-not-json = This is not valid JSON at column { $column }, so none of its rules apply. Comments and trailing commas are not allowed.

## Skills

skill-file-name = The file is named { $name }. It must be named SKILL.md, or hosts will not find the skill.
skill-bom = The file starts with an invisible byte-order mark (BOM). Some hosts skip such files.
skill-old-line-endings = The lines end in a carriage return alone, as on old Macs, so hosts see one long line.
frontmatter-missing = The file has no frontmatter: the block at its top that gives the name and description.
frontmatter-not-first = Blank lines come before the frontmatter. Its --- must be on line 1.
frontmatter-fence = This line must be exactly three hyphens (---).
frontmatter-unopened = The line of three hyphens (---) that opens the frontmatter is missing.
frontmatter-unclosed = The frontmatter is never closed by a second line of three hyphens (---).

## Names

name-too-long = The name has { $length } characters. The limit is { $limit }.
tool-name-characters = A tool’s name may hold only the letters a–z and A–Z, digits, underscores and hyphens, such as hold_seat.
skill-name-characters = A skill’s name may hold only lowercase letters, digits and hyphens, such as weekly-report.
skill-name-hyphens = A skill’s name may not start or end with a hyphen, or have two in a row.
skill-name-reserved = Claude Code keeps the name “{ $name }” for itself.
mention-phrase =
    { $kind ->
        [tool] the `{ $name }` tool
       *[skill] the `{ $name }` skill
    }

## Edits

edit-fix-first = The form cannot change this file until the error in it is fixed.
edit-no-such-field = There is no “{ $field }” to change.
edit-name-empty = The name cannot be empty.
edit-name-taken = The name “{ $name }” is already in use here.
edit-unsafe = Changing “{ $field }” here would change other values too. Edit it in Source instead.
example-not-json = The example is not valid JSON at line { $line }, column { $column }. Check for missing commas, and for curly or single quotation marks.
example-not-object = A tool’s input is a group of named values, so the example must start with a brace.

## Fixes

fix-indent-line = Indent the line
fix-unindent-line = Remove the indent
fix-indent-with-spaces = Indent with spaces
fix-ascii-colon = Replace the colon
fix-add-space = Add the space
fix-quote-text = Put the text in quotes
fix-rename-to = Rename to { $name }
fix-line-endings = Convert the line endings
fix-remove-bom = Remove the mark
fix-remove-blank-lines = Remove the blank lines
fix-fence = Write three hyphens
fix-add-fence = Add the line
fix-add-frontmatter = Add frontmatter
