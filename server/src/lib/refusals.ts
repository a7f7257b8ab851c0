import type { Conflict, FieldErrors } from '@asswad/sdk/types';

/** A request that the shop turns down, with the answer that says why. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: object;
  readonly headers: Record<string, string>;

  constructor(status: number, body: object, headers: Record<string, string> = {}) {
    super(JSON.stringify(body));
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

export const badFields = (errors: FieldErrors): Refusal => new Refusal(400, errors);
export const badBody = (message: string): Refusal => badFields({ non_field_errors: [message] });
export const unauthorized = (detail: string): Refusal => new Refusal(401, { detail });
export const forbidden = (detail: string): Refusal => new Refusal(403, { detail });
export const notFound = (record: string): Refusal =>
  new Refusal(404, { detail: `No such ${record}.` });
export const conflict = (body: Conflict): Refusal => new Refusal(409, body);
export const tooLarge = (detail: string): Refusal => new Refusal(413, { detail });
export const tooMany = (detail: string, seconds: number): Refusal =>
  new Refusal(429, { detail }, { 'Retry-After': String(seconds) });
export const unavailable = (detail: string): Refusal =>
  new Refusal(503, { detail }, { 'Retry-After': '5' });

export function refuseBadFields(errors: FieldErrors): void {
  if (Object.keys(errors).length > 0) throw badFields(errors);
}

export function found<Row>(row: Row | undefined, record: string): Row {
  if (row === undefined) throw notFound(record);
  return row;
}
