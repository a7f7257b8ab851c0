import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROJECT_FILES } from '../../config/project-files.ts';
import { parseContract } from '../contract.ts';
import { referencePages } from './pages.ts';

const contract = readFileSync(PROJECT_FILES.contract, 'utf8');
const pages = referencePages(contract);
const whole = [...pages.values()].join('');

test('every operation has its section', () => {
  for (const { id } of parseContract(contract).operations)
    expect(whole.split(`<section id="${id}">`), id).toHaveLength(2);
  expect(whole).not.toMatch(/undefined|\[object /);
});

test('every link leads to a place in the reference, and nothing is loaded', () => {
  for (const [own, page] of pages) {
    for (const [, address = ''] of page.matchAll(/href="([^"]*)"/g)) {
      if (address === '/openapi.yaml') continue;
      const [path = '', anchor] = address.split('#');
      const target = pages.get(path ? path.replace(/^\/docs\/?/, '') : own);
      expect(target?.includes(anchor ? `id="${anchor}"` : '<h1>'), address).toBe(true);
    }
  }
  expect(whole).not.toMatch(/<(script|link|img)|url\(/);
});

test("the contract's text stays text", () => {
  const marked = referencePages(contract.replace('summary: Sign in\n', 'summary: <i>Sign in\n'));
  expect(marked.get('sessions')).toContain('<h2>&#60;i&#62;Sign in</h2>');
});
