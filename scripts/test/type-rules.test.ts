// ESLint leaves these rules to Oxlint, which would pass in silence if it saw no types or no source.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../lib/project.js';

const SOURCE = ['backoffice/src/app/Screen.tsx', 'scripts/lib/tool.js', 'server/src/lib/rule.ts'];

test('a promise that nobody awaits is refused in source, and allowed in a test', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'asswad-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(fromRoot('.oxlintrc.json'), join(cwd, '.oxlintrc.json'));
  for (const path of [...SOURCE, 'server/src/lib/rule.test.ts']) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), 'Promise.resolve();\n');
  }
  const { status, stdout } = spawnSync(fromRoot('node_modules/.bin/oxlint'), ['-f', 'json'], {
    cwd,
    env: { ...process.env, OXLINT_TSGOLINT_PATH: fromRoot('node_modules/.bin/tsgolint') },
  });
  const found = JSON.parse(String(stdout))
    .diagnostics.filter(({ code }: any) => code.includes('no-floating-promises'))
    .map(({ filename }: any) => filename);
  expect([status, found.sort()]).toEqual([1, SOURCE]);
});
