format: 1
name: update_customer
description: Updates a customer record.
granularity: primitive
input:
  type: object
  required: [customer_id, email]
  properties:
    customer_id: {type: string, description: "Customer number, such as C-201"}
    email: {type: string, description: The email address}
behavior:
  read_only: false
  destructive: false
run:
  mock:
    - result:
        customer_id: "{{ input.customer_id }}"
        email: "{{ input.email }}"
samples:
  - name: Usual call
    input: {customer_id: C-201, email: new@example.com}
    expect: ok
