format: 1
name: set_ticket_priority
description: Sets the priority field of a ticket.
granularity: primitive
input:
  type: object
  required: [ticket_id, priority]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    priority: {type: string, description: The new priority, enum: [low, normal, high]}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: false
  destructive: false
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        ticket_id: "{{ input.ticket_id }}"
        priority: "{{ input.priority }}"
samples:
  - name: Usual call
    input: {ticket_id: T-1001, priority: low}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, priority: low}
    expect: {outcome: business_error, error: NOT_FOUND}
