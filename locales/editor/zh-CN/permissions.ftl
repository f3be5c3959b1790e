permissions-title = 权限
permissions-lead = 模型哪些事可以直接做，哪些要先询问，哪些绝不能做。
permissions-edit = 编辑
permissions-edit-item = 编辑“{ $name }”
permissions-view = 查看
permissions-view-item = 查看“{ $name }”
permissions-add = 添加
permissions-apply = 应用
permissions-argument = 参数 { $number }
permissions-add-argument = 添加参数
permissions-value-of = { $name } 的值
permissions-name-taken = 列表中已经有 { $name }。

## Modes and folders

permissions-mode = 当前模式
permissions-mode-change = 更改模式
permissions-mode-from = 来自：{ $file }
permissions-mode-default-hint = 没有规则时，调用要先询问；只读取项目文件的除外。
permissions-mode-acceptEdits-hint = 读取和修改项目文件无需询问，其他调用要先询问。
permissions-mode-plan-hint = 模型只能读取。即使有允许规则，也不能不经询问就修改文件。
permissions-mode-auto-hint = 没有规则时，由另一个模型判断。Toolwright 无法模拟这一点。
permissions-mode-dontAsk-hint = 不询问任何人：本该询问的调用一律拒绝。
permissions-mode-bypassPermissions-hint = 一切调用直接执行，除非有拒绝或询问规则涉及它。
permissions-mode-unset = 此文件未设置
permissions-mode-overruled = { $path } 设置了另一种模式，以它为准。
permissions-defaults = 没有规则匹配时
permissions-defaults-hint = 由模式决定。在工作文件夹之内，限制比在外面少。
permissions-default-mode = 默认模式
permissions-folders = 其他文件夹
permissions-folders-hint = 它们和项目文件夹一样，都算工作文件夹。
permissions-folders-choose = 选择文件夹…
permissions-folders-placeholder = 输入路径后按回车

## Settings files

permissions-files = 设置文件
permissions-files-hint = 所有文件中的规则和钩子都生效；模式以最靠前的设置为准。
permissions-goes-into = { $file }：{ $reach }
permissions-scope-managed = 托管设置
permissions-scope-managed-hint = 由你的组织设定，不能在这里修改。
permissions-scope-local = 本地设置
permissions-scope-local-hint = 只对你生效，仅限本项目。
permissions-scope-project = 项目设置
permissions-scope-project-hint = 对参与本项目的所有人生效。
permissions-scope-user = 个人设置
permissions-scope-user-hint = 只对你生效，适用于所有项目。
permissions-file-absent = 还没有文件
permissions-file-broken = 无法读取
permissions-file-dirty = 未保存
permissions-file-counts = { $rules } 条规则，{ $hooks } 个钩子

## Rules

permissions-rules = 规则
permissions-rules-hint = 所有设置文件一并考虑：拒绝优先于询问，询问优先于允许。
permissions-rules-pooled = 拒绝优先于询问，询问优先于允许，与规则在哪个文件、写得多具体无关。
permissions-no-rules = 还没有规则。规则可以拒绝危险的命令，也可以让无害的工具直接执行。
permissions-add-rule = 添加规则
permissions-new-rule = 新建规则
permissions-edit-rule = 编辑规则
permissions-decision = 处理方式
permissions-decision-deny = 拒绝
permissions-decision-deny-hint = 无论哪种模式，调用都会被拒绝。
permissions-decision-ask = 询问
permissions-decision-ask-hint = 调用必须有人批准。
permissions-decision-allow = 允许
permissions-decision-allow-hint = 调用直接执行，无需询问。
permissions-tool = 工具
permissions-tool-hint = 选择一个，或输入名称。名称中的 * 代表任意文字。
permissions-tool-whole = 涵盖这个工具的所有调用。若要按输入区分，请在它的契约中添加策略。
permissions-write-whole = 涵盖 Write 的所有调用。若只针对某些文件，请选 Edit，它的规则同样管写入。
permissions-tool-Bash = 运行 shell 命令
permissions-tool-Read = 读取文件
permissions-tool-Edit = 修改文件
permissions-tool-Write = 创建或覆盖文件
permissions-tool-WebFetch = 获取网页
permissions-tool-Agent = 启动子智能体
permissions-tool-Skill = 加载技能
permissions-whole-server = 这个服务器的所有工具
permissions-which-calls = 哪些调用
permissions-written-as = 写作
permissions-shape-all = 所有调用
permissions-shape-starts = 以此开头的命令
permissions-shape-starts-hint = 按整词匹配：“ls”涵盖“ls -l”，但不涵盖“lsof”。
permissions-shape-command = 这条命令或通配写法
permissions-shape-command-hint = 整条命令都要匹配。* 代表任意文字。
permissions-shape-named = 叫这个名字的文件或文件夹
permissions-shape-named-hint = 只写名字时，项目中任何层级都算。* 代表任意文字，如 *.key。
permissions-shape-project = 项目中的这个路径
permissions-shape-personal = ~/.claude 中的这个路径
permissions-shape-project-hint = 文件夹涵盖其中的全部内容。
permissions-shape-home = 主文件夹中的这个路径
permissions-shape-home-hint = 文件夹涵盖其中的全部内容。
permissions-shape-absolute = 电脑上的这个完整路径
permissions-shape-absolute-hint = 文件夹涵盖其中的全部内容。
permissions-shape-domain = 这个网站的网页
permissions-shape-domain-hint = 只写域名，不带 https://。不涵盖它的子域名。
permissions-shape-subdomains = 这个网站任一子域名的网页
permissions-shape-subdomains-hint = 以 example.com 为例，涵盖 docs.example.com，但不涵盖 example.com 本身。
permissions-shape-agent = 这个子智能体
permissions-shape-agent-hint = 填写名称。* 代表任意文字。
permissions-shape-skill = 这个技能
permissions-shape-skill-hint = 填写名称。
permissions-shape-written = 按原样
permissions-shape-written-hint = 这段文字会写在规则的括号里。

