format: 1
name: set_ticket_resolution
description: Sets the resolution field of a locked ticket.
granularity: primitive
input:
  type: object
  required: [ticket_id, lock_id, comment_id, resolution]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    lock_id: {type: string, description: From lock_ticket}
    comment_id: {type: string, description: From create_comment}
    resolution: {type: string, description: How the ticket ended, enum: [solved, duplicate, not_planned]}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: false
  destructive: false
  needs: [create_comment]
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        ticket_id: "{{ input.ticket_id }}"
        resolution: "{{ input.resolution }}"
samples:
  - name: Usual call
    input: {ticket_id: T-1001, lock_id: L-T-1001, comment_id: M-88, resolution: solved}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, lock_id: L-T-1001, comment_id: M-88, resolution: solved}
    expect: {outcome: business_error, error: NOT_FOUND}
