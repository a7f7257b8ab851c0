import { mkdirSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { shopForThisTest } from '../support/shop.ts';

test('a process is not ready without its pictures, or once a newer one has migrated', async () => {
  const { guest, db, context } = await shopForThisTest();
  expect(await ok(guest.get('/readyz'))).toEqual({ status: 'ok' });
  rmSync(context.pictureDir, { recursive: true });
  expect((await guest.get('/readyz')).body.detail).toMatch(/picture folder/);
  mkdirSync(context.pictureDir);
  await sql`insert into migrations (version) values (9999)`.execute(db.write);
  expect((await guest.get('/readyz')).body.detail).toMatch(/Another version/);
  expect((await guest.get('/healthz')).status).toBe(200);
});

test("each answer has an id of its own, which a page may read and the log's line has", async () => {
  const { guest, logLines } = await shopForThisTest();
  const ids = new Set();
  for (const path of ['/healthz', '/orders/', '/nowhere']) {
    const { headers } = await guest.get(path, {}, { origin: 'http://localhost:3000' });
    const reqId = headers.get('x-request-id');
    ids.add(reqId);
    expect(headers.get('access-control-expose-headers')).toContain('X-Request-Id');
    await expect
      .poll(() => logLines.map((line) => JSON.parse(line)))
      .toContainEqual(expect.objectContaining({ reqId, path }));
  }
  expect(ids.size).toBe(3);
});
