## Files

not-a-folder = { $path } 不是文件夹。
not-a-file = { $path } 不是文件。
path-outside-project = { $path } 不在项目之内。
path-taken = { $path } 已存在。
project-missing = 项目文件夹 { $path } 已不存在。你的草稿仍然保留。
file-not-utf8 = { $path } 不是 UTF-8 文本，因此不会改动它。请用其他编辑器打开并另存为 UTF-8。
file-name-not-utf8 = { $path } 的文件名不是 UTF-8 编码，已跳过。请给它改名。
file-too-large = { $path } 超过了 { $limit } MB 的上限。
file-changed-meanwhile = { $path } 在此期间已被改动，因此没有写入任何内容。
skill-too-many-files = { $path } 中的文件超过 { $limit } 个，其余文件不会列出或导出。
link-dangling = { $path } 是指向 { $target } 的链接，但目标不存在。
link-loop = { $path } 是一个指回自身的链接，已跳过。
trash-failed = 无法把 { $path } 移到回收站，因此没有删除：{ $detail }
io-not-found = { $path } 不存在。
io-not-allowed = 系统不允许访问 { $path }。它可能是只读的，或属于其他用户。
io-disk-full = 磁盘已满，无法写入 { $path }。
io-failed = 无法读写 { $path }：{ $detail }

## The database

database-failed = 无法使用保存草稿和历史的数据库：{ $detail }
database-newer = 保存草稿和历史的数据库来自更新版本的 Toolwright，不会改动它。
nothing-to-undo = 这项操作已经撤销过，或时间太久无法撤销。
