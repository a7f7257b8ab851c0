import { type Order } from '@asswad/sdk';
import { type ReactElement } from 'react';
import { api } from '../../providers/api.ts';
import { findClientError } from '../../lib/failures.ts';
import { ConfirmButton } from '../../ui/ConfirmDialog.tsx';

export function BlockButton({ order }: { order: Order }): ReactElement {
  const contacts = [order.customer_email, order.contact_number].filter(Boolean);
  async function block(): Promise<string> {
    for (const contact of contacts)
      await api
        .post('/blocked/', { body: { contact, reason: `Order #${order.id}` } })
        .catch((error: unknown) => {
          // What was typed as a phone number may be none, and then there is nothing to block.
          if (findClientError(error)?.status !== 400) throw error;
        });
    return 'Blocked.';
  }
  return (
    <ConfirmButton
      title="Block this contact?"
      confirm="Block"
      run={block}
      failure="Failed to block."
    >
      New orders from {contacts.join(' or ')} will be refused. This order stays as it is. To undo
      it, go to Customers, then Blocked.
    </ConfirmButton>
  );
}
