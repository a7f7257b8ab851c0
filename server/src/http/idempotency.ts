// The one place that makes a write safe to repeat. Its key and answer are stored by its own transaction.
import { createHash, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { Locale } from '@asswad/domain';
import { compactDecrypt, CompactEncrypt } from 'jose';
import type { Commit, Database } from '../db/database.ts';
import { transactInGroup } from '../db/group-commit.ts';
import { claimKey, findAttempt, storeAnswer, type Attempt } from '../db/idempotency-keys.ts';
import { inPieces } from '../lib/blobs.ts';
import type { Clock } from '../lib/clock.ts';
import { conflict, HttpError } from '../lib/http-errors.ts';
import type { Operation } from './contract.ts';
import type { Caller } from './handlers.ts';

export interface Store {
  db: Database;
  clock: Clock;
  findLocale: (language: string | undefined) => Promise<Locale | undefined>;
}

interface Call {
  caller: Caller | null;
  locale?: Locale;
  path: object;
  query: object;
  header: Record<string, unknown>;
  body: Record<string, unknown>;
}

interface Write {
  handle: (call: object) => unknown;
  repeat?: {
    fingerprint: (body: object) => unknown;
    reload: (id: number, caller: Caller | null, locale?: Locale) => Promise<unknown>;
  };
}

const sha256 = (data: string): string => createHash('sha256').update(data).digest('hex');

export function toAttempt(key: string, caller: Caller | null, fingerprint: unknown): Attempt {
  const id = caller?.id ?? null;
  const key_hash = sha256(JSON.stringify([id, key]));
  return {
    user_id: caller?.isKey ? null : id,
    key_hash,
    body_hash: sha256(JSON.stringify(fingerprint)),
  };
}

/** The same whatever the order of its fields. */
async function canonical(value: unknown): Promise<unknown> {
  if (value instanceof Blob) {
    const hash = createHash('sha256');
    for await (const piece of inPieces(value)) hash.update(piece);
    return hash.digest('hex');
  }
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Promise.all(fields.map(async ([name, field]) => [name, await canonical(field)]));
}

async function fingerprintRequest(operation: Operation, call: Call, key: string): Promise<unknown> {
  const body = { ...call.body };
  const { properties = {} } = Object.values(operation.bodies)[0]?.schema ?? {};
  // A quick hash of a password would be easier to crack than the account's own.
  for (const [name, value] of Object.entries(body))
    if (properties[name]?.format === 'password')
      body[name] = ((await promisify(scrypt)(String(value), key, 32)) as Buffer).toString('hex');
  return canonical([operation.id, call.path, call.query, body]);
}

// An answer with a secret is stored under the request's own key, of which the database has only a hash.
const toSealingKey = ({ header }: Call): Buffer =>
  createHash('sha256')
    .update(`answer ${String(header['Idempotency-Key'])}`)
    .digest();
const seal = (answer: unknown, call: Call): Promise<string> =>
  new CompactEncrypt(Buffer.from(JSON.stringify(answer)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(toSealingKey(call));
const unseal = async (sealed: string, call: Call): Promise<unknown> =>
  JSON.parse(
    Buffer.from((await compactDecrypt(sealed, toSealingKey(call))).plaintext).toString(),
  ) as unknown;

const keyReused = (): HttpError =>
  conflict({ code: 'key_reused', detail: 'This Idempotency-Key was used for another request.' });

/** Gives the handler its `commit`. An operation whose handler does not use it fails. */
export function idempotent(
  { db, clock }: Store,
  operation: Operation,
  { handle, repeat }: Write,
): (call: Call) => Promise<unknown> {
  async function run(call: Call, attempt?: Attempt): Promise<unknown> {
    let commits = 0;
    const commit: Commit<unknown> = (work) => {
      commits += 1;
      return transactInGroup(db, async (trx) => {
        if (attempt && !(await claimKey(trx, attempt, clock()))) throw keyReused();
        const answer = await work(trx);
        if (attempt && operation.hasSecret)
          await storeAnswer(trx, attempt, await seal(answer, call));
        else if (attempt)
          await storeAnswer(trx, attempt, repeat ? { id: (answer as { id: number }).id } : answer);
        return answer;
      });
    };
    const answer = await handle({ ...call, commit });
    if (commits !== 1) throw new Error(`${operation.id} has to commit exactly once.`);
    return answer;
  }

  async function firstAnswer(call: Call, attempt: Attempt): Promise<[unknown] | undefined> {
    const earlier = await findAttempt(db.read, attempt, clock());
    if (!earlier) return undefined;
    if (earlier.body_hash !== attempt.body_hash) throw keyReused();
    const answer = JSON.parse(earlier.answer) as { id: number } | string;
    if (typeof answer === 'string') return [await unseal(answer, call)];
    return [repeat ? await repeat.reload(answer.id, call.caller, call.locale) : answer];
  }

  return async (call) => {
    const key = call.header['Idempotency-Key'];
    if (typeof key !== 'string') return run(call);
    const fingerprint =
      repeat?.fingerprint(call.body) ?? (await fingerprintRequest(operation, call, key));
    const attempt = toAttempt(key, call.caller, fingerprint);
    // An order does nothing before its commit, whose claim finds a repeat as well.
    const given = repeat ? undefined : await firstAnswer(call, attempt);
    if (given) return given[0];
    try {
      return await run(call, attempt);
    } catch (error) {
      // Its twin may have been stored meanwhile, and be the very cause of the refusal.
      const twins =
        repeat || error instanceof HttpError ? await firstAnswer(call, attempt) : undefined;
      if (twins) return twins[0];
      throw error;
    }
  };
}
