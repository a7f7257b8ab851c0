// The shop's rules written a second time, sharing no code with the server. Amounts are cents.

export interface Good {
  product: number;
  attribute: number | null;
  price: number | null;
  /** Thousandths of a pound a piece, for what is sold by weight. */
  nominal?: number;
  taxes: string[];
  /** The count of stock that it draws on, if any. */
  shelf?: string;
  /** How it is cut, and what that costs a piece. */
  choices?: number[];
  cutFee?: number;
}

export interface Line {
  good: Good;
  quantity: number;
  ordered: number;
  price: number | null;
  weight: number | null;
  isSubstitute?: boolean;
}

export interface ModelOrder {
  status: string;
  lines: Line[];
  /** As it was granted. */
  discount: number;
  fee: number;
  isFeeWaived: boolean;
  isPickup: boolean;
  payBy: string;
  paid: Record<string, number>;
  /** Whether it has an invoice that stands. */
  isBilled: boolean;
}

/** Quebec's, in thousandths of a percent. They apply to the fee too. */
const RATES = { GST: 5000, QST: 9975 };

const rounded = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));
export const total = (amounts: number[]) => amounts.reduce((all, each) => all + each, 0);

export const lineOf = (good: Good, quantity: number): Line => ({
  good,
  quantity,
  ordered: quantity,
  price: good.price,
  weight: null,
});

function worth({ good, quantity, price, weight }: Line) {
  if (!good.nominal) return (price ?? 0) * quantity;
  const cutting = (good.cutFee ?? 0) * quantity;
  return cutting + rounded((price ?? 0) * (weight ?? good.nominal * quantity), 1000);
}

/** What is left to pay in coins and otherwise. Coins settle what the other ways leave, to the nearest 5 cents. */
function readDues({ paid: { cash, card, etransfer }, payBy }: ModelOrder, owed: number) {
  const left = owed - card - etransfer;
  const [inCoins, exactly] = [5 * Math.round(left / 5) - cash, left - cash];
  const isCashOrder = payBy === 'cash' && card + etransfer === 0;
  if ((inCoins === 0 && (isCashOrder || cash !== 0)) || (exactly === 0 && !isCashOrder))
    return { inCoins: 0, exactly: 0, balance: 0 };
  return { inCoins, exactly, balance: payBy === 'cash' && inCoins !== 0 ? inCoins : exactly };
}

export function readFigures(order: ModelOrder) {
  const lines = order.lines.filter(({ quantity }) => quantity > 0);
  const subtotal = total(lines.map(worth));
  const discount = Math.min(order.discount, subtotal);
  const { fee } = order;
  const tax = total(
    Object.entries(RATES).map(([code, rate]) => {
      const taxed = total(lines.filter(({ good }) => good.taxes.includes(code)).map(worth));
      return rounded((fee + rounded(taxed * (subtotal - discount), subtotal || 1)) * rate, 100_000);
    }),
  );
  const sum = subtotal - discount + fee + tax;
  return {
    subtotal,
    discount,
    fee,
    tax,
    sum,
    paid: total(Object.values(order.paid)),
    ...readDues(order, order.status === 'cancelled' ? 0 : sum),
    isEstimate: lines.some(
      ({ good, price, weight }) =>
        price === null || (good.nominal !== undefined && weight === null),
    ),
  };
}

/** Stock is never moved here: it is what there was, less what the standing orders hold. */
export function stockLeft(opening: Record<string, number>, orders: ModelOrder[]) {
  const held = orders.filter(({ status }) => status !== 'cancelled').flatMap(({ lines }) => lines);
  return Object.fromEntries(
    Object.entries(opening).map(([shelf, count]) => [
      shelf,
      count -
        total(held.filter(({ good }) => good.shelf === shelf).map(({ quantity }) => quantity)),
    ]),
  );
}

const askedFor = ({ lines }: ModelOrder) =>
  total(
    lines
      .filter((line) => !line.isSubstitute)
      .map((line) => worth({ ...line, quantity: line.ordered, weight: null })),
  );

const wanted = ({ lines }: ModelOrder) =>
  total(lines.map((line) => worth({ ...line, weight: null })));

function feeAfter(before: ModelOrder, after: ModelOrder, isCustomers: boolean) {
  const isSmall = Math.max(askedFor(after), readFigures(after).subtotal) <= 7400;
  if (
    after.isPickup ||
    after.isFeeWaived ||
    !isSmall ||
    after.lines.every(({ quantity }) => quantity === 0)
  )
    return 0;
  const mayReturn =
    before.lines.length === 0 ||
    before.isFeeWaived ||
    (isCustomers && wanted(after) < wanted(before));
  return mayReturn ? 400 : before.fee;
}

export const hasLeft = ({ status }: ModelOrder) => ['shipped', 'completed'].includes(status);

/** The order once the fee and the invoice have followed a change. */
export function settled(
  before: ModelOrder,
  change: Partial<ModelOrder>,
  isCustomers: boolean,
): ModelOrder {
  const after = { ...before, ...change };
  const canBeBilled = after.status !== 'cancelled' && !readFigures(after).isEstimate;
  return {
    ...after,
    fee: feeAfter(before, after, isCustomers),
    isBilled: canBeBilled && (before.isBilled || hasLeft(after)),
  };
}

export const isSameVariant = (a: Good, b: Good) =>
  a.product === b.product && a.attribute === b.attribute;

/** Another cut of a variant that the order has takes over that line, and its price. */
export function withLines({ lines }: ModelOrder, wanted: Line[]): Line[] {
  const kept = lines.filter(({ quantity }) => quantity > 0);
  const matches = new Map<Line, Line>();
  const isNew = (line: Line) => ![...matches.values()].includes(line);
  for (const isMeant of [Object.is, isSameVariant])
    for (const line of wanted.filter(isNew)) {
      const own = kept.find((each) => !matches.has(each) && isMeant(each.good, line.good));
      if (own) matches.set(own, line);
    }
  const changed = lines.flatMap((line) => {
    const { quantity = 0, good = line.good } = matches.get(line) ?? {};
    if (quantity === line.quantity)
      return good === line.good ? line : { ...line, good, weight: null };
    return quantity === 0 ? [] : { ...line, good, quantity, ordered: quantity, weight: null };
  });
  return [...changed, ...wanted.filter(isNew)];
}
