import { execFile, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { settingsForThisTest, startApi } from '../../server/test/support/api-process.ts';
import { ok } from '../../server/test/support/client.ts';
import { newKey } from '../../server/test/support/keys.ts';
import {
  line,
  newProduct,
  orderOf,
  setStatus,
  stockOf,
  times,
} from '../../server/test/support/records.ts';
import { shopForThisTest } from '../../server/test/support/shop.ts';

const EXAMPLE = 'sdk/examples/till.js';

test(
  'the guide’s till stays in step through 200 racing orders and a restart of both',
  { timeout: 180_000 },
  async () => {
    expect(readFileSync('docs/integrations.md', 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'));
    const settings = await settingsForThisTest();
    const api = await startApi(settings);
    const shop = await api.signedIn();
    const rice = await newProduct(shop, { sku: 'RICE', stock_quantity: 1 });
    const { token } = await newKey(shop, 'stock:write', 'orders:read', 'events:read');
    const file = join(settings.DATA_DIR, 'till.json');
    writeFileSync(file, JSON.stringify({ after: 0, shelf: { RICE: 1000 }, rungUp: {} }));
    function startTill() {
      const child = spawn(process.execPath, [EXAMPLE], {
        env: {
          API_URL: `http://127.0.0.1:${settings.API_PORT}`,
          ASSWAD_KEY: token,
          TILL_FILE: file,
        },
        stdio: 'ignore',
      });
      onTestFinished(() => void child.kill());
      return child;
    }
    const till = startTill();
    await expect.poll(() => stockOf(shop, rice)).toBe(1000);

    /** Of every four orders, two leave the shop, one is cancelled and one waits. */
    const race = () =>
      Promise.all(
        times(100, async (at) => {
          const order = await ok(shop.guest.post('/place_order/', orderOf(line(rice, 2))));
          await ok(
            setStatus(shop, order, ['shipped', 'completed', 'cancelled', 'pending'][at % 4]),
          );
        }),
      );
    await race();
    await api.kill();
    till.kill('SIGKILL');
    await startApi(settings);
    startTill();
    await race();

    const [{ id: newest }] = await ok(shop.owner.get('/events/', { newest: true }));
    const readTill = () => JSON.parse(readFileSync(file, 'utf8'));
    await expect.poll(() => readTill().after, { timeout: 90_000 }).toBeGreaterThanOrEqual(newest);
    expect(readTill().shelf).toEqual({ RICE: 800 });
    expect(Object.keys(readTill().rungUp)).toHaveLength(200);
    // It saves its counts before it sends them.
    await expect.poll(() => stockOf(shop, rice)).toBe(700);
    // A till that is ahead of its place in the feed may offer too little for a moment, and never too much.
    const ledger: any[] = await ok(
      shop.owner.get('/inventory/movements/', { sort: ['id', 'ASC'] }),
    );
    let corrected = 0;
    for (const { delta } of ledger.filter(({ reason }) => reason === 'count'))
      expect((corrected += delta)).toBeLessThanOrEqual(999);
    expect(corrected).toBe(999);
  },
);

test('`asswad stock` sends a till’s export with a key, and says what it could not place', async () => {
  const shop = await shopForThisTest();
  const rice = await newProduct(shop, { sku: 'RICE' });
  const { token } = await newKey(shop, 'stock:write');
  const file = join(shop.env.DATA_DIR, 'till.csv');
  writeFileSync(file, 'SKU;Qty on hand\r\nRICE;12\r\nTEA;-3\r\n');
  const send = (ASSWAD_KEY: string) =>
    promisify(execFile)(
      process.execPath,
      ['server/dist/main.js', 'stock', file, '--url', shop.apiUrl],
      { env: { ASSWAD_KEY } },
    );
  expect((await send(token)).stdout).toContain('1 stock changed.\nNot in the shop: TEA');
  expect(await stockOf(shop, rice)).toBe(12);
  await expect(send('asswad_wrong')).rejects.toThrow('The shop refused it: The token is invalid');
});
