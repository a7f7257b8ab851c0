import { Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Parts of a form, one below the other. While `isLocked`, nothing in them can be changed. */
export function Fieldset({
  isLocked,
  children,
}: {
  isLocked?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack
      component="fieldset"
      disabled={isLocked}
      useFlexGap
      spacing={2}
      sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}
    >
      {children}
    </Stack>
  );
}
