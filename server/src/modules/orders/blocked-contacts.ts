import type { Schemas } from '@asswad/sdk/types';
import type { Queryable, Trx } from '../../db/database.ts';
import { idIn, paginateQuery } from '../../db/listing.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/tables.ts';
import type { Caller, Query } from '../../http/handlers.ts';
import { isoTime } from '../../lib/clock.ts';
import { contactKey, mailboxKey, parsePhoneNumbers, phoneKeys } from '../../lib/contacts.ts';
import { badField, found } from '../../lib/http-errors.ts';
import type { Listing } from '../../lib/listing.ts';
import type { Context } from '../context.ts';

type Blocked = Schemas['BlockedContact'];

function toBlockedJson({
  id,
  contact,
  reason,
  created_at,
  username,
}: Row<'blocked_contacts'>): Blocked {
  return { id, contact, reason, created_at: isoTime(created_at), by: username };
}

const selectBlocks = prepared((db, ...keys: string[]) =>
  db.selectFrom('blocked_contacts').selectAll().where('contact_key', 'in', keys).orderBy('id'),
);

export async function findBlock(
  db: Queryable,
  phone: string,
  emails: (string | undefined)[],
): Promise<Row<'blocked_contacts'> | undefined> {
  const keys = [...phoneKeys(phone), ...emails.map((email = '') => mailboxKey(email))];
  return (await selectBlocks(db, ...keys))[0];
}

export function listBlockedContacts(
  db: Queryable,
  { range, sort: [, direction] = ['id', 'DESC'] }: Query<'listBlockedContacts'>,
): Promise<Listing<Blocked>> {
  const rows = db.selectFrom('blocked_contacts');
  const load = async (ids: number[]): Promise<Blocked[]> =>
    (await rows.selectAll().where(idIn(ids)).execute()).map(toBlockedJson);
  return paginateQuery({ rows, sortBy: 'id', direction, range, load });
}

export async function blockContact(
  trx: Trx,
  { clock }: Context,
  { username }: Caller,
  { contact, reason = '' }: { contact: string; reason?: string },
): Promise<Blocked> {
  const numbers = contact.includes('@') ? [] : parsePhoneNumbers(contact);
  // Of several numbers, each is blocked by itself.
  const contacts = numbers.length > 1 ? numbers : [contact];
  if (!contactKey(contact))
    throw badField('contact', 'invalid', 'Enter a phone number or an email address.');
  const rows = await trx
    .insertInto('blocked_contacts')
    .values(
      contacts.map((each) => ({
        contact: each,
        contact_key: contactKey(each),
        reason,
        created_at: clock(),
        username,
      })),
    )
    .onConflict((clash) =>
      clash
        .column('contact_key')
        .doUpdateSet((eb) => ({ contact_key: eb.ref('excluded.contact_key') })),
    )
    .returningAll()
    .execute();
  return toBlockedJson(found(rows[0], 'blocked contact'));
}

export async function unblockContact(db: Queryable, id: number): Promise<void> {
  const deleting = db.deleteFrom('blocked_contacts').where('id', '=', id).returning('id');
  found(await deleting.executeTakeFirst(), 'blocked contact');
}
