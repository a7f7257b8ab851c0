// An order costs nothing until the door, so these keep anyone from tying up the stock.
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Trx } from '../../db/database.ts';
import { countOf } from '../../db/sums.ts';
import type { Visitor } from '../../http/handlers.ts';
import { mailboxKey, phoneKey, phoneKeys } from '../../lib/contacts.ts';
import { conflict, forbidden } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { countAgainst, lockSubject } from '../limits/rate-limits.ts';
import { isAnyBlocked } from './blocked-contacts.ts';

const MOST_OPEN = { guest: 5, account: 20 };

async function hasTooManyOpen(
  trx: Trx,
  context: Context,
  { caller }: Visitor,
  keys: Record<'mailbox_key' | 'phone_key', string>,
): Promise<boolean> {
  const open = trx.selectFrom('orders').where('status', 'not in', ['completed', 'cancelled']);
  if (caller) {
    await lockSubject(trx, context, `account ${caller.id}`);
    return (await countOf(open.where('user_id', '=', caller.id))) >= MOST_OPEN.account;
  }
  for (const [column, key] of Object.entries(keys)) {
    if (!key) continue;
    await lockSubject(trx, context, key);
    const theirs = open.where('user_id', 'is', null).where(sql.ref(column), '=', key);
    if ((await countOf(theirs)) >= MOST_OPEN.guest) return true;
  }
  return false;
}

export async function refuseBlocked(
  trx: Trx,
  phone: string,
  emails: (string | undefined)[],
): Promise<void> {
  const keys = [...phoneKeys(phone), ...emails.map((email = '') => mailboxKey(email))];
  if (await isAnyBlocked(trx, keys))
    throw forbidden('We cannot take this order online. Please call the shop.');
}

export async function admitOrder(
  trx: Trx,
  context: Context,
  visitor: Visitor,
  { email = '', contact_number }: Schemas['PhoneOrder'],
): Promise<void> {
  const { caller, address } = visitor;
  if (caller?.isStaff) return;
  await refuseBlocked(trx, contact_number, [email, caller?.email]);
  if (!context.hasRateLimits) return;
  await countAgainst(context, 'orders', address, trx);
  const keys = { mailbox_key: mailboxKey(email), phone_key: phoneKey(contact_number) };
  if (await hasTooManyOpen(trx, context, visitor, keys)) {
    throw conflict({
      code: 'too_many_open_orders',
      detail: caller
        ? `You already have ${MOST_OPEN.account} orders on their way. Please wait for one, or call the shop.`
        : `This phone number or email address already has ${MOST_OPEN.guest} orders on their way. Please log in or call the shop.`,
    });
  }
}
