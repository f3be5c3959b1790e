findings-explain = 查看说明或忽略 { $rule }
findings-why = 为什么？
findings-done = 完成
findings-silence = 忽略…
findings-silence-submit = 忽略
findings-silence-done = 已忽略 { $rule }
findings-reason = 为什么这里没问题？
findings-reason-hint = 理由保存在 toolwright.yaml 里，项目成员都能看到。其他条目仍会照常检查。
findings-silenced = 已忽略 { $count } 条
findings-restore = 恢复报告
findings-restore-done = 已恢复报告 { $rule }

findings-granularity = 工具粒度
findings-granularity-aim = 建议一个业务动作对应一个工具，也就是用户想办成的一件事。
findings-tools = 涉及的工具
findings-evidence = 依据
findings-suggestion = 建议
