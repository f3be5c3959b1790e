format: 1
name: search_articles
description:
  does: 搜索帮助中心，按相关度返回文章，每页三篇。
  use_when: 客户询问某项功能或流程怎么用。
  not_for:
    - when: 问题涉及客户本人的订单或账户
granularity: primitive
input:
  type: object
  required: [query]
  properties:
    query:
      type: string
      description: 几个关键词，例如“退货 运费”
      minLength: 2
    topic:
      type: string
      description: 不填则搜索全部分类
      enum: [订单, 退换货, 发票]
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
          - {id: KB-21, title: 退货运费由谁承担, score: 0.94}
          - {id: KB-08, title: 哪些商品支持退货, score: 0.81}
          - {id: KB-33, title: 如何预约上门取件, score: 0.72}
          - {id: KB-17, title: 退款多久到账, score: 0.66}
          - {id: KB-40, title: 如何换尺码, score: 0.52}
samples:
  - name: 第一页
    input: {query: 退货 运费}
    expect: ok
  - name: 第二页
    input: {query: 退货 运费, offset: 3}
    expect: ok
