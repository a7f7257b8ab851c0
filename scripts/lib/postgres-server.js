// A PostgreSQL server of our own, in a temporary folder, for the tests and the benchmarks.
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { findPostgres } from './programs.js';

const NOBODY = 65_534;

/**
 * @param {{ isDurable: boolean }} options without `isDurable`, it does not wait for the disk
 * @returns {Promise<{ url: string, halt: (mode: 'fast' | 'immediate') => void, resume: () => void, stop: () => void }>}
 *   `url` names no database; `halt` keeps the data for `resume`
 */
export async function startPostgres({ isDurable }) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN.');
  const folder = mkdtempSync(join(tmpdir(), 'asswad-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) => {
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  };

  const usual = [
    '--username=postgres',
    '--auth=trust',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  ];
  try {
    // Real servers sort text by a language's rules, and the shop must not depend on that.
    // Spelt as a language tag, the same rules take as long to load as all the rest of a connection.
    run('initdb', ...usual, '--locale-provider=icu', '--icu-locale=en_US@colAlternate=shifted');
  } catch {
    console.warn('This PostgreSQL has no ICU, so it sorts text by bytes.');
    run('initdb', ...usual);
  }
  const port = await freePort();
  const flags = `-h 127.0.0.1 -p ${port} -k ${folder}${isDurable ? '' : ' -F -c full_page_writes=off -c autovacuum=off -c wal_level=minimal -c max_wal_senders=0'}`;
  const resume = () => run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', flags);
  resume();

  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    halt: (mode) => run('pg_ctl', 'stop', `--mode=${mode}`),
    resume,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
