import type { Order } from '@asswad/sdk';

export const IF_MISSING: Record<Order['if_missing'], string> = {
  call: 'Call me',
  substitute: 'Substitute it',
  leave_out: 'Leave it out',
};
