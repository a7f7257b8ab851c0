import { randomBytes } from 'node:crypto';
import type { NewOrder, Settings } from '@asswad/sdk/types';
import { transact, type Trx } from '../../db/database.ts';
import type { Caller, Visitor } from '../../http/handlers.ts';
import { mailboxKey, phoneKey } from '../../lib/contacts.ts';
import { conflict, refuseBadFields } from '../../lib/refusals.ts';
import { digitsOf, searchText } from '../../lib/text.ts';
import type { Context } from '../context.ts';
import { nextDelivery } from '../delivery/next-delivery.ts';
import { readSettings } from '../settings/settings.ts';
import { admitOrder } from './admit-order.ts';
import { queueConfirmation } from './confirmation.ts';
import { attemptOf, claimKey, tieKeyToOrder } from './idempotency.ts';
import { resolveLines, type Line } from './lines.ts';
import { tellShop } from './notices.ts';
import type { WholeOrder } from './present.ts';
import { requireOrder } from './queries.ts';
import { takeStock } from './stock.ts';
import { feeRuleOf, totalsOf } from './totals.ts';

interface Placing {
  order: NewOrder;
  caller: Caller | null;
  lines: Line[];
  settings: Settings;
  now: number;
}

/** Cut to what its index can hold, which only a name of hundreds of letters exceeds. */
function searchTextOf({ name, email, contact_number }: NewOrder): string {
  const text = searchText(digitsOf(contact_number), contact_number, email, name);
  return Array.from(text).slice(0, 600).join('');
}

async function insertOrder(
  trx: Trx,
  { order, caller, lines, settings, now }: Placing,
): Promise<number> {
  const feeRule = feeRuleOf(settings);
  const { id } = await trx
    .insertInto('orders')
    .values({
      key: randomBytes(16).toString('hex'),
      status: 'pending',
      created_at: now,
      user_id: caller?.id,
      user_name: caller?.fullName,
      user_email: caller?.email,
      customer_name: order.name,
      customer_email: order.email,
      contact_number: order.contact_number,
      mailbox_key: mailboxKey(order.email),
      phone_key: phoneKey(order.contact_number),
      shipping_address: order.shipping_address,
      note: order.note ?? '',
      staff_notes: '',
      delivery_date: nextDelivery(now, settings).date,
      currency: settings.currency,
      ...feeRule,
      ...totalsOf(lines, feeRule),
      payment_status: 'Pending',
      search_text: searchTextOf(order),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx
    .insertInto('order_items')
    .values(lines.map((line) => ({ ...line, order_id: id })))
    .execute();
  await trx
    .insertInto('order_events')
    .values({ order_id: id, at: now, status: 'pending', username: caller?.username })
    .execute();
  return id;
}

/** Prices the order, takes its stock, stores it and queues its confirmation: all or nothing. */
export function placeOrder(
  context: Context,
  visitor: Visitor,
  order: NewOrder,
  idempotencyKey: string | undefined,
): Promise<WholeOrder> {
  const { caller } = visitor;
  const attempt = idempotencyKey ? attemptOf(idempotencyKey, caller, order) : undefined;
  return transact(context.db, async (trx) => {
    const now = context.clock();
    const placedBefore = attempt && (await claimKey(trx, attempt, now));
    if (placedBefore) return requireOrder(trx, placedBefore);

    const { lines, faults } = await resolveLines(trx, order.order_items);
    refuseBadFields(faults);
    const settings = await readSettings(trx);
    if (settings.ordering_paused)
      throw conflict({ code: 'ordering_paused', detail: settings.pause_message });
    await admitOrder(trx, context, visitor, order);
    await takeStock(trx, lines);

    const id = await insertOrder(trx, { order, caller, lines, settings, now });
    if (attempt) await tieKeyToOrder(trx, attempt, id);
    const placed = await requireOrder(trx, id);
    await queueConfirmation(trx, context, placed, settings);
    await tellShop(trx, context, placed, settings);
    return placed;
  });
}
