format: 1
name: search_client_price
description:
  does: Returns the price that a corporate client has negotiated for one flight, and the saving on the public fare.
  use_when: The traveller books for a company and has given its client ID.
  not_for:
    - when: The traveller has no corporate account, or wants the public fare
      instead: get_published_fare
granularity: primitive
input:
  type: object
  required: [client_id, flight, date]
  properties:
    client_id:
      type: string
      description: Corporate client ID, such as C-2041
      pattern: "^C-[0-9]{4}$"
    flight:
      type: string
      description: Flight number, such as TW101
      pattern: "^TW[0-9]{3}$"
    date:
      type: string
      description: Day of departure
      format: date
    cabin:
      type: string
      enum: [economy, business]
      default: economy
output:
  schema:
    type: object
    required: [flight, cabin, fare_family, total_usd, saving_usd]
    properties:
      flight: {type: string}
      cabin: {type: string}
      fare_family: {type: string, enum: [saver, standard, flex]}
      total_usd: {type: number}
      saving_usd: {type: number}
      margin_percent: {type: number}
  # The margin is the airline's own business, so the model never gets it.
  keep: [flight, cabin, fare_family, total_usd, saving_usd]
errors:
  NO_AGREEMENT:
    message: Client {{ input.client_id }} has no negotiated prices.
    next: Quote the public fare from get_published_fare.
    retry: never
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - when: input.client_id not in ["C-2041", "C-3310"]
      error: NO_AGREEMENT
    - when: input.cabin == "business"
      result:
        flight: "{{ input.flight }}"
        cabin: business
        fare_family: flex
        total_usd: 459
        saving_usd: 81
        margin_percent: 22.5
    - result:
        flight: "{{ input.flight }}"
        cabin: economy
        fare_family: standard
        total_usd: 112
        saving_usd: 17
        margin_percent: 6.5
samples:
  - name: Negotiated price
    input: {client_id: C-2041, flight: TW101, date: "2027-05-14"}
    expect:
      outcome: ok
      result: {flight: TW101, cabin: economy, fare_family: standard, total_usd: 112, saving_usd: 17}
  - name: Client with no agreement
    input: {client_id: C-7000, flight: TW101, date: "2027-05-14"}
    expect: {outcome: business_error, error: NO_AGREEMENT}
  - name: Client ID left out
    input: {flight: TW101, date: "2027-05-14"}
    expect: schema_invalid
triggers:
  should:
    - What is our company rate on TW101? We are client C-2041
  should_not:
    - I am paying for this trip myself. How much is it?
