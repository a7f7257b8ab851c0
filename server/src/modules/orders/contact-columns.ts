import type { Row } from '../../db/tables.ts';
import { mailboxKey, phoneKey } from '../../lib/contacts.ts';
import { digitsOf, searchText } from '../../lib/text.ts';

type Contact = Pick<Row<'orders'>, 'customer_name' | 'customer_email' | 'contact_number'>;

/** Who an order is for, with the columns by which they are counted, blocked and searched for. */
export function contactColumns(
  contact: Contact,
): Contact & Pick<Row<'orders'>, 'mailbox_key' | 'phone_key' | 'search_text'> {
  const { customer_name, customer_email, contact_number } = contact;
  const text = searchText(digitsOf(contact_number), contact_number, customer_email, customer_name);
  return {
    customer_name,
    customer_email,
    contact_number,
    mailbox_key: customer_email ? mailboxKey(customer_email) : '',
    phone_key: phoneKey(contact_number),
    // Cut to what its index can hold, which only a name of hundreds of letters exceeds.
    search_text: Array.from(text).slice(0, 600).join(''),
  };
}
