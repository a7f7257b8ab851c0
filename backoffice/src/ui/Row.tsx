import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Things side by side, which wrap where there is no room. */
export function Row({ spread, children }: { spread?: boolean; children: ReactNode }): ReactElement {
  const justifyContent = spread ? 'space-between' : undefined;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, justifyContent }}>
      {children}
    </Box>
  );
}

/** Columns of these widths from `from` up, and one column below that. */
export function Columns({
  widths,
  from = 'sm',
  children,
}: {
  widths: number[];
  from?: 'sm' | 'md';
  children: ReactNode;
}): ReactElement {
  const gridTemplateColumns = {
    xs: 'minmax(0, 1fr)',
    [from]: widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
  };
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2, alignItems: 'start' }}>{children}</Box>
  );
}
