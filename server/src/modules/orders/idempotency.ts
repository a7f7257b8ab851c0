import { createHash } from 'node:crypto';
import type { Schemas } from '@asswad/sdk/types';
import type { Trx } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { DAY } from '../../lib/clock.ts';
import { conflict } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';

const KEY_LASTS = 7 * DAY;

export interface Attempt {
  key_hash: string;
  body_hash: string;
}

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Two bodies are the same order whatever the order of their fields, and whatever is ignored in them. */
export function attemptOf(
  key: string,
  caller: Caller | null,
  order: Schemas['PhoneOrder'],
): Attempt {
  const { order_items, ...details } = order;
  const given = Object.entries(details).filter(([, value]) => value !== '' && value !== null);
  const lines = order_items.map((line) => [line.product, line.attribute ?? null, line.quantity]);
  return { key_hash: hashOf([caller?.id ?? null, key]), body_hash: hashOf([given.sort(), lines]) };
}

/**
 * Claims a key for this transaction, or gives the id of the order already placed with it. A second
 * claim waits for the first to end, and a refused order gives its claim up by rolling back.
 */
export async function claimKey(trx: Trx, attempt: Attempt, now: number): Promise<number | null> {
  const fresh = { body_hash: attempt.body_hash, order_id: null, expires_at: now + KEY_LASTS };
  const claimed = await trx
    .insertInto('idempotency_keys')
    .values({ key_hash: attempt.key_hash, ...fresh })
    .onConflict((clash) =>
      clash.column('key_hash').doUpdateSet(fresh).where('idempotency_keys.expires_at', '<=', now),
    )
    .returning('key_hash')
    .executeTakeFirst();
  if (claimed) return null;

  const earlier = await trx
    .selectFrom('idempotency_keys')
    .selectAll()
    .where('key_hash', '=', attempt.key_hash)
    .executeTakeFirstOrThrow();
  if (earlier.body_hash === attempt.body_hash) return earlier.order_id;
  throw conflict({
    code: 'key_reused',
    detail: 'This Idempotency-Key was used for a different order.',
  });
}

export async function tieKeyToOrder(trx: Trx, attempt: Attempt, orderId: number): Promise<void> {
  await trx
    .updateTable('idempotency_keys')
    .set({ order_id: orderId })
    .where('key_hash', '=', attempt.key_hash)
    .execute();
}

/** It takes the body too, so that a key which is easy to guess opens nobody's order. */
export async function orderIdOf(
  { db, clock }: Context,
  attempt: Attempt,
): Promise<number | undefined> {
  const row = await db.read
    .selectFrom('idempotency_keys')
    .select('order_id')
    .where('key_hash', '=', attempt.key_hash)
    .where('body_hash', '=', attempt.body_hash)
    .where('expires_at', '>', clock())
    .executeTakeFirst();
  return row?.order_id ?? undefined;
}

export async function forgetExpiredKeys({ db, clock }: Context): Promise<void> {
  await db.write.deleteFrom('idempotency_keys').where('expires_at', '<=', clock()).execute();
}
