## Sentences for the model, added to a tool's description

describe-use-when = Use when: { $when }
describe-not-for = Do not use when: { $when }
describe-instead = Use { $tool } instead.
describe-needs = Call { $tools } first.
describe-idempotency = To retry safely, send the same { $key }.
describe-timeout = After a timeout, call { $tool } to learn whether it took effect.
describe-offset = Items to skip. For the next page, pass page.next_offset.
