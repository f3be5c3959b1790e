format: 1
name: list_tickets
description: Lists every open ticket, with all of its fields.
granularity: primitive
input:
  type: object
  required: [queue]
  properties:
    queue: {type: string, description: The queue's name}
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - result_file: data/tickets.json
samples:
  - name: Usual call
    input: {queue: support}
    expect: ok
