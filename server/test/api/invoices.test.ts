import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { pdfText } from '../support/pdf-text.ts';
import { line, newOrder, newProduct, queuedMail, setStatus, times } from '../support/records.ts';
import {
  amend,
  asGuest,
  configure,
  deliver,
  mondayShop,
  newBeef,
  pack,
  refusalOf,
  ship,
} from '../support/shop-day.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

test('an estimate becomes an invoice when the order ships, and arrives with the mail', async () => {
  const smtp = await startSmtpServer();
  onTestFinished(async () => void (await smtp.close()));
  const details = { address: '9 Shop Road', phone: '416-555-0100', tax_number: '123456789 RT0001' };
  const shop = await mondayShop(
    { ...details, province: 'QC', currency: 'CAD' },
    { SMTP_URL: smtp.url },
  );
  const soap = await newProduct(shop, { name: 'Soap', tax_codes: ['GST', 'QST'] });
  const order = await newOrder(shop, line(await newBeef(shop)), line(soap, 2));
  const guest = asGuest(shop, order);
  const estimate = await guest.invoice();
  expect(estimate.headers.get('content-disposition')).toBe(
    'attachment; filename="estimate-order-1.pdf"',
  );
  expect(pdfText(estimate.body)).toMatch(
    /Estimate\n.*not an invoice.*about 2 lb.*Estimated total \(CAD\) \$33\.48/s,
  );

  await ok(pack(shop, order, 0, { weight: '2.37' }));
  await ok(amend(shop, order, { discount: '1.00' }));
  expect(pdfText(await ok(guest.invoice()))).toContain('This is an estimate');
  await ship(shop, order);
  const pdf = await ok(guest.invoice());
  expect(pdfText(pdf).split('\n')).toEqual([
    'Asswad Grocery Invoice 1',
    '9 Shop Road January 11, 2027',
    '416-555-0100 Order #1',
    'Tax number: 123456789 RT0001',
    'Sold to Delivery',
    'Sample Shopper Monday, January 11, 11 am – 2 pm',
    '1 Sample Street, Toronto Cash on delivery',
    '416-555-0142',
    'shopper@example.com',
    'Item Qty Weight Unit price Tax Amount',
    'Beef (Ground) 1 2.37 lb $8.99/lb ($19.82/kg) $21.31',
    'Soap 2 $5.00 GST QST $10.00',
    'Subtotal $31.31',
    'Discount −$1.00',
    'Delivery fee $4.00',
    'GST 5% on $9.68 $0.48',
    'QST 9.975% on $9.68 $0.97',
    'Total (CAD) $35.76',
    'Cash rounding −$0.01',
    'Cash due $35.75',
    'Asswad Grocery · Invoice 1 · Order #1 Page 1 of 1',
  ]);

  const shipped = () => smtp.received.find(({ subject }) => subject.endsWith('on its way'));
  await expect.poll(shipped).toBeDefined();
  expect(shipped().attachments).toMatchObject([
    { filename: 'invoice-1.pdf', contentType: 'application/pdf' },
  ]);
  expect(shipped().attachments[0].content.equals(pdf)).toBe(true);
});

test('an order that ships unpriced gets its invoice once it is priced', async () => {
  const shop = await mondayShop();
  const order = await newOrder(shop, line(await newProduct(shop, { price: null })));
  expect((await ship(shop, order)).invoices).toEqual([]);
  expect(pdfText(await ok(asGuest(shop, order).invoice()))).toMatch(/Estimate.*To be priced/s);
  expect((await ok(pack(shop, order, 0, { price: '3.00' }))).invoices).toMatchObject([
    { number: 1 },
  ]);
  expect((await queuedMail(shop, order)).at(-1)).toMatchObject({
    subject: 'Your order #1 has its invoice',
    invoice_number: 1,
  });
});

test('an invoice never changes: a correction or a cancellation is a revision with the next number', async () => {
  const shop = await mondayShop();
  const beef = await newBeef(shop);
  const [order, other] = [
    await newOrder(shop, line(beef)),
    await newOrder(shop, line(await newProduct(shop))),
  ];
  const guest = asGuest(shop, order);
  await ok(pack(shop, order, 0, { weight: '2.37' }));
  await ship(shop, order);
  const first = await ok(guest.invoice());
  await ship(shop, other);

  await shop.advance(2 * 86_400_000);
  await configure(shop, { tax_number: 'New', province: 'ON', time_zone: 'Asia/Tokyo' });
  await ok(shop.owner.delete(`/product/products/${beef.id}/`));
  await ok(amend(shop, order, { tracking_number: 'VAN-2' }));
  expect((await ok(deliver(shop, order, '30.00'))).invoices).toHaveLength(1);

  await ok(pack(shop, order, 0, { weight: '2' }));
  expect(pdfText(await ok(guest.invoice()))).toMatch(
    /Invoice 3.*Revision 2: this replaces invoice 1\..*Total \(USD\) \$21\.98/s,
  );
  expect((await queuedMail(shop, order)).at(-1)).toMatchObject({
    subject: 'Your order #1 has a corrected invoice',
    invoice_number: 3,
  });
  expect((await ok(setStatus(shop, order, 'cancelled'))).invoices).toMatchObject([
    { number: 1, revision: 1 },
    { number: 3, revision: 2 },
    { number: 4, revision: 3 },
  ]);
  expect(pdfText(await ok(guest.invoice()))).toMatch(/Invoice 4.*cancelled.*Cash due \$0\.00/s);
  expect((await ok(guest.invoice(1))).equals(first)).toBe(true);
  expect(await refusalOf(guest.invoice(2))).toBe(404);
});

test('the series has no gap and no double, however many ship at once or fail to', async () => {
  const shop = await mondayShop();
  const product = await newProduct(shop, { stock_quantity: 12 });
  const orders = await Promise.all(times(12, () => newOrder(shop, line(product))));
  for (const order of orders.slice(0, 3)) await ok(setStatus(shop, order, 'cancelled'));
  await newOrder(shop, line(product, 3));
  await Promise.all([...orders, ...orders].map((order) => setStatus(shop, order, 'shipped')));
  const all = await ok(shop.owner.get('/orders/'));
  const numbers = all.flatMap(({ invoices }: any) => invoices.map(({ number }: any) => number));
  expect(numbers.sort()).toEqual(times(9, (index) => index + 1));
});

test('a customer has 60 downloads of an invoice an hour', async () => {
  const shop = await mondayShop({}, { RATE_LIMITS: 'on' });
  const order = await newOrder(shop, line(await newProduct(shop)));
  const guest = asGuest(shop, order);
  // Asking for one that is not there counts too, and draws nothing.
  await Promise.all(times(59, () => guest.invoice(9)));
  await ok(guest.invoice());
  expect(await refusalOf(guest.invoice())).toBe(429);
  await ok(shop.owner.get(`/orders/${order.id}/invoice/`));
});
