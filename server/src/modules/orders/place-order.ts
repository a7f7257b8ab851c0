import { randomBytes } from 'node:crypto';
import type { FieldErrors, Schemas, Settings } from '@asswad/sdk/types';
import type { Queryable, Trx } from '../../db/database.ts';
import { transactInGroup } from '../../db/group-commit.ts';
import type { Caller, Visitor } from '../../http/handlers.ts';

import { toOptionalCents } from '../../lib/money.ts';
import { badFields, conflict, refuseBadFields } from '../../lib/refusals.ts';

import { fullNameOf } from '../accounts/present.ts';
import type { Context } from '../context.ts';
import { areaFaults } from '../delivery/area.ts';
import { bookWindow } from '../delivery/capacity.ts';
import type { Window } from '../delivery/windows.ts';
import { readSettings } from '../settings/settings.ts';
import { admitOrder } from './admit-order.ts';
import { queueConfirmation } from './confirmation.ts';
import { contactColumns } from './contact-columns.ts';
import { attemptOf, claimKey, tieKeyToOrder } from './idempotency.ts';
import { lineFaults, resolveLines, type Line } from './lines.ts';
import { windowColumns } from './move-order.ts';
import { announceOrder } from './notices.ts';
import type { WholeOrder } from './present.ts';
import { requireOrder } from './queries.ts';
import { moveStock } from './stock.ts';
import { termsOf, totalsOf } from './totals.ts';

/** A shopper's order is one of these too, with an address and without `user` and `override`. */
type Wanted = Schemas['PhoneOrder'];
type Account = Pick<Caller, 'id' | 'fullName' | 'email'>;

interface Placing {
  order: Wanted;
  account: Account | null;
  lines: Line[];
  window: Window;
  settings: Settings;
  now: number;
  event: { text: string; username: string | undefined };
}

async function insertOrder(trx: Trx, placing: Placing): Promise<WholeOrder> {
  const { order, account, lines, window, settings, now } = placing;
  const terms = termsOf(settings);
  const stored = await trx
    .insertInto('orders')
    .values({
      key: randomBytes(16).toString('hex'),
      status: 'pending',
      created_at: now,
      user_id: account?.id,
      user_name: account?.fullName,
      user_email: account?.email,
      ...contactColumns({
        customer_name: order.name,
        customer_email: order.email ?? '',
        contact_number: order.contact_number,
      }),
      shipping_address: order.shipping_address,
      note: order.note ?? '',
      staff_notes: '',
      if_missing: order.if_missing ?? 'call',
      call_above: toOptionalCents(order.call_above),
      ...windowColumns(window),
      currency: settings.currency,
      ...terms,
      ...totalsOf(lines, terms),
      payment_status: 'Pending',
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const order_id = stored.id;
  const items = await trx
    .insertInto('order_items')
    .values(lines.map((line) => ({ ...line, order_id })))
    .returningAll()
    .execute();
  const events = await trx
    .insertInto('order_events')
    .values({ order_id, at: now, status: 'pending', kind: 'placed', ...placing.event })
    .returningAll()
    .execute();
  // SQLite returns inserted rows in no promised order.
  return {
    ...stored,
    items: items.sort((a, b) => a.id - b.id),
    events,
    payments: [],
    invoices: [],
  };
}

async function accountNamed(trx: Trx, id: number | null | undefined): Promise<Account | null> {
  if (!id) return null;
  const user = await trx.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user) throw badFields({ user: [`There is no account ${id}.`] });
  return { id, fullName: fullNameOf(user), email: user.email };
}

/** For a body that is refused anyway. */
export async function orderFaults(
  db: Queryable,
  order: {
    shipping_address?: string;
    override?: boolean;
    order_items?: Parameters<typeof lineFaults>[1];
  },
): Promise<FieldErrors> {
  return {
    ...(await lineFaults(db, order.order_items)),
    ...(!order.override && areaFaults(order.shipping_address, await readSettings(db))),
  };
}

/** Prices the order, books its window, takes its stock, stores it and queues its mail: all or nothing. */
export function placeOrder(
  context: Context,
  visitor: Visitor,
  order: Wanted,
  {
    idempotencyKey,
    isByPhone = false,
  }: { idempotencyKey: string | undefined; isByPhone?: boolean },
): Promise<WholeOrder> {
  const { caller } = visitor;
  const attempt = idempotencyKey ? attemptOf(idempotencyKey, caller, order) : undefined;
  const overrides = isByPhone && order.override === true;
  return transactInGroup(context.db, async (trx) => {
    const now = context.clock();
    const placedBefore = attempt && (await claimKey(trx, attempt, now));
    if (placedBefore) return requireOrder(trx, placedBefore);

    const settings = await readSettings(trx);
    const { lines, faults } = await resolveLines(trx, order.order_items);
    refuseBadFields({ ...faults, ...(!overrides && areaFaults(order.shipping_address, settings)) });
    if (settings.ordering_paused && !isByPhone)
      throw conflict({ code: 'ordering_paused', detail: settings.pause_message });
    const account = isByPhone ? await accountNamed(trx, order.user) : caller;
    await admitOrder(trx, context, visitor, order);
    const window = await bookWindow(trx, context, settings, {
      id: order.delivery_window,
      overrides,
    });
    await moveStock(trx, { take: lines });

    const event = { text: isByPhone ? 'Placed by phone' : 'Placed', username: caller?.username };
    const placed = await insertOrder(trx, { order, account, lines, window, settings, now, event });
    if (attempt) await tieKeyToOrder(trx, attempt, placed.id);
    await queueConfirmation(trx, context, placed, settings);
    if (!isByPhone) await announceOrder({ trx, context, settings }, placed);
    return placed;
  });
}
