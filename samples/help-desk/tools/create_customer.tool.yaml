format: 1
name: create_customer
description: Creates a customer record.
granularity: primitive
input:
  type: object
  required: [email]
  properties:
    email: {type: string, description: The email address}
behavior:
  read_only: false
  destructive: false
run:
  mock:
    - result:
        customer_id: C-230
        email: "{{ input.email }}"
samples:
  - name: Usual call
    input: {email: new@example.com}
    expect: ok
