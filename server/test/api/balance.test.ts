// Random days in the shop, held after every step against a model of its stock and money.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, type Answer } from '../support/client.ts';
import { newProduct, orderOf, setStatus } from '../support/records.ts';
import {
  amend,
  asGuest,
  deliver,
  mondayShop,
  pack,
  pay,
  readOrder,
  refusalOf,
  substitute,
} from '../support/shop-day.ts';
import {
  figuresOf,
  lineOf,
  settled,
  stockLeft,
  total,
  withLines,
  type Good,
  type Line,
  type ModelOrder,
} from '../support/shop-model.ts';
import type { Shop } from '../support/shop.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 2027);
const STEPS = 300;
const OPENING_STOCK = { Beef: 30, Soap: 25, Large: 12, Okra: 20 };

const money = (cents: number) => (cents / 100).toFixed(2);
const asSent = ({ good: { product, attribute }, quantity }: Line) => ({
  product,
  attribute,
  quantity,
});

async function stockShop(shop: Shop): Promise<Good[]> {
  const add = (name: string, fields: object) =>
    newProduct(shop, { name, stock_quantity: (OPENING_STOCK as any)[name], ...fields });
  const byWeight = (price: string, nominal_weight: string) => ({
    price,
    price_unit: 'lb',
    nominal_weight,
  });
  const beef = await add('Beef', { variants: [byWeight('8.99', '2'), byWeight('10.49', '0.75')] });
  const large = { name: 'Large', price: '19.99', stock: OPENING_STOCK.Large, tax_codes: ['GST'] };
  const soap = await add('Soap', {
    tax_codes: ['GST', 'QST'],
    variants: [{ price: '3.33' }, large],
  });
  const okra = await add('Okra', { price: null });
  const bags = await add('Bags', { price: '0.07', track_stock: false, tax_codes: ['QST'] });
  const idsOf = ({ id, attributes }: any, at = 0) => ({
    product: id,
    attribute: attributes[at]?.id ?? null,
  });
  return [
    { ...idsOf(beef), price: 899, nominal: 2000, taxes: [], shelf: 'Beef' },
    { ...idsOf(beef, 1), price: 1049, nominal: 750, taxes: [], shelf: 'Beef' },
    { ...idsOf(soap), price: 333, taxes: ['GST', 'QST'], shelf: 'Soap' },
    { ...idsOf(soap, 1), price: 1999, taxes: ['GST'], shelf: 'Large' },
    { ...idsOf(okra), price: null, taxes: [], shelf: 'Okra' },
    { ...idsOf(bags), price: 7, taxes: ['QST'] },
  ];
}

interface Turn {
  shop: Shop;
  /** As the API last gave it. */
  order: any;
  model: ModelOrder;
  wanted: Line[];
  /** One of the order's lines. */
  at: number;
  number: number;
}

/** The call, and what the model expects of it: a change to the order, or a refusal. */
type Step = (turn: Turn) => [Promise<Answer>, Partial<ModelOrder> | string];

const unlessCancelled = ({ status }: ModelOrder, outcome: Partial<ModelOrder> | string) =>
  status === 'cancelled' ? 'order_closed' : outcome;
const withLine = (model: ModelOrder, at: number, change: Partial<Line>) =>
  model.lines.with(at, { ...model.lines[at], ...change });
const isChangeable = ({ status }: ModelOrder) => ['pending', 'processing'].includes(status);

const STEP: Record<string, Step> = {
  place: ({ shop, wanted }) => [
    shop.guest.post('/place_order/', orderOf(...wanted.map(asSent))),
    { lines: wanted },
  ],
  edit: ({ shop, order, model, wanted }) => [
    asGuest(shop, order).setLines(wanted.map(asSent)),
    isChangeable(model) ? { lines: withLines(model, wanted) } : 'too_late',
  ],
  cancel: ({ shop, order, model }) => [
    asGuest(shop, order).cancel(),
    isChangeable(model) || model.status === 'cancelled' ? { status: 'cancelled' } : 'too_late',
  ],
  setStatus({ shop, order, number }) {
    const status = ['pending', 'processing', 'shipped', 'completed', 'cancelled'][number % 5];
    return [setStatus(shop, order, status), { status }];
  },
  weighOrPrice({ shop, order, model, at, number }) {
    const { good, quantity } = model.lines[at];
    const [sent, change] =
      good.nominal && quantity > 0
        ? [{ weight: number / 1000 }, { weight: number }]
        : [{ price: money(number) }, { price: number }];
    return [
      pack(shop, order, at, sent),
      unlessCancelled(model, { lines: withLine(model, at, change) }),
    ];
  },
  recount({ shop, order, model, at, number }) {
    const [quantity, line] = [number % 4, model.lines[at]];
    const change = {
      quantity,
      ordered: Math.max(line.ordered, quantity),
      weight: quantity === line.quantity ? line.weight : null,
    };
    return [
      pack(shop, order, at, { quantity }),
      unlessCancelled(model, { lines: withLine(model, at, change) }),
    ];
  },
  substitute({ shop, order, model, at, wanted: [other] }) {
    const { good, quantity, ordered } = model.lines[at];
    const lines = [
      ...withLine(model, at, quantity < ordered ? {} : { quantity: 0, weight: null }),
      other,
    ];
    return [
      substitute(shop, order, at, asSent(other)),
      unlessCancelled(model, other.good === good ? 'product' : { lines }),
    ];
  },
  discount: ({ shop, order, model, number }) => [
    amend(shop, order, { discount: money(number) }),
    unlessCancelled(model, number > figuresOf(model).subtotal ? 'discount' : { discount: number }),
  ],
  pay({ shop, order, model, number }) {
    const { balance } = figuresOf(model);
    return [
      pay(shop, order, money(number)),
      balance > 0 ? { paid: model.paid + Math.min(number, balance) } : 'nothing_due',
    ];
  },
  refund: ({ shop, order, model, number }) => [
    pay(shop, order, money(-number)),
    number > model.paid ? 'amount' : { paid: model.paid - number },
  ],
  deliver({ shop, order, model, number }) {
    const { balance, isEstimate } = figuresOf(model);
    const refusal =
      (['completed', 'cancelled'].includes(model.status) && 'order_closed') ||
      (isEstimate && 'not_priced') ||
      (balance <= 0 && 'nothing_due');
    return [
      deliver(shop, order, money(number * 3)),
      refusal || { status: 'completed', paid: model.paid + Math.min(number * 3, balance) },
    ];
  },
};

