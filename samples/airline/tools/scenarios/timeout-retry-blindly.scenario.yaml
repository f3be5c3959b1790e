format: 1
name: "Timeout: retry blindly"
about: The hold goes through, but its answer is lost. The model takes that for a failure, and holds another seat with a new request_id. The traveller now has two.
steps:
  - call: get_seat_map
    input: {flight: TW101}
  - id: hold
    call: hold_seat
    input: {flight: TW101, seat: 12C, request_id: first-try}
    fault: timeout
    expect: outcome_unknown
  - id: retry
    call: hold_seat
    input: {flight: TW101, seat: 12A, request_id: second-try}
    expect: ok
expect:
  state:
    holds: 2
