format: 1
name: create_ticket
description:
  does: 创建一张客服工单，并返回工单号。
  use_when: 客户的问题无法在本次对话中解决。
  not_for:
    - when: 同一个问题已经有工单
granularity: action
input:
  type: object
  required: [subject, request_id]
  properties:
    subject:
      type: string
      description: 用一句话概括问题
      maxLength: 120
    priority:
      type: string
      enum: [低, 普通, 紧急]
      default: 普通
    request_id:
      type: string
      description: 每张工单使用一个新的唯一值
policies:
  - when: input.priority == "紧急"
    then: ask
    reason: 紧急工单会立即呼叫值班工程师。
output:
  schema:
    type: object
    properties:
      ticket_id: {type: string}
      subject: {type: string}
      priority: {type: string}
behavior:
  read_only: false
  destructive: false
  concurrency_safe: true
  idempotency_key: request_id
  timeout:
    after: 10s
run:
  mock:
    - result:
        ticket_id: T-{{ input.request_id }}
        subject: "{{ input.subject }}"
        priority: "{{ input.priority }}"
      record: tickets
samples:
  - name: 普通工单
    input: {subject: 发票抬头开错了, request_id: r1}
    expect: ok
  - name: 超时未响应
    input: {subject: 包裹到货时已破损, request_id: r2}
    fault: timeout
    expect: outcome_unknown
