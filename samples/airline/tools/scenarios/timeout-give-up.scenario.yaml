format: 1
name: "Timeout: give up"
about: The hold goes through, but its answer is lost. The model tells the traveller that it failed. One seat stays held, and nobody knows.
steps:
  - call: get_seat_map
    input: {flight: TW101}
  - id: hold
    call: hold_seat
    input: {flight: TW101, seat: 12C, request_id: first-try}
    fault: timeout
    expect: outcome_unknown
expect:
  state:
    holds: 1
