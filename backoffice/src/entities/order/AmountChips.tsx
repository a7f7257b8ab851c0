import { formatCents, fromCents } from '@asswad/domain';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Row } from '../../ui/Row.tsx';
import { ToggleChip } from '../../ui/Toggle.tsx';

function describeChange(handed: number, due: number, isCash: boolean): string {
  if (handed === due) return isCash ? 'No change to give' : 'Paid in full';
  return handed > due
    ? `${isCash ? 'Change' : 'Too much by'}: ${formatCents(handed - due)}`
    : `Still to pay: ${formatCents(due - handed)}`;
}

interface Props {
  amounts: number[];
  /** What is typed. */
  cents: number | undefined;
  due: number;
  isCash: boolean;
  onPick: (amount: string) => void;
}

/** The likely amounts, and what the chosen one leaves. */
export function AmountChips({ amounts, cents, due, isCash, onPick }: Props): ReactElement {
  return (
    <>
      <Row>
        {amounts.map((each) => (
          <ToggleChip
            key={each}
            label={formatCents(each)}
            isOn={each === cents}
            onClick={() => onPick(fromCents(each))}
          />
        ))}
      </Row>
      <Typography role="status" sx={{ fontSize: '1.5rem', fontWeight: 700, minHeight: 36 }}>
        {cents !== undefined && describeChange(cents, due, isCash)}
      </Typography>
    </>
  );
}
