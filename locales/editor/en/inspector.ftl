token-amount =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
token-unit =
    { $count ->
        [one] token
       *[other] tokens
    }
inspector-count-error =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
inspector-count-warning =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
inspector-count-advice =
    { $count ->
        [one] { $count } suggestion
       *[other] { $count } suggestions
    }
inspector-review = Review
inspector-clear = Nothing to fix

inspector-title = What the model sees
inspector-host-claude-code = Claude Code
inspector-host-codex = Codex
inspector-host-anthropic = Anthropic API
inspector-host-openai = OpenAI API
inspector-host-gemini = Gemini API
inspector-tokenizer = Tokenizer
inspector-exact = Exact for { $tokenizer }
inspector-estimate = Estimated for { $tokenizer }
inspector-tokenizer-hint = o200k and cl100k are OpenAI’s tokenizers, and the counts are exact for them. Claude counts more tokens for the same text.
inspector-stages = When it is loaded, and its tokens
inspector-meter = Tokens against the budget
inspector-budget = Budget { $budget }
inspector-over = { $over } over the budget of { $budget }
inspector-new = new
inspector-new-hint = It has never been saved
inspector-since-save = Since the last save, when it was { $saved }
inspector-view = View
inspector-exact-text = Exact text
inspector-readable = Readable
inspector-no-text = Nothing is loaded.
inspector-copy = Copy the exact text
inspector-copied = Copied

## A tool

inspector-at-start = At start
inspector-at-start-hint = Only its name, in every conversation.
inspector-once-loaded = Once loaded
inspector-once-loaded-hint = Loaded when the model looks the tool up.
inspector-always-hint = Loaded in every conversation.
readable-parameters = Parameters
readable-pattern = matches { $pattern }
readable-default = { $value } by default
readable-minimum =
    { $kind ->
        [text] at least { $limit } characters
        [list] at least { $limit } items
       *[other] at least { $limit }
    }
readable-maximum =
    { $kind ->
        [text] at most { $limit } characters
        [list] at most { $limit } items
       *[other] at most { $limit }
    }
readable-kind =
    { $kind ->
        [text] Text
        [integer] Whole number
        [number] Number
        [boolean] Yes or no
        [choice] Choice
        [object] Group
        [list] List
        [any] Anything
       *[custom] Custom
    }

## A skill’s three levels

level-start = Always loaded
level-start-hint = Its entry in the list, in every conversation.
level-use = On use
level-use-hint = The instructions, once the skill is picked.
level-demand = On demand
level-demand-hint = Loaded only if the model opens this file.
level-listed-hidden = This skill is not in the model’s list, so the model will not pick it by itself.
level-listed-cut = The host cuts this description short. The model never sees the rest.
level-listed-name-only = The list of skills is full, so the model sees only this one’s name.
level-no-files = No files yet
level-no-files-hint = Move long details into a file. It costs nothing until the model opens it.
level-binary = This file is not text, so it has no token count.