## Hooks

permissions-hooks = 钩子
permissions-hooks-hint = 你自己的检查，在调用前后运行。信任此文件夹之后，Toolwright 才会运行它们。
permissions-no-hooks = 还没有钩子。钩子可以按内容拦截调用，也可以把调用记入日志。
permissions-add-hook = 添加钩子
permissions-new-hook = 新建钩子
permissions-edit-hook = 编辑钩子
permissions-event-PreToolUse = 调用之前
permissions-event-PreToolUse-hint = 可以拦截调用、改写输入，或要求有人批准。
permissions-event-PermissionRequest = 将要询问时
permissions-event-PermissionRequest-hint = 可以代替人来答复。
permissions-event-PostToolUse = 调用成功之后
permissions-event-PostToolUse-hint = 可以补充或替换结果。
permissions-event-PostToolUseFailure = 调用失败之后
permissions-event-PostToolUseFailure-hint = 可以向模型补充说明失败的情况。
permissions-hook-for-all = 用于所有工具
permissions-hook-for = 用于 { $tools }
permissions-hook-for-pattern = 用于表达式 { $matcher }，匹配 { $tools }
permissions-hook-for-pattern-count = 用于表达式 { $matcher }，匹配这里的 { $count } 个工具
permissions-hook-async = 后台运行
permissions-hook-blocks = 失败时拦截
permissions-hook-only = 仅限符合 { $condition } 的调用
hook-event = 何时运行
hook-tools = 用于哪些工具
hook-tools-names = 指定工具
hook-tools-all = 所有工具
hook-tools-pattern = 表达式
hook-tools-pattern-hint = 正则表达式，匹配工具名称的任何一部分即可。其中 .* 代表任意文字。
hook-type = 做什么
hook-type-command = 运行命令
hook-type-http = 把调用发送到网址
hook-type-mcp_tool = 调用 MCP 服务器的工具
hook-type-prompt = 询问模型
hook-type-agent = 交给子智能体检查
hook-command = 命令
hook-command-hint = 调用的内容会作为输入交给它。在调用之前，退出码 2 会拦截调用，错误文字会告知模型。
hook-address-hint = 调用会提交到这个地址，返回的内容就是钩子的答复。
hook-variables = 请求头可用的环境变量
hook-variables-hint = 在这里列出密钥的变量名，再在请求头中写 $NAME，文件里就不会出现密钥。
hook-server = 服务器
hook-server-tool = 它的工具
hook-input = 输入
hook-input-hint = 值可以引用调用的内容，如 { "${tool_name}" }。
hook-prompt = 向模型提出的问题
hook-prompt-hint = 这种钩子由 Claude Code 运行，Toolwright 会标明“未模拟”。
hook-more = 时限、失败处理与条件
hook-timeout = 时限
hook-blocks = 钩子失败时拦截调用
hook-blocks-hint = 否则，钩子出错或超时后，调用会照常继续。
hook-async = 在后台运行
hook-async-hint = 调用不会等它，因此它无法拦截或改写调用。
hook-condition = 仅限这个工具的某些调用

## Skills

