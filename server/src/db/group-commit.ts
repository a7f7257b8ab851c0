// SQLite has one writer, which waits for the disk at each commit. Work that arrives together shares that wait.
import { HttpError } from '../lib/http-errors.ts';
import { runSql, transact, type Database, type GroupMember, type Trx } from './database.ts';

const MAX_MEMBERS = 50;

async function commitGroup(db: Database, members: GroupMember[]): Promise<void> {
  // For as long as each turn of the event loop brings another.
  for (let count = 0; count < members.length;) {
    count = members.length;
    await new Promise(setImmediate);
  }
  if (db.nextGroup === members) db.nextGroup = undefined;
  try {
    const answers = await transact(db, async (trx) => {
      const made = [];
      for (const { run } of members) made.push(await run(trx));
      return made;
    });
    for (const answer of answers) answer();
  } catch (error) {
    for (const { fail } of members) fail(error);
  }
}

/** As `transact`: all or nothing, and answered only once it is on the disk. One's refusal undoes no other's work. */
export function transactInGroup<Result>(
  db: Database,
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  if (db.engine !== 'sqlite') return transact(db, work);
  return new Promise((resolve, fail: GroupMember['fail']) => {
    async function run(trx: Trx): Promise<() => void> {
      await runSql(trx, 'savepoint member');
      try {
        const result = await work(trx);
        await runSql(trx, 'release member');
        return () => resolve(result);
      } catch (error) {
        // After a failure of the database itself, such as a full disk, the whole group is lost.
        if (!(error instanceof HttpError)) throw error;
        await runSql(trx, 'rollback to member');
        await runSql(trx, 'release member');
        return () => fail(error);
      }
    }
    const members = db.nextGroup;
    if (members && members.length < MAX_MEMBERS) members.push({ run, fail });
    else {
      db.nextGroup = [{ run, fail }];
      void commitGroup(db, db.nextGroup);
    }
  });
}
