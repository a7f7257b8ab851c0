import { formatWindow } from '@asswad/domain';
import { unwrap, type Order, type Schemas } from '@asswad/sdk';
import { shop } from './api.ts';
import { ALWAYS_FRESH, useQuery, type Loaded, type Query } from './use-query.ts';

export type DeliveryWindow = Schemas['DeliveryWindow'];

export const windowsQuery: Query<DeliveryWindow[]> = {
  key: ['windows'],
  request: () => unwrap(shop().guest.GET('/delivery/windows/')),
};

const pickupWindowsQuery: Query<DeliveryWindow[]> = {
  key: ['windows', 'pickup'],
  request: () =>
    unwrap(shop().guest.GET('/delivery/windows/', { params: { query: { fulfilment: 'pickup' } } })),
};

/** Never renewed in the background, which could change the chosen window unseen. */
export function useWindows(forPickup: boolean): Loaded<DeliveryWindow[]> {
  return useQuery(forPickup ? pickupWindowsQuery : windowsQuery, {
    ...ALWAYS_FRESH,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
}

/** The wanted window if it has room, or else the next that has, or else the earliest. */
export function windowFor(windows: DeliveryWindow[], wantedId: number): DeliveryWindow | undefined {
  const open = windows.filter(({ is_full }) => !is_full);
  return open.find(({ id }) => id >= wantedId) ?? open[0];
}

export function formatOrderWindow({ delivery_date, window_label }: Order): string {
  return formatWindow({ date: delivery_date, label: window_label });
}
