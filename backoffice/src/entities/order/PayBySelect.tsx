import { formatPayBy, type PayBy } from '@asswad/domain';
import type { User } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useSettings } from '../shop/queries.ts';

interface Props {
  value: PayBy;
  fulfilment: string;
  /** Whose account it might go on. */
  userId: number | undefined;
  onChange: (value: PayBy) => void;
}

/** Hidden where there is only one way. */
export function PayBySelect({ value, fulfilment, userId, onChange }: Props): ReactElement | null {
  const settings = useSettings().data;
  const { data: users } = useGetList<User>(
    'customers',
    { filter: { id: [userId] } },
    { ...SHOWN_IN_PLACE, enabled: userId !== undefined && settings?.owing_enabled === true },
  );
  const hasAccount = users?.some(({ id, has_account }) => id === userId && has_account);
  const ways = new Set<PayBy>([
    ...(settings?.payment_methods ?? []),
    ...(hasAccount ? (['account'] as const) : []),
    value,
  ]);
  if (ways.size < 2) return null;
  return (
    <Choice
      label="To be paid"
      value={value}
      options={[...ways].map((pay_by) => [pay_by, formatPayBy({ pay_by, fulfilment })] as const)}
      onChange={onChange}
    />
  );
}
