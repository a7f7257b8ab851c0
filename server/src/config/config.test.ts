import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

test('with nothing set, the shop is on this machine, with the sample shop and without mail', () => {
  expect(readConfig({})).toMatchObject({
    host: '127.0.0.1',
    shop: { origins: ['http://localhost:3000', 'http://127.0.0.1:3000'] },
    admin: { url: 'http://localhost:3001' },
    api: { url: 'http://localhost:8000' },
    sampleData: true,
    mail: undefined,
  });
});

test('production has no sample shop unless it is asked for', () => {
  expect(readConfig({ NODE_ENV: 'production' }).sampleData).toBe(false);
  expect(readConfig({ NODE_ENV: 'production', SAMPLE_DATA: '1' }).sampleData).toBe(true);
});

test('.env.example lists every setting that is read, and changes none', () => {
  const example = parseEnv(readFileSync('.env.example', 'utf8')) as Record<string, string>;
  const read = new Set<string | symbol>();
  const watched = new Proxy(example, {
    get: (all, name) => read.add(name) && Reflect.get(all, name),
  });
  expect(readConfig(watched)).toEqual(readConfig({}));
  read.delete('NODE_ENV');
  expect([...read].sort()).toEqual(Object.keys(example).sort());
});

test.each([
  ['API_PORT', 'eighty'],
  ['API_PORT', '70000'],
  ['ADMIN_PORT', '3000'],
  ['SHOP_URL', 'example.com'],
  ['SHOP_URL', 'https://example.com/shop'],
  ['DATABASE_URL', 'mysql://user:secret@localhost/shop'],
  ['SMTP_URL', 'user:secret@localhost'],
  ['MAIL_FROM', 'the shop'],
  ['SAMPLE_DATA', 'yes\nno'],
  ['ADMIN_PASSWORD', 'secret'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j is refused in one line that names it and repeats no password', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^(?!.*secret).*${name}.*$`));
});
