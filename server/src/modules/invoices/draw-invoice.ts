// The invoice on Letter paper, in black and white. Lengths are points.
import { openSheet, type Sheet, type Style } from '../../adapters/pdf/sheet.ts';
import { dollars } from '../../lib/money.ts';
import { SHOP_NAME } from '../settings/settings.ts';
import type { BilledLine, Invoice } from './invoice.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [50, 562, 50, 730];
const COLUMNS = {
  label: { x: LEFT, width: 205 },
  quantity: { x: 255, width: 30, align: 'right' },
  weight: { x: 290, width: 72, align: 'right' },
  unit_price: { x: 367, width: 100, align: 'right' },
  taxes: { x: 473, width: 30, size: 7.5 },
  total: { x: 503, width: 59, align: 'right' },
} as const;
const LEFT_HALF = { x: LEFT, width: 270 };
const RIGHT_HALF = { x: 330, width: RIGHT - 330, align: 'right' } as const;
const SOFT = { isSoft: true, size: 8.5 };

function titleOf({ issue, is_cancelled }: Invoice): string {
  if (issue) return `Invoice ${issue.number}`;
  return is_cancelled ? 'Cancelled' : 'Estimate';
}

function noticeOf({ issue, is_cancelled, estimate_note }: Invoice): string {
  const cancelled = is_cancelled ? 'The order is cancelled, and nothing is owed. ' : '';
  if (issue?.replaces)
    return `${cancelled}Revision ${issue.revision}: this replaces invoice ${issue.replaces}.`;
  if (issue || is_cancelled) return cancelled;
  return `This is an estimate, not an invoice. The invoice follows when the order ships. ${estimate_note ?? ''}`;
}

/** Gives where it ends. */
function drawHeading(sheet: Sheet, invoice: Invoice): number {
  const date = new Date(invoice.date).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    dateStyle: 'long',
  });
  sheet.write(SHOP_NAME, TOP, { ...LEFT_HALF, size: 18, isBold: true });
  let y = sheet.write(titleOf(invoice), TOP, { ...RIGHT_HALF, size: 18, isBold: true }) + 2;
  y = Math.max(
    sheet.write(invoice.shop.join('\n'), y, { ...LEFT_HALF, mostLines: 12 }),
    sheet.write(`${date}\nOrder #${invoice.order_id}`, y, RIGHT_HALF),
  );
  sheet.write('Sold to', y + 14, { ...LEFT_HALF, isBold: true });
  y = sheet.write('Delivery', y + 14, { ...RIGHT_HALF, isBold: true });
  y = Math.max(
    sheet.write(invoice.buyer.filter(Boolean).join('\n'), y, { ...LEFT_HALF, mostLines: 16 }),
    sheet.write(`${invoice.delivery}\nCash on delivery`, y, RIGHT_HALF),
  );
  const notice = noticeOf(invoice);
  return notice
    ? sheet.write(notice, y + 12, { x: LEFT, width: RIGHT - LEFT, isBold: true }) + 12
    : y + 16;
}

function drawColumnHeads(sheet: Sheet, y: number): number {
  const heads = {
    label: 'Item',
    quantity: 'Qty',
    weight: 'Weight',
    unit_price: 'Unit price',
    taxes: 'Tax',
    total: 'Amount',
  };
  for (const [name, head] of Object.entries(heads) as [keyof typeof heads, string][])
    sheet.write(head, y, { ...COLUMNS[name], size: 9, isBold: true });
  sheet.rule(LEFT, RIGHT, y + 15, 1);
  return y + 18;
}

function drawLine(sheet: Sheet, line: BilledLine, top: number): number {
  const cells: [string, Style][] = [
    [String(line.quantity), COLUMNS.quantity],
    [line.weight, COLUMNS.weight],
    [line.unit_price, COLUMNS.unit_price],
    [line.taxes.join(' '), COLUMNS.taxes],
    [line.total === null ? 'To be priced' : dollars(line.total), COLUMNS.total],
  ];
  const remark = { ...COLUMNS.label, ...SOFT };
  const labelHeight = sheet.heightOf(line.label, COLUMNS.label);
  const height = Math.max(
    labelHeight + sheet.heightOf(line.remark, remark),
    ...cells.map(([text, style]) => sheet.heightOf(text, style)),
  );
  const y = top + height > BOTTOM ? drawColumnHeads(sheet.nextPage(), TOP) : top;
  sheet.write(line.label, y, COLUMNS.label);
  sheet.write(line.remark, y + labelHeight, remark);
  for (const [text, style] of cells) sheet.write(text, y, style);
  sheet.rule(LEFT, RIGHT, y + height + 2, 0.25);
  return y + height + 4;
}

function drawAmounts(sheet: Sheet, { amounts, issue, currency }: Invoice, top: number): void {
  const { subtotal, discount, shipping_fee, taxes, total, cash_due } = amounts;
  type Sum = [label: string, cents: number, isBold?: boolean];
  const unlessZero = (label: string, cents: number): Sum[] => (cents === 0 ? [] : [[label, cents]]);
  const sums: Sum[] = [
    ['Subtotal', subtotal],
    ...unlessZero('Discount', -discount),
    ...unlessZero('Delivery fee', shipping_fee),
    ...taxes.map(({ label, base, amount }): Sum => [`${label} on ${dollars(base)}`, amount]),
    [`${issue ? 'Total' : 'Estimated total'} (${currency})`, total, true],
    ...unlessZero('Cash rounding', cash_due - total),
    ['Cash due', cash_due, true],
  ];
  let y = top + 6;
  if (y + sums.length * 17 > BOTTOM) {
    sheet.nextPage();
    y = TOP;
  }
  for (const [label, cents, isBold] of sums) {
    const style = { align: 'right', isBold, size: isBold ? 11 : undefined } as const;
    sheet.write(label, y, { ...style, x: LEFT, width: 415 });
    y = sheet.write(dollars(cents), y, { ...style, x: 467, width: RIGHT - 467 }) + 2;
  }
}

/** The same invoice always gives the same bytes. */
export async function drawInvoice(invoice: Invoice): Promise<Buffer> {
  const title = `${SHOP_NAME} · ${titleOf(invoice)} · Order #${invoice.order_id}`;
  const sheet = openSheet({ title, madeAt: invoice.at });
  let y = drawHeading(sheet, invoice);
  if (invoice.lines.length > 0) y = drawColumnHeads(sheet, y);
  for (const line of invoice.lines) {
    y = drawLine(sheet, line, y);
    // A long invoice must not keep other requests waiting.
    await new Promise(setImmediate);
  }
  drawAmounts(sheet, invoice, y);
  return sheet.close((page, pages) => {
    sheet.write(title, 745, { x: LEFT, width: 400, ...SOFT });
    sheet.write(`Page ${page} of ${pages}`, 745, { ...RIGHT_HALF, ...SOFT });
  });
}
