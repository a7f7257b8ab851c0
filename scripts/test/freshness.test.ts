import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint, keepFresh } from '../lib/freshness.js';
import { ROOT } from '../lib/project.js';

test('a part is built again when its source changes, its output goes, or its last build broke off', () => {
  const folder = mkdtempSync(join(tmpdir(), 'asswad-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  function builds(fails = false) {
    let didBuild = false;
    keepFresh(relative(ROOT, join(folder, 'dist')), fingerprint([relative(ROOT, folder)]), () => {
      if (fails) throw new Error('It broke off.');
      mkdirSync(join(folder, 'dist'), { recursive: true });
      didBuild = true;
    });
    return didBuild;
  }

  write('main.ts', 'one');
  expect([builds(), builds()]).toEqual([true, false]);
  write('main.test.ts', 'not part of the build');
  write('main.ts', 'one');
  expect(builds()).toBe(false);
  write('main.ts', 'two');
  expect(() => builds(true)).toThrow();
  write('main.ts', 'one');
  expect(builds()).toBe(true);
  rmSync(join(folder, 'dist'), { recursive: true });
  expect(builds()).toBe(true);
});
