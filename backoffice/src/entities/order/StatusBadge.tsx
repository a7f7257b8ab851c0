import { isPickup, PICKUP_STATUSES } from '@asswad/domain';
import type { ReactElement } from 'react';
import { capitalize } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { STATUSES } from './order-statuses.ts';

/** A status that this version does not know is shown as it came, in grey. */
export function StatusBadge({
  status,
  fulfilment,
}: {
  status: string;
  fulfilment?: string;
}): ReactElement {
  const known = STATUSES.find(({ id }) => id === status);
  return (
    <Badge
      label={
        isPickup({ fulfilment }) && PICKUP_STATUSES[status]
          ? capitalize(PICKUP_STATUSES[status])
          : (known?.name ?? status)
      }
      tone={known?.tone}
    />
  );
}
