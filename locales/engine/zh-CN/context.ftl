## Sentences for the model, added to a tool's description

describe-use-when = 适用：{ $when }
describe-not-for = 不适用：{ $when }
describe-instead = 此时改用 { $tool }。
describe-needs = 先调用 { $tools }。
describe-idempotency = 重试时传入相同的 { $key }，不会重复执行。
describe-timeout = 超时后先调用 { $tool }，确认是否已生效。
describe-offset = 跳过的条数。取下一页时传入 page.next_offset。
