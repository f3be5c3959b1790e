format: 1
name: get_order
description:
  does: 查询一笔订单的状态、金额和送达日期。
  use_when: 客户询问某笔订单，并且已经提供了订单号。
  not_for:
    - when: 还不知道订单号，此时应先向客户询问
granularity: primitive
input:
  type: object
  required: [order_id]
  properties:
    order_id:
      type: string
      description: 订单号，例如 A1042
      pattern: "^A[0-9]{4}$"
output:
  schema:
    type: object
    properties:
      order_id: {type: string}
      status: {type: string, enum: [已付款, 已发货, 已签收]}
      total_yuan: {type: number}
      delivery_date: {type: string, format: date}
      warehouse_bin: {type: string}
  keep: [order_id, status, total_yuan, delivery_date]
errors:
  NOT_FOUND:
    message: 订单 {{ input.order_id }} 不存在。
    next: 请客户核对订单号。
    retry: with_changes
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - when: input.order_id == "A0000"
      error: NOT_FOUND
    - result:
        order_id: "{{ input.order_id }}"
        status: 已发货
        total_yuan: 268.5
        delivery_date: "2027-03-18"
        warehouse_bin: C-14-2
samples:
  - name: 已发货的订单
    input: {order_id: A1042}
    expect: ok
  - name: 订单不存在
    input: {order_id: A0000}
    expect: {outcome: business_error, error: NOT_FOUND}
