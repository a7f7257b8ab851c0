import {
  sql,
  type Expression,
  type OrderByExpression,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import type { Listing, Range } from '../lib/listing.ts';
import { digitsOf, foldAccents } from '../lib/text.ts';
import { countOf } from './sums.ts';
import type { Tables } from './tables.ts';

type ListedTable =
  | 'users'
  | 'categories'
  | 'products'
  | 'orders'
  | 'contact_messages'
  | 'mail'
  | 'blocked_contacts'
  | 'imports';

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

const BATCH_SIZE = 500;
const SEARCH_READS_AHEAD = 2000;

async function* batchesOf<Item extends { id: number }>(
  ids: number[],
  load: (ids: number[]) => Promise<Item[]>,
): AsyncGenerator<Item[]> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const batch = ids.slice(start, start + BATCH_SIZE);
    const loaded = new Map((await load(batch)).map((item) => [item.id, item]));
    yield batch.flatMap((each) => loaded.get(each) ?? []);
  }
}

/**
 * Finds the matching ids in order, then loads their records a batch at a time. No connection is
 * held between batches, so a slow reader of a whole list keeps nobody waiting.
 */
export async function listOf<Table extends ListedTable, Item extends { id: number }>(
  plan: ListPlan<Table, Item>,
): Promise<Listing<Item>> {
  const { rows, sortBy, firstId, range, load } = plan;
  const direction = plan.direction.toLowerCase() === 'desc' ? 'desc' : 'asc';
  const id = sql<number>`id`;

  const ranked = firstId ? rows.orderBy(sql`id = ${firstId}`, 'desc') : rows;
  let wanted = ranked.select(id.as('id')).orderBy(sortBy, direction).orderBy(id, direction);
  const [first, last] = range ?? [0, Infinity];
  const size = last - first + 1;
  const limit = size + (plan.isSearch ? SEARCH_READS_AHEAD : 0);
  if (range) wanted = wanted.offset(first).limit(limit);
  const found = await wanted.$castTo<{ id: number }>().execute();
  const ids = found.slice(0, size).map((row) => row.id);

  const hasSeenAll = found.length < limit && (found.length > 0 || first === 0);
  const total = hasSeenAll ? first + found.length : await countOf(rows);

  return { first, count: ids.length, total, batches: () => batchesOf(ids, load) };
}

/** As `listOf`, where all the ids are known and in order. */
export function listOfIds<Item extends { id: number }>(
  all: number[],
  [first, last]: Range = [0, Infinity],
  load: (ids: number[]) => Promise<Item[]>,
): Listing<Item> {
  const ids = all.slice(first, last + 1);
  return { first, count: ids.length, total: all.length, batches: () => batchesOf(ids, load) };
}

/** SQL has no empty `in ()`. The numbers are written out, since there may be more than can be bound. */
export function idAmong(ids: number[]): Expression<SqlBool> {
  return ids.length === 0 ? sql`1 = 0` : sql`id in (${sql.raw(ids.map(Number).join())})`;
}

/** True where a column of folded text holds every word. */
export function holdsWords(column: string, words: string): Expression<SqlBool> {
  const tests = foldAccents(words)
    .split(/\s+/)
    // The longest word rules out the most rows, and spares them the other tests.
    .sort((a, b) => b.length - a.length)
    .map((word) => `%${word.replace(/[!%_]/g, '!$&')}%`)
    .map((pattern) => sql`${sql.ref(column)} like ${pattern} escape '!'`);
  return sql`(${sql.join(tests, sql` and `)})`;
}

/** As `holdsWords`, but a phone number matches however either side has spaced it. */
export function holdsContact(column: string, words: string): Expression<SqlBool> {
  const digits = digitsOf(words);
  if (digits.length < 7 || /[^\d\s().+-]/.test(words)) return holdsWords(column, words);
  return holdsWords(column, digits.replace(/^1(?=\d{10}$)/, ''));
}
