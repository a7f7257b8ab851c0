import { LinearProgress, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Soft } from './Panel.tsx';

interface Props {
  label: string;
  /** Left out where it is not known. */
  percent?: number;
  children: ReactNode;
}

export function Progress({ label, percent, children }: Props): ReactElement {
  return (
    <Stack useFlexGap spacing={1} sx={{ width: '100%' }}>
      <LinearProgress
        aria-label={label}
        variant={percent === undefined ? 'indeterminate' : 'determinate'}
        value={percent}
      />
      <Soft>
        <span role="status">{children}</span>
      </Soft>
    </Stack>
  );
}
