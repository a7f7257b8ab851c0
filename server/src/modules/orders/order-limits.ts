// An order costs nothing until the door, so these keep anyone from tying up the stock.
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Trx } from '../../db/database.ts';
import { countRows } from '../../db/sums.ts';
import type { Visitor } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { mailboxKey, phoneKey } from '../../lib/contacts.ts';
import { conflict, forbidden, HttpError } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import {
  consumeRateLimit,
  lockSubject,
  requireUnderLimit,
  type Limit,
} from '../limits/rate-limits.ts';
import { findBlock } from './blocked-contacts.ts';

const MAX_OPEN = { guest: 5, account: 20 };

async function hasTooManyOpen(
  trx: Trx,
  context: Context,
  { caller }: Visitor,
  keys: Record<'mailbox_key' | 'phone_key', string>,
): Promise<boolean> {
  const open = trx.selectFrom('orders').where('status', 'not in', ['completed', 'cancelled']);
  if (caller) {
    await lockSubject(trx, context, `account ${caller.id}`);
    return (
      (await countRows(open.where('user_id', '=', caller.id).where('is_guest', '=', 0))) >=
      MAX_OPEN.account
    );
  }
  for (const [column, key] of Object.entries(keys)) {
    if (!key) continue;
    await lockSubject(trx, context, key);
    const theirs = open.where('is_guest', '=', sql.lit(1)).where(sql.ref(column), '=', key);
    if ((await countRows(theirs)) >= MAX_OPEN.guest) return true;
  }
  return false;
}

export const blockedContact = (): HttpError =>
  forbidden('blocked_contact', 'We cannot take this order online. Please call the shop.');

export async function requireNotBlocked(
  trx: Trx,
  phone: string,
  emails: (string | undefined)[],
): Promise<void> {
  if (await findBlock(trx, phone, emails)) throw blockedContact();
}

/** Staff are told why, and may take the order all the same. */
export async function warnOfBlock(
  trx: Trx,
  phone: string,
  emails: (string | undefined)[],
): Promise<void> {
  const block = await findBlock(trx, phone, emails);
  if (!block) return;
  const reason = block.reason ? `: ${block.reason}` : '.';
  throw conflict({ code: 'blocked_contact', detail: `${block.contact} is blocked${reason}` });
}

/** One shopper's refusals are stopped first, and so do not use up their neighbours' allowance. */
const rejectionCounts = (address: string, email = ''): [Limit, string][] => [
  ['refusedOrdersOfOneShopper', `${address} ${mailboxKey(email)}`],
  ['refusedOrders', address],
];

export async function countRejection(
  context: Context,
  { caller, address }: Visitor,
  email?: string,
): Promise<void> {
  if (can(caller, 'orders:write')) return;
  for (const [limit, subject] of rejectionCounts(address, email))
    await consumeRateLimit(context, limit, subject);
}

/** A refusal rolls its transaction back, so it is counted outside it. */
export async function withRejectionLimit<Result>(
  context: Context,
  visitor: Visitor,
  email: string,
  place: () => Promise<Result>,
): Promise<Result> {
  if (can(visitor.caller, 'orders:write')) return place();
  for (const [limit, subject] of rejectionCounts(visitor.address, email))
    await requireUnderLimit(context, limit, subject);
  try {
    return await place();
  } catch (error) {
    // A repeat that meets its twin is no refusal.
    const isTwin = error instanceof HttpError && error.body.code === 'key_reused';
    if (error instanceof HttpError && !isTwin) await countRejection(context, visitor, email);
    throw error;
  }
}

export async function checkOrderLimits(
  trx: Trx,
  context: Context,
  visitor: Visitor,
  { email = '', contact_number }: Schemas['PhoneOrder'],
): Promise<void> {
  const { caller, address } = visitor;
  if (can(caller, 'orders:write') || !context.hasRateLimits) return;
  await consumeRateLimit(context, 'orders', address, trx);
  const keys = { mailbox_key: mailboxKey(email), phone_key: phoneKey(contact_number) };
  if (await hasTooManyOpen(trx, context, visitor, keys)) {
    throw conflict({
      code: 'too_many_open_orders',
      detail: caller
        ? `You already have ${MAX_OPEN.account} orders on their way. Please wait for one, or call the shop.`
        : `This phone number or email address already has ${MAX_OPEN.guest} orders on their way. Please log in or call the shop.`,
    });
  }
}
