format: 1
name: hold_seat
description:
  does: Holds one seat on a flight for 15 minutes.
input:
  type: object
  required: [flight, seat, request_id]
  properties:
    flight: {type: string}
    seat: {type: string, pattern: "^[0-9]{1,2}[A-K]$"}
    minutes: {type: integer, default: 15}
    request_id: {type: string}
rules:
  - check: input.seat != "13A"
    error: NO_SUCH_SEAT
  - check: input.minutes > 0
policies:
  - when: input.minutes > 30
    set: {minutes: 30}
  - when: input.seat in ["1A", "1C"]
    then: ask
    reason: Front-row seats need a supervisor.
  - when: input.flight == "TW000"
    then: block
    reason: "{{ input.flight }} is a charter"
output:
  schema: {type: object}
  keep: [hold_id, seat]
  max_tokens: 1500
errors:
  NO_SUCH_SEAT: {message: "Seat {{ input.seat }} does not exist.", next: Pick one from get_seat_map., retry: with_changes}
  SEAT_TAKEN: {message: The seat is taken., next: Offer another seat., retry: with_changes}
behavior:
  read_only: false
  destructive: false
  idempotency_key: request_id
  timeout:
    after: 5s
    check_with: {tool: get_hold_status, input: {request_id: "{{ input.request_id }}"}}
run:
  mock:
    - when: input.seat == "2B"
      error: SEAT_TAKEN
    - when: input.seat == "9F"
      delay: 1h
      result: {hold_id: slow, seat: 9F}
      record: holds
    - result: {hold_id: "H-{{ input.request_id }}", seat: "{{ input.seat }}", crew_note: internal}
      record: holds
