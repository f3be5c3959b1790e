format: 1
name: create_ticket
description:
  does: Opens a support ticket and returns its number.
  use_when: The customer's problem cannot be solved in this conversation.
  not_for:
    - when: The problem already has a ticket
granularity: action
input:
  type: object
  required: [subject, request_id]
  properties:
    subject:
      type: string
      description: The problem in one sentence
      maxLength: 120
    priority:
      type: string
      enum: [low, normal, urgent]
      default: normal
    request_id:
      type: string
      description: A new unique value for each ticket
policies:
  - when: input.priority == "urgent"
    then: ask
    reason: An urgent ticket wakes the engineer on call.
output:
  schema:
    type: object
    properties:
      ticket_id: {type: string}
      subject: {type: string}
      priority: {type: string}
behavior:
  read_only: false
  destructive: false
  concurrency_safe: true
  idempotency_key: request_id
  timeout:
    after: 10s
run:
  mock:
    - result:
        ticket_id: T-{{ input.request_id }}
        subject: "{{ input.subject }}"
        priority: "{{ input.priority }}"
      record: tickets
samples:
  - name: Ordinary ticket
    input: {subject: The invoice shows the wrong address, request_id: r1}
    expect: ok
  - name: No answer in time
    input: {subject: The parcel arrived damaged, request_id: r2}
    fault: timeout
    expect: outcome_unknown
