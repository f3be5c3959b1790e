format: 1
name: Plan a trip
about: A skill is loaded, and a subagent that can only look things up finds a flight. Then three calls are asked for at once. The two that are concurrency-safe overlap, and the hold waits for them.
steps:
  - load_skill: book-a-trip
  - subagent: flight-finder
    tools: [search_flights, get_seat_map]
    steps:
      - id: search
        call: search_flights
        input: {origin: SEA, destination: SFO, date: "2027-05-14"}
        expect: ok
      - id: overreach
        call: hold_seat
        input: {flight: TW101, seat: 12C, request_id: by-subagent}
        expect: permission_denied
  - parallel:
      - call: get_published_fare
        input: {flight: "{{ steps.search.result.flights[0].flight }}", date: "2027-05-14"}
        expect: ok
      - call: get_seat_map
        input: {flight: "{{ steps.search.result.flights[0].flight }}"}
        expect: ok
      - call: hold_seat
        input: {flight: "{{ steps.search.result.flights[0].flight }}", seat: 12C, request_id: trip-1}
        expect: ok
expect:
  state:
    holds:
      - {seat: 12C}