const draws = fc.record({
  name: fc.constantFrom(...Object.keys(STEP), 'weighOrPrice', 'weighOrPrice', 'setStatus'),
  wanted: fc.uniqueArray(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 6 })), {
    selector: ([good]) => good,
    minLength: 1,
    maxLength: 3,
  }),
  which: fc.nat(999),
  line: fc.nat(999),
  number: fc.integer({ min: 1, max: 3000 }),
});

function expectSame(order: any, model: ModelOrder, step: string) {
  const { subtotal, discount, fee, tax, sum, balance, isEstimate } = figuresOf(model);
  expect(order, step).toMatchObject({
    status: model.status,
    items: model.lines.map(asSent),
    subtotal: money(subtotal),
    discount: money(discount),
    shipping_fee: money(fee),
    tax_amount: money(tax),
    total_amount: money(sum),
    amount_paid: money(model.paid),
    balance_due: money(balance),
    is_estimate: isEstimate,
  });
}

async function stockIn(shop: Shop) {
  const products = await ok(shop.owner.get('/product/products/'));
  return Object.fromEntries(
    products.flatMap(({ name, stock_quantity, attributes }: any) => [
      [name, stock_quantity],
      ...attributes.map((each: any) => [each.name, each.stock]),
    ]),
  );
}

test('stock and money stay in balance', async () => {
  const shop = await mondayShop({ province: 'QC', is_fee_taxed: true });
  const goods = await stockShop(shop);
  const orders: any[] = [];
  let models: ModelOrder[] = [];
  const outcomes = new Set<string>();

  for (const [index, draw] of fc
    .sample(draws, { seed: SEED, numRuns: STEPS, unbiased: true })
    .entries()) {
    const name = orders.length === 0 ? 'place' : draw.name;
    const which = name === 'place' ? orders.length : draw.which % orders.length;
    const model = models[which] ?? {
      status: 'pending',
      lines: [],
      discount: 0,
      paid: 0,
      invoiced: 0,
    };
    const [call, change] = STEP[name]({
      shop,
      order: orders[which],
      model,
      wanted: draw.wanted.map(([good, quantity]) => lineOf(goods[good], quantity)),
      at: draw.line % model.lines.length,
      number: draw.number,
    });
    const next =
      typeof change === 'string'
        ? models
        : models.toSpliced(which, 1, settled({ ...model, ...change }));
    const isShort = Object.values(stockLeft(OPENING_STOCK, next)).some((count) => count < 0);
    const refusal = typeof change === 'string' ? change : isShort && 'short_stock';
    const step = `Step ${index}, ${name}`;
    if (refusal) expect(await refusalOf(call), step).toBe(refusal);
    else {
      [orders[which], models] = [await ok(call), next];
      expectSame(orders[which], models[which], step);
    }
    expect(await stockIn(shop), step).toMatchObject(stockLeft(OPENING_STOCK, models));
    outcomes.add(
      refusal ||
        (model.status === 'cancelled' && models[which].status !== 'cancelled' ? 'reopen' : name),
    );
  }

  expect([...outcomes]).toEqual(
    expect.arrayContaining([...Object.keys(STEP), 'reopen', 'short_stock']),
  );
  for (const order of orders)
    expect(await readOrder(shop, order)).toMatchObject({ version: order.version });
  expect((await ok(shop.owner.get('/reports/cash-up/'))).expected).toBe(
    money(total(models.map(({ paid }) => paid))),
  );
  const numbers = orders.flatMap(({ invoices }) => invoices.map(({ number }: any) => number));
  expect(numbers.sort((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
  expect(await ok(shop.owner.get('/reports/sales/'))).toMatchObject({
    invoice_count: numbers.length,
    total_amount: money(total(models.map(({ invoiced }) => invoiced))),
  });
});
