// Random days in the shop, held after every step against a model of its stock and money.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, type Answer } from '../support/client.ts';
import { EVERY_WAY, newGroup, pickupOf } from '../support/counter.ts';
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
  hasLeft,
  isSameVariant,
  lineOf,
  readFigures,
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
const STEPS = 500;
const OPENING_STOCK = { Beef: 60, Soap: 40, Large: 12, Okra: 30 };

const money = (cents: number) => (cents / 100).toFixed(2);
const asSent = ({ good: { product, attribute, choices = [] }, quantity }: Line) => ({
  product,
  attribute,
  quantity,
  choices,
});
const METHODS = ['cash', 'cash', 'card', 'etransfer'];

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
  const [plain, boneless] = (await newGroup(shop, { products: [beef.id] })).choices;
  const ofBeef = { taxes: [], shelf: 'Beef', choices: [plain.id] };
  const idsOf = ({ id, attributes }: any, at = 0) => ({
    product: id,
    attribute: attributes[at]?.id ?? null,
  });
  return [
    { ...idsOf(beef), ...ofBeef, price: 899, nominal: 2000 },
    { ...idsOf(beef), ...ofBeef, price: 899, nominal: 2000, choices: [boneless.id], cutFee: 150 },
    { ...idsOf(beef, 1), ...ofBeef, price: 1049, nominal: 750 },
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
  method: string;
}

/** The call, and what the model expects of it: a change to the order, or a refusal. */
type Step = (turn: Turn) => [Promise<Answer>, Partial<ModelOrder> | string];

const unlessCancelled = ({ status }: ModelOrder, outcome: Partial<ModelOrder> | string) =>
  status === 'cancelled' ? 'order_closed' : outcome;
const withLine = (model: ModelOrder, at: number, change: Partial<Line>) =>
  model.lines.with(at, { ...model.lines[at], ...change });
const isChangeable = ({ status }: ModelOrder) => ['pending', 'processing'].includes(status);

const plus = ({ paid }: ModelOrder, method: string, amount: number) => ({
  paid: { ...paid, [method]: paid[method] + amount },
});

/** Cash gives change, and any other money is kept whole. */
function taking(model: ModelOrder, method: string, handed: number) {
  const { inCoins, exactly } = readFigures(model);
  if ((method === 'cash' ? inCoins : exactly) <= 0) return 'nothing_due';
  return plus(model, method, method === 'cash' ? Math.min(handed, inCoins) : handed);
}

const STEP: Record<string, Step> = {
  place({ shop, wanted, number, method }) {
    const isPickup = number % 3 === 0;
    const order = (isPickup ? pickupOf : orderOf)(...wanted.map(asSent));
    return [
      shop.guest.post('/place_order/', { ...order, pay_by: method }),
      { lines: wanted, isPickup, payBy: method },
    ];
  },
  choosePayBy: ({ shop, order, method }) => [
    amend(shop, order, { pay_by: method }),
    { payBy: method },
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
    const isReweighed = line.good.nominal !== undefined && quantity > 0 && number % 3 > 0;
    const change = {
      quantity,
      ordered: Math.max(line.ordered, quantity),
      weight: isReweighed ? number : quantity === line.quantity ? line.weight : null,
    };
    return [
      pack(shop, order, at, { quantity, ...(isReweighed && { weight: number / 1000 }) }),
      unlessCancelled(model, { lines: withLine(model, at, change) }),
    ];
  },
  substitute({ shop, order, model, at, wanted: [other] }) {
    const { good, quantity, ordered } = model.lines[at];
    const lines = [
      ...withLine(model, at, quantity < ordered ? {} : { quantity: 0, weight: null }),
      { ...other, isSubstitute: true },
    ];
    return [
      substitute(shop, order, at, asSent(other)),
      unlessCancelled(model, isSameVariant(other.good, good) ? 'product' : { lines }),
    ];
  },
  discount: ({ shop, order, model, number }) => [
    amend(shop, order, { discount: money(number) }),
    unlessCancelled(
      model,
      number > readFigures(model).subtotal ? 'discount' : { discount: number },
    ),
  ],
  waive: ({ shop, order, model }) => [
    amend(shop, order, { is_fee_waived: !model.isFeeWaived }),
    unlessCancelled(model, { isFeeWaived: !model.isFeeWaived }),
  ],
  fail: ({ shop, order, model }) => [
    shop.owner.post(`/orders/${order.id}/failed-delivery/`, { reason: 'Nobody in' }),
    (['completed', 'cancelled'].includes(model.status) && 'order_closed') ||
      (model.isPickup ? 'is_pickup' : { status: 'processing' }),
  ],
  pay: ({ shop, order, model, number, method }) => [
    pay(shop, order, money(number), { method }),
    taking(model, method, number),
  ],
  settle({ shop, order, model, method }) {
    const { inCoins, exactly } = readFigures(model);
    const due = Math.max(1, method === 'cash' ? inCoins : exactly);
    return [pay(shop, order, money(due), { method }), taking(model, method, due)];
  },
  refund({ shop, order, model, number, method }) {
    const { paid, inCoins, exactly } = readFigures(model);
    const most = Math.max(paid, -(method === 'cash' ? inCoins : exactly));
    return [
      pay(shop, order, money(-number), { method }),
      number > most ? 'amount' : plus(model, method, -number),
    ];
  },
  deliver({ shop, order, model, number, method }) {
    const outcome =
      (['completed', 'cancelled'].includes(model.status) && 'order_closed') ||
      (readFigures(model).isEstimate && 'not_priced') ||
      taking(model, method, number * 3);
    return [
      deliver(shop, order, money(number * 3), { method }),
      typeof outcome === 'string' ? outcome : { ...outcome, status: 'completed' },
    ];
  },
};

