// The outbox. A write stores what happened in its own transaction, and all that follows reads it here.
import type { Insertable } from 'kysely';
import { DAY } from '../lib/clock.ts';
import { afterTransaction, WITH_NEXT, type Database, type Trx } from './database.ts';
import { insertMany } from './insert-many.ts';
import type { Tables } from './tables.ts';

export type NewEvent = Omit<Insertable<Tables['events']>, 'at' | 'data'> & {
  at?: number;
  data?: object;
};

export async function appendEvents(trx: Trx, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  const { database } = trx;
  afterTransaction(trx, () => (database.eventCommits += 1));
  const now = database.clock();
  const rows = events.map(({ at = now, type, order_id, product_id, username, data = {} }) => ({
    at,
    type,
    order_id,
    product_id,
    username,
    data: JSON.stringify(data),
  }));
  await insertMany(trx, 'events', rows, WITH_NEXT);
}

/** An order's events are its history, and stay. What a user did to anything else stays for two years. */
export async function forgetOldEvents({ write, clock }: Database): Promise<void> {
  await write
    .deleteFrom('events')
    .where('order_id', 'is', null)
    .where('at', '<', clock() - 30 * DAY)
    .where((eb) => eb('username', 'is', null).or('at', '<', clock() - 731 * DAY))
    .execute();
}
