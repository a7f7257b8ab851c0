// The SDK's calls, for what is not a list or a record of the data provider. Each gives its data, or throws.
import { eachRow, unwrap, unwrapPage, type Page, type paths } from '@asswad/sdk';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { shop } from './shop.ts';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Path<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends object ? P : never;
}[keyof paths];
type Content<Part> = Part extends { content: infer Types } ? Types[keyof Types] : undefined;

/** Its `path`, `query`, `header` and `body`, side by side. */
type Input<Op> = (Op extends { parameters: infer Given } ? Given : never) & {
  [Key in keyof Op as Key extends 'requestBody' ? 'body' : never]: Content<Op[Key]>;
} & { signal?: AbortSignal; bodySerializer?: (body: object) => FormData };
type Answer<Op> = Op extends { responses: infer By }
  ? Content<By[keyof By & (200 | 201 | 202 | 204)]>
  : never;
type Optional<Given> = object extends Given ? [given?: Given] : [given: Given];
type Get<P extends Path<'get'>> = paths[P]['get'];
type Row<P extends Path<'get'>> = Answer<Get<P>> extends (infer Item)[] ? Item : never;

type Calls = {
  [M in Method]: <P extends Path<M>>(
    url: P,
    ...given: Optional<Input<paths[P][M]>>
  ) => Promise<Answer<paths[P][M]>>;
} & {
  file: <P extends Path<'get'>>(url: P, ...given: Optional<Input<Get<P>>>) => Promise<Blob>;
  /** With the size of the whole list. */
  page: <P extends Path<'get'>>(url: P, given: Input<Get<P>>) => Promise<Page<Row<P>>>;
  /** Every row of a list, a page at a time. */
  all: <P extends Path<'get'>>(
    url: P,
    given: Input<Get<P>> & { pageSize?: number },
  ) => Promise<Row<P>[]>;
};

type Given = Partial<Record<'path' | 'query' | 'header', object>> & {
  parseAs?: 'blob';
  pageSize?: number;
};
type Result = Promise<{ data?: unknown[]; response: Response }>;

function createCalls(as: 'api' | 'guest'): Calls {
  const send = (
    method: string,
    url: string,
    { path, query, header, ...init }: Given = {},
  ): Result =>
    (shop[as].request as (...call: unknown[]) => Result)(method, url, {
      params: { path, query, header },
      ...init,
    });
  const calls: Record<string, (url: string, given: Given) => Promise<unknown>> = {
    file: (url, given) => unwrap(send('get', url, { ...given, parseAs: 'blob' })),
    page: (url, given) => unwrapPage(send('get', url, given)),
    async all(url, { pageSize, ...given }) {
      const fetchRange = (range: number[]): Result =>
        send('get', url, { ...given, query: { ...given.query, range } });
      const rows = [];
      for await (const row of eachRow(fetchRange, pageSize)) rows.push(row);
      return rows;
    },
  };
  for (const method of ['get', 'post', 'put', 'patch', 'delete'])
    calls[method] = (url, given): Promise<unknown> => unwrap(send(method, url, given));
  return calls as unknown as Calls;
}

export const api = createCalls('api');
/** Never with a token. */
export const guest = createCalls('guest');

/** What has a `topic` is asked for again along with all else that has it. */
type Watching<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'> & {
  topic?: 'orders' | 'dashboard';
};

/** A GET as a query, which is cached by its address. */
export function useGet<P extends Path<'get'>>(
  url: P,
  ...[given]: Optional<Input<Get<P>> & Watching<Answer<Get<P>>>>
): UseQueryResult<Answer<Get<P>>> {
  const { path, query, topic, ...options } = (given ?? {}) as Given & Watching<Answer<Get<P>>>;
  const get = api.get as (url: string, given: Given) => Promise<Answer<Get<P>>>;
  return useQuery({
    queryKey: [topic, url, path, query],
    queryFn: () => get(url, { path, query }),
    ...options,
  });
}
