format: 1
name: lock_ticket
description: Locks a ticket, so that it can be changed. Calls POST /tickets/{id}/lock.
granularity: primitive
input:
  type: object
  required: [ticket_id, version]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    version: {type: integer, description: From get_ticket}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: false
  destructive: false
  needs: [get_ticket]
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        ticket_id: "{{ input.ticket_id }}"
        lock_id: L-{{ input.ticket_id }}
samples:
  - name: Usual call
    input: {ticket_id: T-1001, version: 3}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, version: 3}
    expect: {outcome: business_error, error: NOT_FOUND}
