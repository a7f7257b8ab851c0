// What holds for both apps as they are written and built.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ensureBuilt } from '../lib/builds.js';
import { fromRoot } from '../lib/project.js';

const textsIn = (folder: string, pattern: RegExp) =>
  readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(fromRoot(folder), name), 'utf8'));

test('no built style has a media query in range syntax, which iOS 15 to 16.3 ignore', () => {
  ensureBuilt();
  const queries = textsIn('storefront/dist', /\.(css|html)$/).flatMap(
    (text) => text.match(/@media[^{]*/g) ?? [],
  );
  expect(queries.length).toBeGreaterThan(10);
  expect(queries.filter((query) => /[<>]/.test(query))).toEqual([]);
});

/** Calls that are no button's write, and why. */
const NOT_IN_THE_TABLE = {
  'they only read':
    /quote|lookup|preview|photo-matches|list-matches|password-reset\/check|invitations\/check|validate-token/,
  'a page sends them as it opens': /token\/|auth\/google|verification\/confirm|missed-searches/,
  'they use up a mailed link, and have tests of their own':
    /password-reset\/confirm|email\/undo|invitations\/accept/,
  'a chosen file or a correction makes a preview only':
    /^(POST \/product\/imports\/|PATCH \/product\/imports\/{id}\/)$/,
  'a code is good only once, and team.spec.ts goes through them': /second-factor/,
  'the phone queues them, which team.spec.ts tries without a signal': /stop-report/,
  'it hands over the browser’s own subscription': /api\/push/,
  'a chosen file sets texts, and the same again changes nothing': /translations\/import/,
  'it only makes a delivery due, under the same id': /webhooks\/{id}\/resend/,
  'they go along with Update Product': /^PATCH \/product\/images/,
  'it can be done only once in a shop': /setup\/sample/,
};

test('every write that an app sends has a row in the table of buttons', () => {
  const table = textsIn('e2e/buttons', /\.spec\.ts$/).join('');
  const calls = ['storefront/src', 'backoffice/src']
    .flatMap((folder) => textsIn(folder, /\.tsx?$/))
    .flatMap((text) => [...text.matchAll(/\.(post|put|patch|delete)\(\s*'(\/[^']+)'/gi)])
    .map(([, method, path]) => `${method?.toUpperCase()} ${path}`);
  const isExcused = (call: string) =>
    Object.values(NOT_IN_THE_TABLE).some((pattern) => pattern.test(call));
  expect(calls.length).toBeGreaterThan(90);
  expect(calls.filter((call) => !isExcused(call) && !table.includes(`'${call}'`))).toEqual([]);
});
