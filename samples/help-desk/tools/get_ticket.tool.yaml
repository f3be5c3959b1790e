format: 1
name: get_ticket
description: Gets one ticket by its number.
granularity: primitive
input:
  type: object
  required: [ticket_id]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        ticket_id: "{{ input.ticket_id }}"
        subject: Cannot sign in after a password reset
        status: open
        priority: high
        customer_id: C-201
        version: 3
samples:
  - name: Usual call
    input: {ticket_id: T-1001}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0}
    expect: {outcome: business_error, error: NOT_FOUND}
