format: 1
name: "Timeout: check first"
about: The hold goes through, but its answer is lost. The model does as it is told, asks get_hold_status, and finds the hold. Exactly one seat is held, and the traveller knows which.
steps:
  - call: get_seat_map
    input: {flight: TW101}
  - id: hold
    call: hold_seat
    input: {flight: TW101, seat: 12C, request_id: first-try}
    fault: timeout
    expect: outcome_unknown
  - call: get_hold_status
    input: {request_id: "{{ steps.hold.input.request_id }}"}
    expect:
      outcome: ok
      result: {status: held, seat: 12C}
expect:
  state:
    holds: 1
