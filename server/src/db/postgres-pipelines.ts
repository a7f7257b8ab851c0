// How statements are sent. Planning one, and a round trip, each cost more than running it.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { errorCode } from '../lib/errors.ts';
import { POSTGRES_STALE_PLAN, WITH_NEXT, type SqlRunner } from './database.ts';

const MAX_STATEMENTS = 300;
const USES_BEFORE_NAMING = 20;

type Statement = Required<Pick<pg.QueryConfig, 'text' | 'values'>>;
type Send = (client: pg.PoolClient, statement: Statement) => Promise<pg.QueryResult>;

/** For one pool, whose clients have to be in pipeline mode. */
function createSender(): Send {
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

  return async (client, { text, values }) => {
    const { stream } = client.connection;
    // Whatever else is asked in this turn leaves in the same packet.
    stream.cork();
    process.nextTick(() => stream.uncork());
    const name = values.length > 0 || text.startsWith('select') ? findName(text) : undefined;
    try {
      return await client.query({ text, values, name });
    } catch (error) {
      if (errorCode(error) === POSTGRES_STALE_PLAN) for (const each of [names, uses]) each.clear();
      throw error;
    }
  };
}

export function toWriterPool(pool: pg.Pool): PostgresPool {
  const send = createSender();

  async function sendTogether(client: pg.PoolClient, statements: Statement[]): Promise<unknown> {
    const answers = statements.map((statement) => send(client, statement));
    // After a failure the others fail too, and a commit rolls back. The first tells why.
    const failure = (await Promise.allSettled(answers)).find((each) => each.status === 'rejected');
    if (failure) throw failure.reason;
    return answers.at(-1);
  }

  return {
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect();
      let held: Statement[] | undefined;
      function query(text: string, values: unknown[]): Promise<unknown> {
        if (text === 'begin') held = [];
        if (held && (text === 'begin' || text.endsWith(WITH_NEXT))) {
          held.push({ text, values });
          return Promise.resolve({ rows: [] });
        }
        const earlier = (text !== 'rollback' && held?.splice(0)) || [];
        if (text === 'commit' || text === 'rollback') held = undefined;
        return sendTogether(client, [...earlier, { text, values }]);
      }
      return { query, release: () => client.release() } as unknown as PostgresPoolClient;
    },
  };
}

/** Reads that are asked together share a connection. No later one joins them, to wait for what they wait for. */
export function toReadPipeline(pool: pg.Pool): SqlRunner {
  const send = createSender();
  let gathering: { client: Promise<pg.PoolClient>; open: number } | undefined;

  return {
    async executeQuery({ sql: text, parameters }): Promise<pg.QueryResult> {
      if (!gathering) queueMicrotask(() => (gathering = undefined));
      const group = (gathering ??= { client: pool.connect(), open: 0 });
      group.open += 1;
      const [client, statement] = [await group.client, { text, values: [...parameters] }];
      try {
        return await send(client, statement);
      } catch (error) {
        if (errorCode(error) !== POSTGRES_STALE_PLAN) throw error;
        return await client.query(statement);
      } finally {
        if ((group.open -= 1) === 0) client.release();
      }
    },
  };
}
