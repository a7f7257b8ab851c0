import { Typography } from '@mui/material';
import type { ReactElement } from 'react';

export function ScreenHeading({ children }: { children: string }): ReactElement {
  return (
    <Typography variant="h1" sx={{ mt: 2.5, mb: 1 }}>
      <title>{`${children} · Asswad Grocery`}</title>
      <bdi>{children}</bdi>
    </Typography>
  );
}
