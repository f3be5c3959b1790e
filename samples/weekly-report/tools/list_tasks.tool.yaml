format: 1
name: list_tasks
description:
  does: 列出当前用户在一段时间内负责的任务，包括状态和最新进展。
  use_when: 需要回顾一段时间内做了什么，例如写周报之前。
  not_for:
    - when: 周报已经写好，用户要求提交
      instead: submit_report
granularity: primitive
input:
  type: object
  required: [start_date, end_date]
  properties:
    start_date:
      type: string
      description: 起始日期，通常是周一
      format: date
    end_date:
      type: string
      description: 结束日期，包含当天
      format: date
rules:
  - check: input.start_date <= input.end_date
    error: BAD_RANGE
output:
  schema:
    type: object
    required: [tasks]
    properties:
      tasks:
        type: array
        items:
          type: object
          properties:
            title: {type: string}
            status: {type: string, enum: [已完成, 进行中, 受阻]}
            progress: {type: string}
            board_id: {type: string}
  keep: [tasks.title, tasks.status, tasks.progress]
  max_tokens: 1500
errors:
  BAD_RANGE:
    message: 起始日期 {{ input.start_date }} 晚于结束日期 {{ input.end_date }}。
    next: 对调两个日期后重试。
    retry: with_changes
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - result:
        tasks:
          - {title: 结算页改版, status: 已完成, progress: 周三全量上线，支付转化率从 61% 升至 66%, board_id: B-12}
          - {title: 流失用户访谈, status: 已完成, progress: 访谈 8 人，其中 5 人提到运费不透明, board_id: B-12}
          - {title: 会员积分方案, status: 进行中, progress: 初稿已完成，下周二评审, board_id: B-15}
          - {title: 电子发票接入, status: 受阻, progress: 等待财务确认开票主体，已延期 3 天, board_id: B-09}
samples:
  - name: 一周的任务
    input: {start_date: "2027-05-10", end_date: "2027-05-14"}
    expect: ok
  - name: 日期写反了
    input: {start_date: "2027-05-14", end_date: "2027-05-10"}
    expect: {outcome: rule_failed, error: BAD_RANGE}
  - name: 没有写成日期
    input: {start_date: 本周一, end_date: 今天}
    expect: schema_invalid
triggers:
  should:
    - 我这周都做了些什么？
  should_not:
    - 周报没问题，发出去吧