permissions-skills = 技能附加的规则和钩子
permissions-skills-hint = 只在技能加载期间生效。
permissions-skills-grant = 技能的 allowed-tools 只授权，不做任何限制。
permissions-skills-grant-detail = 其中列出的工具无需询问即可执行，其他工具模型照样可以调用。要禁用某个工具，请添加拒绝规则。
permissions-no-skills = 没有技能附加规则或钩子。

## Trying a call

trial-resize = 调整“试调用”的宽度
trial-hint = 边输入边给出结论，未保存的改动也算在内，不会执行任何操作。
trial-unknown-tool = 这里没有这个工具，因此只按名称判断。
trial-mode-in-force = 沿用设置：{ $mode }
trial-skills = 已加载的技能
trial-answer = 结论
trial-allow = 允许
trial-ask = 先询问
trial-deny = 拒绝
trial-parts = 逐项判断
trial-other-rules = 涉及这次调用的其他规则
trial-hooks = 会先运行的钩子（可能改变结论）
trial-risk = 这次调用的风险
trial-risk-hint = 无法判断的调用一律不算安全。

## MCP servers

servers-title = MCP 服务器
servers-of-project = 本项目的服务器
servers-hint = 为模型提供更多工具的程序和网络服务。
servers-none = 还没有服务器。添加之后，契约或钩子就能调用它的工具。
servers-edit = 编辑服务器
servers-add = 添加服务器
servers-name = 名称
servers-way = 连接方式
servers-way-program = 启动程序
servers-way-address = 访问网址
servers-program = 程序
servers-program-hint = 只写程序的名称或路径，后面的每个词各是一个参数。
servers-arguments = 参数
servers-variables = 环境变量
servers-add-variable = 添加变量
servers-address = 网址
servers-headers = 请求头
servers-add-header = 添加请求头
servers-secret-hint = 密钥请写成 { "${NAME}" }：它会从环境变量中读取，不会留在这个文件里。
servers-unreachable = Toolwright 无法连接“{ $type }”类型的服务器。
servers-list-tools = 列出它的工具
servers-list-hint = 这会启动或连接服务器，因此需要信任此文件夹。
servers-tools-of = { $name } 的工具
servers-tool-count = 它有 { $count } 个工具。

## Trust

trust-heading = 此文件夹
trust-is-empty = 暂时无需信任
trust-is-empty-hint = 其中没有钩子、服务器或真实后端。首次运行其中的内容之前，会先询问你。
trust-is-trusted = 已信任
trust-is-trusted-hint = Toolwright 可以运行其中的钩子、服务器、真实后端和脚本。
trust-is-changed = 信任之后有变动
trust-is-changed-hint = 有 { $count } 项要运行的内容是新增或改动过的，等你确认。
trust-is-untrusted = 未信任
trust-is-untrusted-hint = 在你信任之前，其中的钩子、服务器、真实后端和脚本都不会运行。
trust-review = 查看并信任…
trust-see = 查看会运行什么…
trust-withdraw = 撤回信任
trust-title = 信任此文件夹吗？
trust-title-given = 此文件夹会运行什么
trust-give = 信任此文件夹
trust-done = 完成
trust-lead = 信任之后，试调用时 Toolwright 可以运行这里列出的内容。其中任何一项在 Toolwright 之外被改动，都会再次询问你。
trust-lead-empty = 此文件夹没有钩子、服务器或真实后端。信任之后，Toolwright 可以运行其中技能的脚本，以及你自己在这里添加的内容。
trust-lead-changed = 自你信任此文件夹以来，有 { $count } 项是新增或改动过的，已在下方标出。
trust-new = 新增或有改动
trust-files = 同时涵盖 { $files } 的内容
trust-unsandboxed = 钩子和服务器不在任何沙箱中运行
trust-unsandboxed-detail = 你能做的事它们都能做：读取和修改你的文件、访问网络。请只在清楚其来源时才信任。
trust-no-sandbox = 这台电脑上没有可用的沙箱
trust-no-sandbox-detail = 工具的命令会被拒绝，除非你选择不用沙箱运行。
trust-kind-hook = 钩子
trust-kind-hook-hint = 在每次匹配的调用前后运行，即使由模拟应答作答也是如此。
trust-kind-server = MCP 服务器
trust-kind-server-hint = 需要用到它们的工具时才会启动或连接。
trust-kind-executor = 真实后端
trust-kind-executor-hint = 只在真实调用时运行。命令在沙箱中运行，额外的授权见各项。
trust-scripts = 技能的脚本只在你试运行时才会运行，并且在沙箱中运行。
