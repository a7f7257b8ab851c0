import {
  sql,
  type Expression,
  type OrderByExpression,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { byId } from '../lib/collections.ts';
import { inBatches, type Listing, type Range } from '../lib/listing.ts';
import { letOthersRun } from '../lib/pace.ts';
import { searchTerms } from '../lib/search-text.ts';
import { countRows } from './sums.ts';
import type { Tables } from './tables.ts';

type ListedTable =
  | 'users'
  | 'categories'
  | 'products'
  | 'orders'
  | 'contact_messages'
  | 'mail'
  | 'blocked_contacts'
  | 'imports'
  | 'stock_movements'
  | 'specials'
  | 'events'
  | 'webhook_deliveries'
  | 'occasions';

interface ListPlan<Table extends ListedTable, Item> {
  /** The matching rows, with nothing selected yet. */
  rows: SelectQueryBuilder<Tables, Table, object>;
  sortBy: OrderByExpression<Tables, Table, object>;
  direction: string;
  /** A row that goes before all others, if it matches. */
  firstId?: number;
  /** Whether finding the rows means reading the whole table, which should then happen once. */
  isSearch?: boolean;
  range: Range | undefined;
  load: (ids: number[]) => Promise<Item[]>;
}

const SEARCH_READS_AHEAD = 2000;

function loadInBatches<Item extends { id: number }>(
  ids: number[],
  load: (ids: number[]) => Promise<Item[]>,
): AsyncGenerator<Item[]> {
  return inBatches(ids, async (batch) => {
    const loaded = byId(await load(batch));
    return batch.flatMap((each) => loaded.get(each) ?? []);
  });
}

const ID_BATCH_SIZE = 5000;

/** In pieces, since SQLite would hold up every other request while it read a large table whole. */
async function allIds<Table extends ListedTable>(
  rows: ListPlan<Table, unknown>['rows'],
  direction: 'asc' | 'desc',
): Promise<number[]> {
  const id = sql<number>`id`;
  const sorted = rows
    .select(id.as('id'))
    .orderBy(id, direction)
    .limit(ID_BATCH_SIZE)
    .$castTo<{ id: number }>();
  const ids: number[] = [];
  for (
    let piece = sorted;
    ;
    piece = sorted.where(id, direction === 'asc' ? '>' : '<', ids.at(-1) ?? 0)
  ) {
    const found = await piece.execute();
    ids.push(...found.map((row) => row.id));
    if (found.length < ID_BATCH_SIZE) return ids;
    await letOthersRun();
  }
}

/**
 * Finds the matching ids in order, then loads their records a batch at a time. No connection is
 * held between batches, so a slow reader of a whole list keeps nobody waiting.
 */
export async function paginateQuery<Table extends ListedTable, Item extends { id: number }>(
  plan: ListPlan<Table, Item>,
): Promise<Listing<Item>> {
  const { rows, sortBy, firstId, range, load } = plan;
  const direction = plan.direction.toLowerCase() === 'desc' ? 'desc' : 'asc';
  const id = sql<number>`id`;

  if (!range && !firstId && sortBy === 'id')
    return paginateIds(await allIds(rows, direction), range, load);

  const ranked = firstId ? rows.orderBy(sql`id = ${firstId}`, 'desc') : rows;
  let wanted = ranked.select(id.as('id')).orderBy(sortBy, direction).orderBy(id, direction);
  const [first, last] = range ?? [0, Infinity];
  const size = last - first + 1;
  const limit = size + (plan.isSearch ? SEARCH_READS_AHEAD : 0);
  if (range) wanted = wanted.offset(first).limit(limit);
  // Beyond its first page a list is seldom at its end, so it is counted meanwhile.
  const [found, counted] = await Promise.all([
    wanted.$castTo<{ id: number }>().execute(),
    range && first > 0 && !plan.isSearch ? countRows(rows) : undefined,
  ]);
  const ids = found.slice(0, size).map((row) => row.id);

  const hasSeenAll = found.length < limit && (found.length > 0 || first === 0);
  const total = hasSeenAll ? first + found.length : (counted ?? (await countRows(rows)));

  return { first, count: ids.length, total, batches: () => loadInBatches(ids, load) };
}

/** As `paginateQuery`, where all the ids are known and in order. */
export function paginateIds<Item extends { id: number }>(
  all: number[],
  [first, last]: Range = [0, Infinity],
  load: (ids: number[]) => Promise<Item[]>,
): Listing<Item> {
  const ids = last === Infinity ? all : all.slice(first, last + 1);
  return { first, count: ids.length, total: all.length, batches: () => loadInBatches(ids, load) };
}

/** SQL has no empty `in ()`. The numbers are written out, since there may be more than can be bound. */
export function idIn(ids: number[]): Expression<SqlBool> {
  return ids.length === 0 ? sql`1 = 0` : sql`id in (${sql.raw(ids.map(Number).join())})`;
}

/** True where a column of folded text holds all that was searched for. */
export function matchesSearch(
  column: string | RawBuilder<unknown>,
  query: string,
): Expression<SqlBool> {
  const tests = searchTerms(query)
    // The longest word rules out the most rows, and spares them the other tests.
    .sort((a, b) => b.length - a.length)
    .map((word) => `%${word.replace(/[!%_]/g, '!$&')}%`)
    .map(
      (pattern) =>
        sql`${typeof column === 'string' ? sql.ref(column) : column} like ${pattern} escape '!'`,
    );
  return sql`(${sql.join(tests, sql` and `)})`;
}
