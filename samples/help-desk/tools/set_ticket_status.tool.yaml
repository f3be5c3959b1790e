format: 1
name: set_ticket_status
description: Sets the status field of a locked ticket, and releases the lock.
granularity: primitive
input:
  type: object
  required: [ticket_id, lock_id, status]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    lock_id: {type: string, description: From lock_ticket}
    status: {type: string, description: The new status, enum: [closed, pending, open]}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: false
  destructive: false
  needs: [set_ticket_resolution]
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        ticket_id: "{{ input.ticket_id }}"
        status: "{{ input.status }}"
samples:
  - name: Usual call
    input: {ticket_id: T-1001, lock_id: L-T-1001, status: closed}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, lock_id: L-T-1001, status: closed}
    expect: {outcome: business_error, error: NOT_FOUND}
