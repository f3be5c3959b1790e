## Filling in a value

value-yes = 是
value-no = 否
value-blank = 留空
value-required = 必填
value-no-fields = 这个工具不需要输入。
value-add-item = 添加一项
value-add-item-to = 向 { $name } 添加一项
