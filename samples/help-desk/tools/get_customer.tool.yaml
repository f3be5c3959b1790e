format: 1
name: get_customer
description: Gets one customer by number.
granularity: primitive
input:
  type: object
  required: [customer_id]
  properties:
    customer_id: {type: string, description: "Customer number, such as C-201"}
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - result:
        customer_id: "{{ input.customer_id }}"
        email: customer-201@example.com
        plan: team
samples:
  - name: Usual call
    input: {customer_id: C-201}
    expect: ok
