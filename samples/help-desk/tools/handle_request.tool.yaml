format: 1
name: handle_request
description: Handles any customer request from start to finish. It classifies the request, finds the customer, opens and routes a ticket, refunds if needed, and sends the reply.
granularity: workflow
input:
  type: object
  required: [request]
  properties:
    request: {type: string, description: What the customer wrote}
errors:
  ROUTING_FAILED:
    message: The routing step failed.
    retry: never
  BILLING_FAILED:
    message: The billing step failed. Earlier steps may have run.
    retry: never
  WORKFLOW_FAILED:
    message: The workflow did not finish.
    retry: never
behavior:
  read_only: false
  destructive: true
run:
  mock:
    - when: input.request == "I was charged twice"
      error: BILLING_FAILED
    - when: input.request == "Hello?"
      error: ROUTING_FAILED
    - when: input.request == "Close my account"
      error: WORKFLOW_FAILED
    - result: {status: done}
samples:
  - name: All goes well
    input: {request: I cannot sign in}
    expect: ok
  - name: Fails halfway
    input: {request: I was charged twice}
    expect: {outcome: business_error, error: BILLING_FAILED}