const draws = fc.record({
  name: fc.constantFrom(...Object.keys(STEP), 'weighOrPrice', 'weighOrPrice', 'setStatus'),
  wanted: fc.uniqueArray(fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 6 })), {
    selector: ([good]) => good,
    minLength: 1,
    maxLength: 3,
  }),
  which: fc.nat(999),
  line: fc.nat(999),
  number: fc.integer({ min: 1, max: 3000 }),
  method: fc.constantFrom(...METHODS),
});

function expectSame(order: any, model: ModelOrder, step: string) {
  const { subtotal, discount, fee, tax, sum, paid, balance, isEstimate } = readFigures(model);
  expect(order, step).toMatchObject({
    status: model.status,
    items: model.lines
      .map(asSent)
      .map(({ choices, ...line }) => ({ ...line, choice_ids: choices })),
    subtotal: money(subtotal),
    discount: money(discount),
    discount_granted: money(model.discount),
    shipping_fee: money(fee),
    tax_amount: money(tax),
    total_amount: money(sum),
    amount_paid: money(paid),
    balance_due: money(balance),
    is_estimate: isEstimate,
  });
}

/** The field that has to come with a change, where it would turn an invoiced delivery into a guess. */
function missingFrom(before: ModelOrder, after: ModelOrder) {
  if (!hasLeft(before) || !hasLeft(after) || !before.isBilled || after.isBilled) return false;
  const isUnweighed = ({ good, quantity, weight }: Line) =>
    good.nominal && quantity > 0 && weight === null;
  return after.lines.some(isUnweighed) ? 'weight' : 'product';
}

