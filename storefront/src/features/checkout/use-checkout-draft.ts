import type { PayBy } from '@asswad/domain';
import type { Settings, User } from '@asswad/sdk';
import { useDraft, type Draft } from '../../lib/form.ts';
import { useSettings } from '../../lib/use-settings.ts';
import { useSession } from '../../stores/session.ts';
import { toDeliveryDetails, type DeliveryDetails } from './delivery-details.ts';

export const listWaysToPay = (settings: Settings | undefined, user: User | null): PayBy[] => [
  ...(user?.has_account ? (['account'] as const) : []),
  ...(['cash', 'card', 'etransfer'] as const).filter((way) =>
    (settings?.payment_methods ?? ['cash']).includes(way),
  ),
];

/** What is typed and chosen at the checkout, less any choice that the shop no longer offers. */
export function useCheckoutDraft(key = 'checkout_form'): Draft<DeliveryDetails> {
  const [user, settings] = [useSession((session) => session.user), useSettings()];
  const draft = useDraft(key, toDeliveryDetails(user));
  const { values } = draft;
  if (!settings) return draft;
  const ways = listWaysToPay(settings, user);
  const pay_by = ways.find((way) => way === values.pay_by) ?? ways[0] ?? '';
  return {
    ...draft,
    values: {
      ...values,
      fulfilment: settings.pickup_enabled ? values.fulfilment : 'delivery',
      pay_by: ways.join() === 'cash' ? '' : pay_by,
    },
  };
}
