// The built server's `import` and `export`.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newSettings } from '../../scripts/lib/product.js';

test('a file is previewed, corrected, applied and exported', async () => {
  const settings = await newSettings();
  onTestFinished(() => rmSync(settings.DATA_DIR, { recursive: true }));
  const npm = (script: string, ...args: string[]) =>
    spawnSync('npm', ['run', '--silent', script, '--', ...args], {
      env: { ...process.env, ...settings },
      encoding: 'utf8',
    });
  const [list, copy] = ['list.csv', 'copy.csv'].map((name) => join(settings.DATA_DIR, name)) as [
    string,
    string,
  ];
  writeFileSync(list, 'Name,Price,Shelf\nRice,1.00,2.50\n,1,1\n');

  expect(npm('export', copy).stderr).toContain('There is no shop to export.');
  expect(npm('import', list).stdout).toMatch(
    /Row 3, left out: It has no name.*Nothing has changed/s,
  );
  expect(npm('import', list, '--column', 'Z=price')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no column Z'),
  });
  expect(npm('import', list, '--column', 'shelf=price', '--apply').stdout).toContain('Imported.');
  expect(npm('export', copy).status).toBe(0);
  expect(npm('export', list).stderr).toContain('exists, and is left as it is.');
  expect(readFileSync(copy, 'utf8')).toMatch(/"Rice".*,2\.50,/);
});
