import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { runSql, transact, WITH_NEXT } from '../../src/db/database.ts';
import { appendEvents } from '../../src/db/events.ts';
import { insertForIds } from '../../src/db/insert-many.ts';
import { ok } from '../support/client.ts';
import { line, newProduct, orderOf } from '../support/records.ts';
import { shopForThisTest } from '../support/shop.ts';

test.each(['another statement', 'the commit'])(
  'a statement that is sent with %s fails its transaction with its own error',
  async (next) => {
    const { db } = await shopForThisTest();
    const stored = db.read.selectFrom('events').select('type').where('type', 'like', 'trial%');
    const failing = transact(db, async (trx) => {
      await appendEvents(trx, [{ type: 'trial before' }]);
      await sql`insert into events (at, type, data) values (1, null, '{}') ${sql.raw(WITH_NEXT)}`.execute(
        trx,
      );
      if (next !== 'the commit') await trx.selectFrom('events').select('id').execute();
    });
    await expect(failing).rejects.toThrow(/not.null/i);
    const refused = transact(db, async (trx) => {
      await appendEvents(trx, [{ type: 'trial refused' }]);
      throw new Error('No.');
    });
    await expect(refused).rejects.toThrow('No.');
    await transact(db, async (trx) => {
      await appendEvents(trx, [{ type: 'trial after' }]);
      expect(await trx.executeQuery(stored.compile())).toMatchObject({
        rows: [{ type: 'trial after' }],
      });
    });
    expect(await stored.execute()).toEqual([{ type: 'trial after' }]);
  },
);

test('statements that are asked together each get their own answer, and the first failure is told', async () => {
  const { db } = await shopForThisTest();
  const count = "select count(*) as n from events where type = 'trial'";
  const add = (at: string) => `insert into events (at, type, data) values (${at}, 'trial', '{}')`;
  const together = (...texts: string[]) =>
    transact(db, (trx) => Promise.all(texts.map((text) => runSql(trx, text))));
  expect(await together(count, add('1'), count)).toEqual([[{ n: 0 }], [], [{ n: 1 }]]);
  await expect(together(add('2'), add('null'), add('3'))).rejects.toThrow(/not.null/i);
  expect(await runSql(db.read, count)).toEqual([{ n: 1 }]);
});

test('reads that are asked together each get their own answer or their own failure', async () => {
  const { db } = await shopForThisTest();
  // More rounds than there are connections, so one that is never given back would show.
  for (let n = 0; n < 30; n += 1) {
    const texts = [`select ${n} as n`, 'select n from nowhere', 'select -1 as n'];
    expect(await Promise.allSettled(texts.map((text) => runSql(db.read, text)))).toMatchObject([
      { value: [{ n }] },
      { reason: { message: expect.stringContaining('nowhere') } },
      { value: [{ n: -1 }] },
    ]);
  }
});

test('a read that is planned once follows a column that a newer version adds', async () => {
  const { db } = await shopForThisTest();
  const read = async () => (await runSql<object>(db.read, 'select * from users'))[0];
  for (let count = 0; count < 30; count += 1) await read();
  await sql`alter table users add column of_next_version text`.execute(db.write);
  expect(await read()).toMatchObject({ username: 'owner', of_next_version: null });
});

test.each([3, 700])('%i rows are stored as they are, with ids in their order', async (count) => {
  const { db } = await shopForThisTest();
  for (const text of ['“لحم” \\ "null" \n 🍉', '\\ud800', 'null', '007', '']) {
    const rows = Array.from({ length: count }, (_, at) => ({
      at: 2 ** 40 + at,
      type: text,
      username: at % 2 ? text : undefined,
      data: '{"a": 1}',
    }));
    const ids = await insertForIds(db.write, 'events', rows);
    const stored = db.read.selectFrom('events').selectAll().where('id', '>=', ids[0]);
    expect(await stored.orderBy('id').execute()).toMatchObject(
      rows.map((row, at) => ({ ...row, id: ids[at], username: row.username ?? null })),
    );
  }
});

test('a placed order is given again while nothing can be written', async () => {
  const shop = await shopForThisTest();
  const body = orderOf(line(await newProduct(shop)));
  const place = () =>
    shop.guest.post('/place_order/', body, { 'idempotency-key': 'the same order twice' });
  const { id } = await ok(place());
  const failing = vi.spyOn(shop.db.write, 'transaction').mockImplementation(() => {
    throw new Error('The disk is full.');
  });
  expect(await ok(place().finally(() => failing.mockRestore()))).toMatchObject({ id });
});

test('the highest id that an order may name is refused as any unknown one', async () => {
  const shop = await shopForThisTest();
  const body = orderOf({ product: 2 ** 31 - 1, quantity: 1 });
  expect((await shop.guest.post('/place_order/', body)).status).toBe(400);
});
