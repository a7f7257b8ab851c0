import { Box, Button, Typography } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Screen } from '../ui/Screen.tsx';

/** It may stand in for the whole app, so it needs nothing of it. */
export function ErrorScreen(): ReactElement {
  // A browser does not try again to load a script that has failed.
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener('online', reload);
    return (): void => removeEventListener('online', reload);
  }, []);
  return (
    <Box role="alert" sx={{ py: 3 }}>
      <Typography variant="h1">This is the error page</Typography>
      <Typography sx={{ my: 2 }}>
        This screen could not be shown. The connection may have dropped, or the back-office may have
        been updated.
      </Typography>
      <Button variant="contained" onClick={() => location.reload()}>
        Reload
      </Button>
    </Box>
  );
}

export function NotFoundScreen(): ReactElement {
  return (
    <Screen title="Page not found">
      <div>
        <Button variant="contained" component={Link} to="/">
          Go to the dashboard
        </Button>
      </div>
    </Screen>
  );
}