/** Every report says what the orders do. */
async function expectBooks(shop: Shop, orders: any[], models: ModelOrder[], step: string) {
  const report = (name: string) => ok(shop.owner.get(`/reports/${name}/`));
  const sumOf = (figure: 'sum' | 'fee' | 'discount', some: ModelOrder[]) =>
    money(total(some.map((model) => readFigures(model)[figure])));
  const idsOf = (test: (model: ModelOrder) => boolean) =>
    orders.filter((_, at) => test(models[at])).map(({ id }) => id);
  const billed = models.filter(({ isBilled }) => isBilled);

  expect(
    orders
      .filter((order) => order.status !== 'cancelled' && order.current_invoice)
      .map(({ id }) => id),
    step,
  ).toEqual(idsOf(({ isBilled }) => isBilled));
  const sales = await report('sales');
  expect(sales, step).toMatchObject({
    total_amount: sumOf('sum', billed),
    shipping_fee: sumOf('fee', billed),
    discount: sumOf('discount', billed),
  });
  expect(
    sales.uninvoiced.toSorted((a: number, b: number) => a - b),
    step,
  ).toEqual(idsOf((model) => hasLeft(model) && !model.isBilled));
  const cashUp = await report('cash-up');
  const by_method = Object.fromEntries(
    METHODS.map((method) => [method, money(total(models.map(({ paid }) => paid[method])))]),
  );
  expect([cashUp, sales], step).toMatchObject([
    { expected: by_method.cash, by_method },
    { by_method },
  ]);
  // What is invoiced, with its rounding, is paid or still due.
  const isBooked = (model: ModelOrder, at: number) =>
    model.isBilled || (model.status === 'cancelled' && orders[at].invoices.length > 0);
  const booked = models.filter(isBooked).map(readFigures);
  expect(money(100 * sales.total_amount + 100 * sales.rounding), step).toBe(
    money(total(booked.map(({ paid, balance }) => paid + balance))),
  );
  expect(
    (await report('owing')).map(({ order }: any) => order).sort((a: number, b: number) => a - b),
    step,
  ).toEqual(idsOf((model) => model.status === 'completed' && readFigures(model).balance > 0));
  expect(
    cashUp.unsettled.map(({ order }: any) => order),
    step,
  ).toEqual(idsOf((model) => !isChangeable(model) && readFigures(model).balance !== 0));
  expect((await report('dashboard')).sales, step).toBe(
    sumOf(
      'sum',
      models.filter(({ status }) => status !== 'cancelled'),
    ),
  );
}

async function readStock(shop: Shop) {
  const products = await ok(shop.owner.get('/product/products/'));
  return Object.fromEntries(
    products.flatMap(({ name, stock_quantity, attributes }: any) => [
      [name, stock_quantity],
      ...attributes.map((each: any) => [each.name, each.stock]),
    ]),
  );
}

test('stock and money stay in balance', { timeout: 300_000 }, async () => {
  const shop = await mondayShop({
    province: 'QC',
    is_fee_taxed: true,
    pickup_enabled: true,
    ...EVERY_WAY,
  });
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
      fee: 0,
      isFeeWaived: false,
      isPickup: false,
      payBy: 'cash',
      paid: { cash: 0, card: 0, etransfer: 0 },
      isBilled: false,
    };
    const [call, change] = STEP[name]({
      shop,
      order: orders[which],
      model,
      wanted: draw.wanted.map(([good, quantity]) => lineOf(goods[good], quantity)),
      at: draw.line % model.lines.length,
      number: draw.number,
      method: draw.method,
    });
    const next =
      typeof change === 'string'
        ? models
        : models.toSpliced(which, 1, settled(model, change, name === 'edit'));
    const isShort = Object.values(stockLeft(OPENING_STOCK, next)).some((count) => count < 0);
    const refusal =
      typeof change === 'string'
        ? change
        : (isShort && 'short_stock') || missingFrom(model, next[which]);
    const step = `Step ${index}, ${name}`;
    if (refusal) expect(await refusalOf(call), step).toBe(refusal);
    else {
      const feeBefore = Number(orders[which]?.shipping_fee);
      [orders[which], models] = [await ok(call), next];
      expectSame(orders[which], models[which], step);
      if (!['place', 'edit', 'waive'].includes(name))
        expect(Number(orders[which].shipping_fee), step).toBeLessThanOrEqual(feeBefore);
      await expectBooks(shop, orders, models, step);
    }
    expect(await readStock(shop), step).toMatchObject(stockLeft(OPENING_STOCK, models));
    outcomes.add(
      refusal ||
        (model.status === 'cancelled' && models[which].status !== 'cancelled' ? 'reopen' : name),
    );
  }

  expect([...outcomes]).toEqual(
    expect.arrayContaining([...Object.keys(STEP), 'reopen', 'short_stock', 'weight', 'is_pickup']),
  );
  for (const order of orders)
    expect(await readOrder(shop, order)).toMatchObject({ version: order.version });

  const numbers = orders.flatMap(({ invoices }) => invoices.map(({ number }: any) => number));
  expect(numbers.sort((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
  expect((await ok(shop.owner.get('/reports/sales/'))).invoice_count).toBe(numbers.length);
});
