import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { AppBar, Layout } from 'react-admin';

function Bar(): ReactElement {
  return (
    <AppBar>
      <Typography variant="h6" component="span" noWrap sx={{ flex: 1 }}>
        Asswad Grocery
      </Typography>
    </AppBar>
  );
}

export function AppLayout({ children }: { children: ReactNode }): ReactElement {
  return <Layout appBar={Bar}>{children}</Layout>;
}
