import { displayName } from '@asswad/domain';
import type { ReactElement } from 'react';
import { useGetIdentity } from 'react-admin';
import { useStaff } from '../shop/queries.ts';
import { Choice } from '../../ui/Choice.tsx';

/** Which member of staff has the cash. Hidden while there is only one. */
export function TakerSelect(props: {
  label: string;
  value: number | undefined;
  onChange: (id: number) => void;
}): ReactElement | null {
  const me = useGetIdentity().identity?.id;
  const staff = useStaff().data?.filter(({ scopes }) => scopes?.includes('orders:deliver')) ?? [];
  if (staff.length < 2) return null;
  return (
    <Choice
      label={props.label}
      value={String(props.value ?? me ?? '')}
      options={staff.map((user) => [String(user.id), displayName(user)])}
      onChange={(id) => props.onChange(Number(id))}
    />
  );
}
