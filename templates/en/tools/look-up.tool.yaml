format: 1
name: get_order
description:
  does: Returns the status, total and delivery date of one order.
  use_when: The customer asks about an order and has given its number.
  not_for:
    - when: The order number is not known. Ask the customer for it
granularity: primitive
input:
  type: object
  required: [order_id]
  properties:
    order_id:
      type: string
      description: Order number, such as A1042
      pattern: "^A[0-9]{4}$"
output:
  schema:
    type: object
    properties:
      order_id: {type: string}
      status: {type: string, enum: [paid, shipped, delivered]}
      total_usd: {type: number}
      delivery_date: {type: string, format: date}
      warehouse_bin: {type: string}
  keep: [order_id, status, total_usd, delivery_date]
errors:
  NOT_FOUND:
    message: There is no order {{ input.order_id }}.
    next: Ask the customer to check the number.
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
        status: shipped
        total_usd: 86.5
        delivery_date: "2027-03-18"
        warehouse_bin: C-14-2
samples:
  - name: Shipped order
    input: {order_id: A1042}
    expect: ok
  - name: Unknown order
    input: {order_id: A0000}
    expect: {outcome: business_error, error: NOT_FOUND}
