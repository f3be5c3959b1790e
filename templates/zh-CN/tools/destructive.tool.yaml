format: 1
name: delete_document
description:
  does: 删除一篇文档。除非指定永久删除，否则会在回收站保留 30 天。
  use_when: 用户指明了某篇文档，并明确要求删除。
  not_for:
    - when: 用户只是想隐藏文档，或者还没有拿定主意
granularity: action
input:
  type: object
  required: [document_id]
  properties:
    document_id:
      type: string
      description: 文档编号，例如 DOC-204
    permanent:
      type: boolean
      description: 仅当用户要求不进回收站时才为 true
      default: false
policies:
  - when: input.document_id == "DOC-001"
    then: block
    reason: 员工手册不允许删除。
  - when: input.permanent == true
    then: ask
    reason: 永久删除后无法恢复。
output:
  schema:
    type: object
    properties:
      deleted: {type: string}
      permanent: {type: boolean}
errors:
  NOT_FOUND:
    message: 文档 {{ input.document_id }} 不存在。
    next: 如实告知用户，不要尝试其他编号。
    retry: never
behavior:
  read_only: false
  destructive: true
  concurrency_safe: false
run:
  mock:
    - when: input.document_id == "DOC-999"
      error: NOT_FOUND
    - result:
        deleted: "{{ input.document_id }}"
        permanent: "{{ input.permanent }}"
samples:
  - name: 批准后永久删除
    input: {document_id: DOC-204, permanent: true}
    expect: ok
  - name: 受保护的文档
    input: {document_id: DOC-001}
    expect: hook_blocked
