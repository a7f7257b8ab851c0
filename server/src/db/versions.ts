// What is kept in memory follows these, and so agrees with every process that shares the database.
import { turnsTakenOn, type Database } from './database.ts';

type Versions = Record<'catalog' | 'settings', number>;

/** In milliseconds. It is not the shop's clock, since it measures a wait and not a time of day. */
const TRUSTED_FOR = 100;

const latest = new WeakMap<Database, { turns: number; at: number; versions: Promise<Versions> }>();

async function readVersions({ read }: Database): Promise<Versions> {
  const rows = await read.selectFrom('versions').selectAll().execute();
  const of = (kind: string): number => rows.find(({ name }) => name === kind)?.version ?? 0;
  return { catalog: of('catalog'), settings: of('settings') };
}

/** Never behind this process's own writes, and at most a tenth of a second behind another's. */
export function recentVersions(db: Database): Promise<Versions> {
  const [known, turns, at] = [latest.get(db), turnsTakenOn(db), performance.now()];
  if (known?.turns === turns && at - known.at < TRUSTED_FOR) return known.versions;
  const versions = readVersions(db);
  latest.set(db, { turns, at, versions });
  return versions;
}
