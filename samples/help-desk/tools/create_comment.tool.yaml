format: 1
name: create_comment
description: Creates a comment record on a locked ticket. Calls POST /tickets/{id}/comments.
granularity: primitive
input:
  type: object
  required: [ticket_id, lock_id, body]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    lock_id: {type: string, description: From lock_ticket}
    body: {type: string, description: The text of the comment}
errors:
  NOT_FOUND:
    message: There is no ticket {{ input.ticket_id }}.
    next: Find its number with list_tickets.
    retry: with_changes
behavior:
  read_only: false
  destructive: false
  needs: [lock_ticket]
run:
  mock:
    - when: input.ticket_id == "T-0"
      error: NOT_FOUND
    - result:
        comment_id: M-88
        ticket_id: "{{ input.ticket_id }}"
samples:
  - name: Usual call
    input: {ticket_id: T-1001, lock_id: L-T-1001, body: Signing in works again.}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, lock_id: L-T-1001, body: Signing in works again.}
    expect: {outcome: business_error, error: NOT_FOUND}
