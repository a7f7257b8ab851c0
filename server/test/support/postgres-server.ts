// Starts a PostgreSQL server of the tests' own, in a temporary folder, and removes it afterwards.
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findPostgres } from '../../../scripts/lib/programs.js';
import { freePort } from '../../../scripts/lib/ports.js';

const NOBODY = 65_534;

export default async function startPostgres(project: TestProject) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN.');
  const folder = mkdtempSync(join(tmpdir(), 'asswad-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });

  const port = await freePort();
  const initdb = (...more: string[]) =>
    run(
      'initdb',
      '--username=postgres',
      '--auth=trust',
      '--encoding=UTF8',
      '--locale=C',
      '--no-sync',
      ...more,
    );
  try {
    // Real servers sort text by a language's rules, and the shop must not depend on that.
    initdb('--locale-provider=icu', '--icu-locale=en-US-u-ka-shifted');
  } catch {
    console.warn('This PostgreSQL has no ICU, so the tests run with text sorted by bytes.');
    initdb();
  }
  run(
    'pg_ctl',
    'start',
    '--wait',
    '--log',
    join(folder, 'log'),
    '-o',
    `-h 127.0.0.1 -p ${port} -k ${folder} -F`,
  );
  project.provide('postgresUrl', `postgres://postgres@127.0.0.1:${port}`);

  return () => {
    run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true });
  };
}
