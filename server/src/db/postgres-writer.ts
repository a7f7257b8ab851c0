// How the writing pool sends statements. Planning one, and a round trip, each cost more than running it.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { errorCode } from '../lib/errors.ts';
import { POSTGRES_STALE_PLAN, WITH_NEXT } from './database.ts';

const MAX_STATEMENTS = 300;
const USES_BEFORE_NAMING = 20;

/** Its clients have to be in pipeline mode. */
export function toWriterPool(pool: pg.Pool): PostgresPool {
  const [uses, names] = [new Map<string, number>(), new Map<string, string>()];
  let named = 0;

  /** A statement with a name is planned once. */
  function findName(text: string): string | undefined {
    if (names.has(text) || names.size >= MAX_STATEMENTS || text.length > 4000)
      return names.get(text);
    if (uses.size > 10 * MAX_STATEMENTS) uses.clear();
    uses.set(text, (uses.get(text) ?? 0) + 1);
    if (uses.get(text) === USES_BEFORE_NAMING) names.set(text, `s${(named += 1)}`);
    return undefined;
  }

  async function sendTogether(
    client: pg.PoolClient,
    queries: pg.QueryConfig[],
  ): Promise<pg.QueryResult | undefined> {
    const { stream } = client.connection;
    // Whatever else is asked in this turn leaves in the same packet.
    stream.cork();
    process.nextTick(() => stream.uncork());
    const answers = queries.map((query) => client.query(query));
    const results = await Promise.allSettled(answers);
    // After a failure the others fail too, and a commit rolls back. The first tells why.
    const failure = results.find((result) => result.status === 'rejected');
    if (errorCode(failure?.reason) === POSTGRES_STALE_PLAN)
      for (const each of [names, uses]) each.clear();
    if (failure) throw failure.reason;
    return answers.at(-1);
  }

  return {
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect();
      let held: pg.QueryConfig[] | undefined;
      function query(text: string, values: unknown[]): Promise<unknown> {
        const name = values.length > 0 || text.startsWith('select') ? findName(text) : undefined;
        if (text === 'begin') held = [];
        if (held && (text === 'begin' || text.endsWith(WITH_NEXT))) {
          held.push({ text, values, name });
          return Promise.resolve({ rows: [] });
        }
        const earlier = (text !== 'rollback' && held?.splice(0)) || [];
        if (text === 'commit' || text === 'rollback') held = undefined;
        return sendTogether(client, [...earlier, { text, values, name }]);
      }
      return { query, release: () => client.release() } as unknown as PostgresPoolClient;
    },
  };
}
