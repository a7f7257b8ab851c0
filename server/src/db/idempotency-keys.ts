// The first answer to each write that came with an Idempotency-Key.
import { sql } from 'kysely';
import { DAY } from '../lib/clock.ts';
import { WITH_NEXT, type Queryable, type Trx } from './database.ts';
import { prepared } from './prepared.ts';
import type { Row } from './tables.ts';

const KEY_LIFETIME = 7 * DAY;

type Stored = Row<'idempotency_keys'>;
export type Attempt = Pick<Stored, 'key_hash' | 'body_hash' | 'user_id'>;

const selectLive = prepared((db, key_hash: string, now: number) =>
  db
    .selectFrom('idempotency_keys')
    .selectAll()
    .where('expires_at', '>', now)
    .where('key_hash', '=', key_hash),
);

export const findAttempt = async (
  db: Queryable,
  { key_hash }: Attempt,
  now: number,
): Promise<Stored | undefined> => (await selectLive(db, key_hash, now))[0];

const insertClaim = prepared(
  (
    db,
    key_hash: string,
    body_hash: string,
    user_id: number | null,
    expires_at: number,
    now: number,
  ) => {
    const fresh = { key_hash, body_hash, user_id, answer: '', expires_at };
    return db
      .insertInto('idempotency_keys')
      .values(fresh)
      .onConflict((clash) =>
        clash.column('key_hash').doUpdateSet(fresh).where('idempotency_keys.expires_at', '<=', now),
      )
      .returning('key_hash');
  },
);

/** A second claim waits for the first to end, and a refused write gives its claim up by rolling back. */
export async function claimKey(trx: Trx, attempt: Attempt, now: number): Promise<boolean> {
  const { key_hash, body_hash, user_id } = attempt;
  return (await insertClaim(trx, key_hash, body_hash, user_id, now + KEY_LIFETIME, now)).length > 0;
}

const setAnswer = prepared((db, key_hash: string, answer: string) =>
  db
    .updateTable('idempotency_keys')
    .set({ answer })
    .where('key_hash', '=', key_hash)
    .modifyEnd(sql.raw(WITH_NEXT)),
);

export async function storeAnswer(trx: Trx, { key_hash }: Attempt, answer: unknown): Promise<void> {
  await setAnswer(trx, key_hash, JSON.stringify(answer ?? null));
}

export async function forgetUserKeys(trx: Trx, userId: number): Promise<void> {
  await trx.deleteFrom('idempotency_keys').where('user_id', '=', userId).execute();
}

export async function forgetExpiredKeys(db: Queryable, now: number): Promise<void> {
  await db.deleteFrom('idempotency_keys').where('expires_at', '<=', now).execute();
}
