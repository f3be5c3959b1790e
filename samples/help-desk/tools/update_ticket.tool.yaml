format: 1
name: update_ticket
description: Updates the subject of a ticket record.
granularity: primitive
input:
  type: object
  required: [ticket_id, subject]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    subject: {type: string, description: The new subject}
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
        subject: "{{ input.subject }}"
        version: 4
samples:
  - name: Usual call
    input: {ticket_id: T-1001, subject: Cannot sign in}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, subject: Cannot sign in}
    expect: {outcome: business_error, error: NOT_FOUND}
