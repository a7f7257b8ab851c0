# These two only ever redirect.
openapi.yaml:
  operation-2xx-response:
    - '#/paths/~1accounts~1google~1login~1/get/responses'
    - '#/paths/~1accounts~1google~1login~1callback~1/get/responses'
