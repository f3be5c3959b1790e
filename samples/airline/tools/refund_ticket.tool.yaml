format: 1
name: refund_ticket
description:
  does: Cancels a ticket and pays the given amount back to the original card. This cannot be undone.
  use_when: The traveller has heard the amount and confirmed that they want the refund.
  not_for:
    - when: The traveller only asks how much they would get back
    - when: The traveller wants to fly on another day
      instead: search_flights
granularity: action
input:
  type: object
  required: [ticket, amount_usd, reason, request_id]
  properties:
    ticket:
      type: string
      description: Ticket number, such as TK-480213
      pattern: "^TK-[0-9]{6}$"
    amount_usd:
      type: number
      description: What to pay back, after fees
      minimum: 0.01
    reason:
      type: string
      enum: [change_of_plans, flight_cancelled, medical]
    certificate_id:
      type: string
      description: The medical certificate's number. Needed only for a medical refund
    request_id:
      type: string
      description: A new unique value for each refund
rules:
  - check: input.reason != "medical" or input.certificate_id is defined
    error: CERTIFICATE_NEEDED
policies:
  - when: input.amount_usd > 500
    then: ask
    reason: Refunds over $500 need a supervisor.
  - when: input.amount_usd > 5000
    then: block
    reason: Refunds over $5,000 are paid by the finance team.
output:
  schema:
    type: object
    required: [refund_id, ticket, amount_usd]
    properties:
      refund_id: {type: string}
      ticket: {type: string}
      amount_usd: {type: number}
      arrives_in_days: {type: integer}
      ledger_account: {type: string}
  keep: [refund_id, ticket, amount_usd, arrives_in_days]
errors:
  CERTIFICATE_NEEDED:
    message: A medical refund needs a certificate.
    next: Ask the traveller for the certificate's number.
    retry: with_changes
  ALREADY_FLOWN:
    message: Ticket {{ input.ticket }} has been flown.
    next: Explain that a used ticket cannot be refunded.
    retry: never
  ALREADY_REFUNDED:
    message: Ticket {{ input.ticket }} has already been refunded.
    next: Tell the traveller that the money arrives within 7 days.
    retry: never
behavior:
  read_only: false
  destructive: true
  concurrency_safe: false
  idempotency_key: request_id
  timeout:
    after: 10s
run:
  mock:
    - when: input.ticket == "TK-100000"
      error: ALREADY_FLOWN
    - when: state.refunds | selectattr("ticket", "eq", input.ticket) | list | length > 0
      error: ALREADY_REFUNDED
    - result:
        refund_id: R-{{ input.request_id }}
        ticket: "{{ input.ticket }}"
        amount_usd: "{{ input.amount_usd }}"
        arrives_in_days: 7
        ledger_account: 4410-refunds
      record: refunds
samples:
  - name: Small refund
    input: {ticket: TK-480213, amount_usd: 62, reason: change_of_plans, request_id: f1}
    expect:
      outcome: ok
      result: {refund_id: R-f1, ticket: TK-480213, amount_usd: 62, arrives_in_days: 7}
  - name: Over $500, approved
    input: {ticket: TK-480214, amount_usd: 540, reason: flight_cancelled, request_id: f2}
    expect: ok
  - name: Over $500, refused
    input: {ticket: TK-480215, amount_usd: 1080, reason: change_of_plans, request_id: f3}
    approve: false
    expect: permission_denied
  - name: Over $5,000
    input: {ticket: TK-480216, amount_usd: 6480, reason: flight_cancelled, request_id: f4}
    expect: hook_blocked
  - name: Medical, with no certificate
    input: {ticket: TK-480217, amount_usd: 129, reason: medical, request_id: f5}
    expect: {outcome: rule_failed, error: CERTIFICATE_NEEDED}
  - name: Ticket already flown
    input: {ticket: TK-100000, amount_usd: 129, reason: change_of_plans, request_id: f6}
    expect: {outcome: business_error, error: ALREADY_FLOWN}
triggers:
  should:
    - Yes, go ahead and refund the $62
  should_not:
    - What would I get back if I cancelled?
