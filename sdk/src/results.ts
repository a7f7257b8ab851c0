import { ApiError } from './errors.ts';

/** What each of openapi-fetch's methods resolves to. */
interface Result<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

export interface Page<Row> {
  rows: Row[];
  /** The size of the whole list. */
  total: number;
}

/** Gives a call's data, or throws its `ApiError`. */
export async function unwrap<Data>(call: Promise<Result<Data>> | Result<Data>): Promise<Data> {
  const { data, error, response } = await call;
  // `error` is unset where a failure has no body, so only the status can be trusted.
  if (!response.ok) throw new ApiError(response.status, error);
  return data as Data;
}

/** Gives a list call's rows with the size of the whole list, or throws its `ApiError`. */
export async function unwrapPage<Row>(call: Promise<Result<Row[]>>): Promise<Page<Row>> {
  const result = await call;
  const rows = await unwrap(result);
  const total = result.response.headers.get('Content-Range')?.split('/')[1];
  if (total === undefined) throw new Error('The answer has no Content-Range header.');
  return { rows, total: Number(total) };
}

/** The `range` of a page. Pages count from 1. */
export function pageRange(page: number, pageSize: number): [number, number] {
  return [(page - 1) * pageSize, page * pageSize - 1];
}

/** Walks a whole list, fetching one page at a time. */
export async function* eachRow<Row>(
  fetchRange: (range: [number, number]) => Promise<Result<Row[]>>,
  pageSize = 200,
): AsyncGenerator<Row, void> {
  for (let page = 1; ; page += 1) {
    const { rows, total } = await unwrapPage(fetchRange(pageRange(page, pageSize)));
    yield* rows;
    if (page * pageSize >= total) return;
  }
}
