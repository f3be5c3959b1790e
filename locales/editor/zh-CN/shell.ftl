shell-undo = 撤销
shell-undone = 已撤销
shell-open-folder-title = 打开项目文件夹

## Changes made on disk

disk-merged = 磁盘上的改动已合并到你的草稿
disk-moved = 文件在磁盘上被移动了
disk-deleted = 打开的文件已在磁盘上被删除
disk-conflict = 磁盘上的改动与你的一份草稿冲突
