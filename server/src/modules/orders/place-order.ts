import {
  choosePayBy,
  isPickup,
  pickLanguage,
  t,
  toOptionalCents,
  toTerms,
  translateName,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable, Trx } from '../../db/database.ts';
import { insertForIds, insertMany } from '../../db/insert-many.ts';
import { lockCatalog } from '../../db/locks.ts';
import { flag, type Flag, type Row } from '../../db/tables.ts';
import type { Caller, Visitor } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import {
  badField,
  throwIfInvalid,
  wordedConflict,
  type FieldErrors,
} from '../../lib/http-errors.ts';
import { findUser } from '../accounts/queries.ts';
import type { WholeProduct } from '../catalog/catalog-json.ts';
import { lockOccasion, type WholeOccasion } from '../catalog/occasion-queries.ts';
import { readCatalogVersion } from '../catalog/terms-cache.ts';
import type { Context } from '../context.ts';
import { bookWindow, validateFulfilment } from '../delivery/capacity.ts';
import type { Window } from '../delivery/windows.ts';
import { takeStockFor } from '../inventory/order-stock.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { newOrderKey } from './access.ts';
import { findBlock } from './blocked-contacts.ts';
import { contactColumns } from './contact-columns.ts';
import type { OrderEvent } from './events.ts';
import { resolveLines, toSale, validateLines, type Line } from './lines.ts';
import { windowColumns } from './move-order.ts';
import { publishEvents } from './notices.ts';
import { accountByAddress, accountColumns, type AccountColumns } from './order-account.ts';
import { blockedContact, checkOrderLimits, warnOfBlock } from './order-limits.ts';
import {
  calculateNewTotals,
  requireMinimum,
  validateAddress,
  validateOccasionDay,
  validatePayBy,
} from './order-terms.ts';
import { toItemColumns, type WholeOrder } from './order.ts';
import { requireOpenForOrders, requireQuota, withTags } from './quota.ts';
import { requireSpecialsAsShown, requireWithinLimits } from './special-limits.ts';

/** A shopper's order is one of these too, with an e-mail address and without `user` and `override`. */
type Wanted = Schemas['PhoneOrder'];
type Account = AccountColumns & Record<'is_guest' | 'hand_slaughtered_only', Flag>;

interface Placing {
  order: Wanted;
  account: Account;
  lines: Line[];
  window: Window;
  occasion: WholeOccasion | undefined;
  settings: Settings;
  now: number;
  event: OrderEvent;
}

async function insertOrder(trx: Trx, placing: Placing): Promise<WholeOrder> {
  const { order, account, lines, window, settings, now } = placing;
  const terms = toTerms(settings);
  const { name: customer_name, email: customer_email = '', contact_number } = order;
  const own = {
    key: newOrderKey(),
    status: 'pending',
    created_at: now,
    shipping_address: isPickup(order) ? '' : (order.shipping_address ?? ''),
    fulfilment: order.fulfilment ?? 'delivery',
    pay_by: order.pay_by ?? choosePayBy(settings),
    hand_slaughtered_only: flag(order.hand_slaughtered_only) ?? account.hand_slaughtered_only,
    note: order.note ?? '',
    language: pickLanguage([order.language], settings.languages),
    staff_notes: '',
    if_missing: order.if_missing ?? 'call',
    call_above: toOptionalCents(order.call_above),
    occasion_id: placing.occasion?.id,
    occasion_name: placing.occasion?.name,
    currency: settings.currency,
    payment_status: 'Pending',
  } as const;
  const contact = contactColumns({ customer_name, customer_email, contact_number });
  const sums = Object.assign({}, terms, calculateNewTotals(lines, terms, order));
  const row = Object.assign(Object.assign({}, account, contact, own), windowColumns(window), sums);
  const [stored] = (await insertMany(trx, 'orders', [row], 'returning *')) as [Row<'orders'>];
  const placed = lines.map((line) => Object.assign(line, { order_id: stored.id, version: 1 }));
  const ids = await insertForIds(trx, 'order_items', placed.map(toItemColumns));
  const items = placed.map((line, at) => Object.assign(line, { id: ids[at] ?? 0 }));
  return Object.assign(stored, { items, events: [placing.event], payments: [], invoices: [] });
}

function accountFor(
  id: number | null | undefined,
  user: Row<'users'> | undefined,
  byAddress: AccountColumns,
): Account {
  if (id && !user) throw badField('user', 'not_found', `There is no account ${id}.`);
  return user
    ? { ...accountColumns(user), is_guest: 0, hand_slaughtered_only: user.hand_slaughtered_only }
    : { ...byAddress, is_guest: 1, hand_slaughtered_only: 0 };
}

