import type { Conflict, FieldErrors } from './types.ts';

function describe(status: number, body: object): string {
  if ('detail' in body && typeof body.detail === 'string') return body.detail;
  const fields = Object.entries(body).map(
    ([field, messages]) => `${field}: ${[messages].flat().join(' ')}`,
  );
  return fields.join(' | ') || `The server answered ${status}.`;
}

/** The server answered, and the answer was not a success. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  /** With status 400, the messages by field; otherwise empty. */
  readonly fields: FieldErrors;
  /** With status 409, its `code` and details. */
  readonly conflict: Conflict | undefined;

  constructor(status: number, answer: unknown) {
    // A proxy in between may answer with a page of HTML, or with nothing.
    const body = typeof answer === 'object' && answer !== null ? answer : {};
    super(describe(status, body));
    this.status = status;
    this.fields = status === 400 && !('detail' in body) ? (body as FieldErrors) : {};
    this.conflict = status === 409 && 'code' in body ? (body as Conflict) : undefined;
  }
}

/** No answer came. The request may or may not have reached the server. */
export class NetworkError extends Error {
  override readonly name = 'NetworkError';

  constructor(cause: unknown) {
    super('Network error. Please check your connection.', { cause });
  }
}
