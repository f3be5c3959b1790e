shell-undo = Undo
shell-undone = Undone
shell-nothing-to-open = There is no file to open for this one
shell-tools =
    { $count ->
        [one] { $count } tool
       *[other] { $count } tools
    }
shell-skills =
    { $count ->
        [one] { $count } skill
       *[other] { $count } skills
    }
shell-project = Project: { $name }
shell-open-folder = Open a folder…
shell-open-folder-title = Open a project folder
shell-close-project = Close project
shell-switch-to = Switch to
shell-export = Export…
shell-language = Language
shell-language-en = English
shell-language-zh-CN = 简体中文
shell-language-system = System language
shell-theme = Theme
shell-theme-light = Light
shell-theme-dark = Dark
shell-theme-system = System theme
shell-resize-library = Width of the library
shell-resize-inspector = Width of the inspector
shell-resize-simulator = Height of the simulator
shell-pane-failed = This pane could not be drawn
shell-pane-failed-detail = Your draft is safe. The cause: { $detail }

## The library

library-title = Library
library-search = Search
library-clear = Clear the search
library-new = New
library-new-hint = New tool, skill or scenario
library-tools = Tools
library-skills-project = Skills
library-skills-personal = Personal skills
library-scenarios = Scenarios
library-empty = Your tools and skills will be listed here.
library-conflict = Clashes with a change on disk

item-rename = Rename…
item-duplicate = Duplicate…
item-delete = Delete
item-deleted = Moved { $name } to the trash
item-discarded = Discarded { $name }

## The command palette

palette-title = Commands
palette-placeholder = Find a tool, a skill, a scenario or a command
palette-items = Tools and skills
palette-described = Found in descriptions
palette-project = Project

## Changes made on disk

disk-merged = A change on disk was merged into your draft
disk-deleted = The open file was deleted on disk
disk-conflict = A change on disk clashes with one of your drafts
