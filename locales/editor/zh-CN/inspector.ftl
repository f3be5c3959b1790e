token-amount = { $count } Token
token-unit =
    { $count ->
       *[other] Token
    }
inspector-count-error = { $count } 个错误
inspector-count-warning = { $count } 个警告
inspector-count-advice = { $count } 条建议
inspector-review = 检查
inspector-clear = 没有需要修改的地方

inspector-title = 模型看到的内容
inspector-host-claude-code = Claude Code
inspector-host-codex = Codex
inspector-host-anthropic = Anthropic API
inspector-host-openai = OpenAI API
inspector-host-gemini = Gemini API
inspector-tokenizer = 分词器
inspector-exact = { $tokenizer } 精确计数
inspector-estimate = { $tokenizer } 估算值
inspector-tokenizer-hint = o200k 和 cl100k 是 OpenAI 的分词器，这里的计数对它们是精确的。同样的文字，Claude 算出的 Token 会更多。
inspector-stages = 加载时机及 Token 数
inspector-meter = Token 用量与预算
inspector-budget = 预算 { $budget }
inspector-over = 超出 { $over }（预算 { $budget }）
inspector-new = 新增
inspector-new-hint = 尚未保存过
inspector-since-save = 与上次保存时（{ $saved }）相比
inspector-view = 视图
inspector-exact-text = 原文
inspector-readable = 易读版
inspector-no-text = 不加载任何内容。
inspector-copy = 复制原文
inspector-copied = 已复制

## A tool

inspector-at-start = 启动时
inspector-at-start-hint = 每次对话都只加载它的名称。
inspector-once-loaded = 加载后
inspector-once-loaded-hint = 模型查找此工具时才加载。
inspector-always-hint = 每次对话都会加载。
readable-parameters = 参数
readable-pattern = 匹配 { $pattern }
readable-default = 默认为 { $value }
readable-minimum =
    { $kind ->
        [text] 至少 { $limit } 个字符
        [list] 至少 { $limit } 项
       *[other] 至少 { $limit }
    }
readable-maximum =
    { $kind ->
        [text] 至多 { $limit } 个字符
        [list] 至多 { $limit } 项
       *[other] 至多 { $limit }
    }
readable-kind =
    { $kind ->
        [text] 文本
        [integer] 整数
        [number] 数字
        [boolean] 是或否
        [choice] 选项
        [object] 分组
        [list] 列表
        [any] 任意
       *[custom] 自定义
    }

## A skill’s three levels

level-start = 始终加载
level-start-hint = 它在技能列表中的条目，每次对话都有。
level-use = 使用时加载
level-use-hint = 技能被选用后，才加载指令。
level-demand = 按需加载
level-demand-hint = 只有模型打开这个文件时才加载。
level-listed-hidden = 此技能不在模型的技能列表中，模型不会主动选用它。
level-listed-cut = 宿主会截断这段描述，模型看不到后面的部分。
level-listed-name-only = 技能列表已满，模型只能看到此技能的名称。
level-no-files = 还没有文件
level-no-files-hint = 把冗长的细节移到文件里，模型打开之前不占用 Token。
level-binary = 这不是文本文件，因此没有 Token 数。
