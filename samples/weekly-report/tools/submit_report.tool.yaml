format: 1
name: submit_report
description:
  does: 提交一份周报，并通知接收人。提交后不能撤回。
  use_when: 用户已经看过周报全文，并明确同意提交。
  not_for:
    - when: 还在收集本周的工作内容
      instead: list_tasks
granularity: action
input:
  type: object
  required: [week, content, request_id]
  properties:
    week:
      type: string
      description: 年份和周数，例如 2027-W19
      pattern: "^[0-9]{4}-W[0-9]{2}$"
    content:
      type: string
      description: 周报全文，Markdown 格式
      maxLength: 3000
    audience:
      type: string
      description: 发给谁
      enum: [直属上级, 本组, 全公司]
      default: 直属上级
    request_id:
      type: string
      description: 每份周报使用一个新的唯一值
rules:
  - check: '"【待补充】" not in input.content'
    error: UNFINISHED
policies:
  - when: input.audience == "全公司"
    then: ask
    reason: 发给全公司的周报需要负责人确认。
output:
  schema:
    type: object
    required: [report_id, week, audience]
    properties:
      report_id: {type: string}
      week: {type: string}
      audience: {type: string}
errors:
  UNFINISHED:
    message: 周报里还有标着【待补充】的内容。
    next: 向用户问清缺少的内容，补全后再提交。
    retry: with_changes
  ALREADY_SUBMITTED:
    message: "{{ input.week }} 的周报已经提交过了。"
    next: 告知用户，不要重复提交。
    retry: never
behavior:
  read_only: false
  destructive: false
  concurrency_safe: false
  idempotency_key: request_id
run:
  mock:
    - when: state.reports | selectattr("week", "eq", input.week) | list | length > 0
      error: ALREADY_SUBMITTED
    - result:
        report_id: WR-{{ input.request_id }}
        week: "{{ input.week }}"
        audience: "{{ input.audience }}"
      record: reports
samples:
  - name: 发给直属上级
    input: {week: 2027-W19, content: 结算页改版已上线，支付转化率从 61% 升至 66%。, request_id: r1}
    expect:
      outcome: ok
      result: {report_id: WR-r1, week: 2027-W19, audience: 直属上级}
  - name: 内容还没写完
    input: {week: 2027-W20, content: 下周计划：【待补充】, request_id: r2}
    expect: {outcome: rule_failed, error: UNFINISHED}
  - name: 发给全公司，未获批准
    input: {week: 2027-W21, content: 会员积分方案已通过评审。, audience: 全公司, request_id: r3}
    approve: false
    expect: permission_denied
triggers:
  should:
    - 周报没问题，发出去吧
  should_not:
    - 先写个草稿给我看看
