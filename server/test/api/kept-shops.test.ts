// Shops as earlier versions stored them. If one of these fails, mend the code and not the files.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { placeForThisTest, restoreTo } from '../support/archives.ts';
import { ok } from '../support/client.ts';
import { pdfText } from '../support/pdf-text.ts';
import { line, newOrder } from '../support/records.ts';
import { ship } from '../support/shop-day.ts';
import { shopForThisTest } from '../support/shop.ts';

const KEPT = join(import.meta.dirname, '..', 'kept');

async function expectWhole(folder: string, place: Record<string, string | undefined>) {
  const shop = await shopForThisTest(place);
  const text = readFileSync(join(folder, 'answers.json'), 'utf8');
  const { now, answers } = JSON.parse(text.replaceAll('{api}', shop.apiUrl));
  await shop.setTime(now);
  for (const [path, answer] of Object.entries<object>(answers))
    expect(await ok(shop.owner.get(path)), path).toMatchObject(answer);

  const orders = await ok(shop.owner.get('/orders/'));
  expect(await ok(shop.owner.get('/orders/', { filter: { is_refund_due: true } }))).toEqual(
    orders.filter(({ balance_due }: any) => Number(balance_due) < 0),
  );

  const soap = await ok(shop.guest.get('/product/products/1/'));
  await ok(shop.guest.get(new URL(soap.images[0].url).pathname));
  const invoice = pdfText(await ok(shop.owner.get('/orders/1/invoice/')));
  expect(invoice).toMatch(/Invoice 1\n.*Sample soap.*HST/s);
  await shop.signIn('sample');
  const noted = await ok(shop.owner.patch('/orders/1/', { staff_notes: 'Read after the upgrade' }));
  expect(noted).toMatchObject({ current_invoice: 1, invoices: [{ number: 1 }] });
  for (const { id, stock_quantity, attributes } of await ok(shop.owner.get('/product/products/'))) {
    const opening = await ok(
      shop.owner.get('/inventory/movements/', { filter: { product: id }, sort: ['id', 'ASC'] }),
    );
    const stocks = [stock_quantity, ...attributes.map(({ stock }: any) => stock)].filter(Boolean);
    expect(opening).toMatchObject(stocks.map((delta) => ({ reason: 'opening', delta })));
  }
  const next = await ship(shop, await newOrder(shop, line(soap)));
  expect(next).toMatchObject({ id: 3, invoices: [{ number: 2 }] });
}

describe.each(readdirSync(KEPT).filter((name) => name.startsWith('schema-')))('%s', (name) => {
  const folder = join(KEPT, name);

  test('its backup restores whole', async () => {
    const place = await placeForThisTest();
    await restoreTo(place, join(folder, 'backup.tar.gz'));
    await expectWhole(folder, place);
  });

  if (inject('postgresUrl')) return;
  test('its SQLite file opens whole', async () => {
    const place = await placeForThisTest();
    cpSync(join(folder, 'data'), place.DATA_DIR, { recursive: true });
    await expectWhole(folder, place);
  });
});
