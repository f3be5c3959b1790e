format: 1
name: create_ticket
description: Creates a ticket record.
granularity: primitive
input:
  type: object
  required: [customer_id, subject]
  properties:
    customer_id: {type: string, description: "Customer number, such as C-201"}
    subject: {type: string, description: One line about the problem}
behavior:
  read_only: false
  destructive: false
  needs: [get_customer]
run:
  mock:
    - result:
        ticket_id: T-1025
        subject: "{{ input.subject }}"
        version: 1
samples:
  - name: Usual call
    input: {customer_id: C-201, subject: Invoice is missing}
    expect: ok
