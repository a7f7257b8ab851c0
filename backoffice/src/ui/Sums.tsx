import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export interface Sum {
  label: string;
  amount: ReactNode;
  isTotal?: boolean;
}

const LINE = { display: 'flex', justifyContent: 'space-between', gap: 2, py: 0.5 };
const TOTAL = { ...LINE, fontWeight: 700, borderTop: 1, borderColor: 'divider' };

/** Amounts by their labels, one below the other as on a till roll. */
export function Sums({ sums }: { sums: Sum[] }): ReactElement {
  return (
    <Box component="dl" sx={{ m: 0, typography: 'body1', fontVariantNumeric: 'tabular-nums' }}>
      {sums.map(({ label, amount, isTotal }, at) => (
        <Box key={at} sx={isTotal ? TOTAL : LINE}>
          <dt>{label}</dt>
          <Box component="dd" sx={{ m: 0, whiteSpace: 'nowrap' }}>
            {amount}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
