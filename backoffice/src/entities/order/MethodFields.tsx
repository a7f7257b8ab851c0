import { PAYMENT_METHODS, type PaymentMethod } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactElement } from 'react';
import { useSettings } from '../shop/queries.ts';
import { TextBox } from '../../ui/TextBox.tsx';

export interface Tender {
  method: PaymentMethod;
  reference: string;
}

/** The ways that staff can record: cash, the shop's others, and those that the order already has. */
export function useMethods(order?: Order): PaymentMethod[] {
  const used = [order?.pay_by, ...(order?.payments ?? []).map(({ method }) => method)];
  const taken = ['cash', ...(useSettings().data?.payment_methods ?? []), ...used];
  return (Object.keys(PAYMENT_METHODS) as PaymentMethod[]).filter((method) =>
    taken.includes(method),
  );
}

interface Props {
  methods: PaymentMethod[];
  value: Tender;
  onChange: (tender: Tender) => void;
}

/** Hidden in a shop that takes only cash. */
export function MethodChips({ methods, value, onChange }: Props): ReactElement | null {
  if (methods.length < 2) return null;
  return (
    <ToggleButtonGroup
      exclusive
      fullWidth
      color="primary"
      aria-label="Way to pay"
      value={value.method}
    >
      {methods.map((method) => (
        <ToggleButton
          key={method}
          value={method}
          sx={{ textTransform: 'none', fontWeight: 700 }}
          onClick={() => onChange({ method, reference: '' })}
        >
          {PAYMENT_METHODS[method]}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function ReferenceField({ value, onChange }: Omit<Props, 'methods'>): ReactElement | null {
  if (value.method === 'cash') return null;
  return (
    <TextBox
      label="Reference (optional)"
      autoComplete="off"
      helperText={
        value.method === 'card'
          ? 'From the terminal’s slip. Never the card’s number.'
          : 'From the bank’s notice.'
      }
      value={value.reference}
      maxLength={100}
      onChange={(text) => onChange({ ...value, reference: text })}
    />
  );
}
