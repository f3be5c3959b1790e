runs-title = 运行记录
