format: 1
name: set_ticket_assignee
description: Sets the assignee field of a ticket.
granularity: primitive
input:
  type: object
  required: [ticket_id, agent_id]
  properties:
    ticket_id: {type: string, description: "Ticket number, such as T-1001"}
    agent_id: {type: string, description: "Agent number, such as A-7"}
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
        agent_id: "{{ input.agent_id }}"
samples:
  - name: Usual call
    input: {ticket_id: T-1001, agent_id: A-7}
    expect: ok
  - name: No such ticket
    input: {ticket_id: T-0, agent_id: A-7}
    expect: {outcome: business_error, error: NOT_FOUND}
