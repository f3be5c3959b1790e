format: 1
name: delete_document
description:
  does: Deletes one document. It stays in the bin for 30 days unless it is deleted permanently.
  use_when: The user has named a document and asked for it to be deleted.
  not_for:
    - when: The user only wants it out of sight, or is not sure
granularity: action
input:
  type: object
  required: [document_id]
  properties:
    document_id:
      type: string
      description: Document ID, such as DOC-204
    permanent:
      type: boolean
      description: True only if the user asked to skip the bin
      default: false
policies:
  - when: input.document_id == "DOC-001"
    then: block
    reason: The company handbook may not be deleted.
  - when: input.permanent == true
    then: ask
    reason: A permanent deletion cannot be undone.
output:
  schema:
    type: object
    properties:
      deleted: {type: string}
      permanent: {type: boolean}
errors:
  NOT_FOUND:
    message: There is no document {{ input.document_id }}.
    next: Tell the user. Do not try other IDs.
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
  - name: Permanent, once approved
    input: {document_id: DOC-204, permanent: true}
    expect: ok
  - name: Protected document
    input: {document_id: DOC-001}
    expect: hook_blocked
