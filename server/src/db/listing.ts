import {
  sql,
  type Expression,
  type OrderByExpression,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import type { Listing, Range } from '../lib/listing.ts';
import { foldAccents } from '../lib/text.ts';
import type { Tables } from './tables.ts';

type ListedTable = 'users' | 'categories' | 'products' | 'orders' | 'contact_messages';

interface ListPlan<Table extends ListedTable, Item> {
  /** The matching rows, with nothing selected yet. */
  rows: SelectQueryBuilder<Tables, Table, object>;
  sortBy: OrderByExpression<Tables, Table, object>;
  direction: string;
  range: Range | undefined;
  load: (ids: number[]) => Promise<Item[]>;
}

const BATCH_SIZE = 500;

/**
 * Finds the matching ids in order, then loads their records a batch at a time. No connection is
 * held between batches, so a slow reader of a whole list keeps nobody waiting.
 */
export async function listOf<Table extends ListedTable, Item extends { id: number }>(
  plan: ListPlan<Table, Item>,
): Promise<Listing<Item>> {
  const { rows, sortBy, range, load } = plan;
  const direction = plan.direction.toLowerCase() === 'desc' ? 'desc' : 'asc';
  const id = sql<number>`id`;

  let wanted = rows.select(id.as('id')).orderBy(sortBy, direction).orderBy(id, direction);
  if (range) wanted = wanted.offset(range[0]).limit(range[1] - range[0] + 1);
  const ids = (await wanted.$castTo<{ id: number }>().execute()).map((row) => row.id);

  const counting = rows.select(sql`count(*)`.as('total')).$castTo<{ total: number }>();
  const total = range ? (await counting.executeTakeFirstOrThrow()).total : ids.length;

  async function* batches(): AsyncGenerator<Item[]> {
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const batch = ids.slice(start, start + BATCH_SIZE);
      const loaded = new Map((await load(batch)).map((item) => [item.id, item]));
      yield batch.flatMap((each) => loaded.get(each) ?? []);
    }
  }
  return { first: range?.[0] ?? 0, count: ids.length, total, batches };
}

/** SQL has no empty `in ()`. */
export function idAmong(ids: number[]): Expression<SqlBool> {
  return ids.length === 0 ? sql`1 = 0` : sql`id in (${sql.join(ids)})`;
}

/** True where a column of folded text holds every word. */
export function holdsWords(column: string, words: string): Expression<SqlBool> {
  const tests = foldAccents(words)
    .split(/\s+/)
    .map((word) => `%${word.replace(/[!%_]/g, '!$&')}%`)
    .map((pattern) => sql`${sql.ref(column)} like ${pattern} escape '!'`);
  return sql`(${sql.join(tests, sql` and `)})`;
}
