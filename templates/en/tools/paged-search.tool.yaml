format: 1
name: search_articles
description:
  does: Searches the help centre and returns matching articles, best first, three at a time.
  use_when: The customer asks how something works.
  not_for:
    - when: The question is about one customer's own order or account
granularity: primitive
input:
  type: object
  required: [query]
  properties:
    query:
      type: string
      description: A few keywords, such as "return label"
      minLength: 2
    topic:
      type: string
      description: Leave out to search every topic
      enum: [orders, returns, billing]
output:
  schema:
    type: object
    properties:
      articles:
        type: array
        items:
          type: object
          properties:
            id: {type: string}
            title: {type: string}
            score: {type: number}
  keep: [articles.id, articles.title]
  page: {list: articles, size: 3}
  max_tokens: 1000
behavior:
  read_only: true
  concurrency_safe: true
run:
  mock:
    - result:
        articles:
          - {id: KB-21, title: Print a return label, score: 0.94}
          - {id: KB-08, title: Which items can be returned, score: 0.81}
          - {id: KB-33, title: Return a gift, score: 0.72}
          - {id: KB-17, title: When a refund arrives, score: 0.66}
          - {id: KB-40, title: Exchange for another size, score: 0.52}
samples:
  - name: First page
    input: {query: return label}
    expect: ok
  - name: Second page
    input: {query: return label, offset: 3}
    expect: ok
