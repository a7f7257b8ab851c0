// Secrets that work once. Only their hashes are stored.
import { createHash, randomBytes } from 'node:crypto';
import type { Queryable } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { MINUTE } from '../../lib/clock.ts';
import type { Context } from '../context.ts';

type Code = Row<'one_time_codes'>;

const LIFETIMES: Record<Code['purpose'], number> = { hand_over: MINUTE };

const hashOf = (code: string): string => createHash('sha256').update(code).digest('hex');

export async function issueCode(
  db: Queryable,
  now: number,
  grant: Pick<Code, 'purpose' | 'user_id' | 'subject'>,
): Promise<string> {
  const code = randomBytes(32).toString('base64url');
  await db
    .insertInto('one_time_codes')
    .values({ ...grant, code_hash: hashOf(code), expires_at: now + LIFETIMES[grant.purpose] })
    .execute();
  return code;
}

/** Of several callers with the same code, exactly one is given its row. */
export function useUpCode(
  db: Queryable,
  now: number,
  purpose: Code['purpose'],
  code: string,
): Promise<Code | undefined> {
  return db
    .deleteFrom('one_time_codes')
    .where('code_hash', '=', hashOf(code))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', now)
    .returningAll()
    .executeTakeFirst();
}

export async function forgetExpiredCodes({ db, clock }: Context): Promise<void> {
  await db.write.deleteFrom('one_time_codes').where('expires_at', '<=', clock()).execute();
}