type Terms = Pick<Wanted, 'fulfilment' | 'shipping_address' | 'pay_by' | 'override'>;

function validateTerms(
  order: Terms,
  settings: Settings,
  user: Row<'users'> | undefined,
): FieldErrors {
  return {
    ...validateFulfilment(order.fulfilment, settings),
    ...(!isPickup(order) &&
      validateAddress(order.shipping_address, settings, order.override ?? false)),
    ...validatePayBy(order.pay_by, settings, user),
  };
}

/** For a body that is refused anyway. A field that is known to be bad keeps its own error. */
export async function validateOrder(
  db: Queryable,
  order: Terms & Parameters<typeof validateLines>[2],
  caller: Caller | null,
  userId: number | null | undefined,
  known: FieldErrors,
): Promise<FieldErrors> {
  const errors = validateTerms(
    order,
    await readSettings(db),
    userId ? await findUser(db, userId) : undefined,
  );
  if (known.shipping_address ?? known.fulfilment) delete errors.shipping_address;
  return { ...(await validateLines(db, caller, order)), ...errors };
}

/** Prices the order, books its window, takes its stock, stores it and queues its mail: all or nothing. */
export async function placeOrder(
  trx: Trx,
  context: Context,
  visitor: Visitor,
  order: Wanted,
  { isByPhone = false } = {},
): Promise<WholeOrder> {
  const { caller } = visitor;
  const overrides = isByPhone && order.override === true;
  // First, so that an order that has waited for an import has its prices.
  await lockCatalog(trx, 'shared');
  const userId = isByPhone || caller?.isKey ? order.user : caller?.id;
  // Asked together, these are one round trip.
  const [settings, version, user, byAddress, block] = await Promise.all([
    readSettings(trx),
    readCatalogVersion(trx),
    userId ? findUser(trx, userId) : undefined,
    accountByAddress(trx, userId ? '' : (order.email ?? '')),
    can(caller, 'orders:write')
      ? undefined
      : findBlock(trx, order.contact_number, [order.email, caller?.email]),
  ]);
  const now = context.clock();
  const occasion = await lockOccasion(trx, order.occasion);
  if (occasion && !overrides) requireOpenForOrders(occasion, now, settings);
  const sale = toSale(caller, settings, now, occasion);
  sale.load = (ids): Promise<WholeProduct[]> => context.loadTerms(trx, version, ids, sale.day);
  const { lines, fieldErrors } = await resolveLines(trx, sale, order.order_items);
  throwIfInvalid({
    ...fieldErrors,
    ...validateTerms(order, settings, user),
    ...validateOccasionDay(order.occasion_day, occasion),
  });
  if (settings.ordering_paused && !isByPhone)
    throw wordedConflict({ code: 'ordering_paused' }, () =>
      t(translateName(settings.pause_message)),
    );
  const account = accountFor(userId, user, byAddress);
  if (isByPhone && !overrides)
    await warnOfBlock(trx, order.contact_number, [order.email, account.user_email ?? '']);
  if (block) throw blockedContact();
  await checkOrderLimits(trx, context, visitor, order);
  await requireSpecialsAsShown(trx, order.order_items, settings, now);
  if (!overrides) requireWithinLimits(lines);
  if (occasion) await requireQuota(trx, occasion, lines);
  if (!overrides && !isPickup(order)) requireMinimum(lines, settings, caller);
  const window = await bookWindow(trx, context, settings, {
    id: order.delivery_window,
    fulfilment: order.fulfilment ?? 'delivery',
    overrides,
    occasion,
    day: order.occasion_day,
  });
  const tagged = occasion ? await withTags(trx, occasion.id, lines) : lines;

  const event: OrderEvent = {
    type: 'order.placed',
    at: now,
    username: caller?.username ?? null,
    data: {
      is_by_phone: isByPhone,
      is_by_staff: can(caller, 'orders:write'),
      status: 'pending',
      previous_status: null,
    },
  };
  const [placed, stockEvents] = await takeStockFor(trx, caller?.username, lines, () =>
    insertOrder(trx, {
      order: { language: visitor.locale?.language, ...order },
      account,
      lines: tagged,
      window,
      occasion,
      settings,
      now,
      event,
    }),
  );
  await publishEvents({ trx, context, settings }, placed, [event], stockEvents);
  return placed;
}
