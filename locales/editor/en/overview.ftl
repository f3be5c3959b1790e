overview-title = Overview
overview-startup = Loaded before the first message
overview-exact = tokens, exact for { $tokenizer }
overview-estimate = tokens, estimated for { $tokenizer }
overview-share = { $share } of a { $window }-token context
overview-tools = Tools
overview-tools-detail = What the agent can do
overview-skills = Skills
overview-skills-detail = How it should do it
overview-findings = Findings
overview-no-findings = Every check passes.
overview-count-error =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
overview-count-warning =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
overview-count-advice =
    { $count ->
        [one] { $count } suggestion
       *[other] { $count } suggestions
    }
overview-more = Show more ({ $count } left)
overview-costs = Tokens by item
overview-costs-detail = Every conversation pays for what is loaded at start. The rest is paid for only when it is needed.
overview-name = Name
overview-at-start = At start
overview-on-use = On use
overview-on-demand = Files, on demand
overview-listed-cut = Cut short
overview-listed-name_only = Name only
overview-listed-hidden = Not listed
overview-text = The exact text that is loaded at start
overview-empty = No tools or skills here yet
overview-empty-detail = Already have some? Put skills in .claude/skills and contracts in tools, and they show up here at once.
