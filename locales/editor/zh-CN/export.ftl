export-title = 导出到代码仓库
export-detail = 把已保存的技能和契约，连同一份 MCP 工具文件，复制到另一个文件夹。
export-new = 本次导出
export-past = 导出记录
export-target = 导出到
export-choose-target = 选择文件夹…
export-change-target = 更换文件夹…
export-pick-title = 选择要导出到的代码仓库
export-ticked = { $ticked } / { $count }
export-no-target = 请选择导出位置
export-no-items = 请勾选要导出的内容
export-preview-promise = 写入之前，你会先看到每一个将要新增或改动的文件。
export-files = 那边会发生的改动
export-status-added = 新增
export-status-updated = 更新
export-status-removed = 删除
export-status-unchanged = 没有变化
export-status-changed_there = 那边改过
export-overwrite = 覆盖这个文件
export-overwrite-detail = 有人在那个文件夹里改过它。不勾选就保持原样。
export-submit =
    { $count ->
        [0] 导出
       *[other] 导出 { $count } 个文件
    }
export-done = 已导出 { $count } 个文件
export-file-count = { $count } 个文件
export-written = 已写入或删除
export-kept = 因为那边改过而保持原样
export-undo = 撤销导出
export-undone-toast = 已撤销这次导出
export-none = 还没有导出过
export-none-detail = 每次导出都会列在这里，并且可以撤销。
