// What a screen shows in place of what it has not got.
import { Alert, Box, Button, CircularProgress, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export function Spinner(): ReactElement {
  return <CircularProgress aria-label="Loading" sx={{ display: 'block', mx: 'auto', my: 6 }} />;
}

export function Failure({
  children,
  onRetry,
}: {
  children: ReactNode;
  onRetry: () => unknown;
}): ReactElement {
  const retry = (
    <Button
      color="inherit"
      size="small"
      sx={{ whiteSpace: 'nowrap' }}
      onClick={() => void onRetry()}
    >
      Try again
    </Button>
  );
  return (
    <Alert severity="error" action={retry}>
      {children}
    </Alert>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <Box sx={{ py: 5, textAlign: 'center' }}>
      <Typography variant="h2" component="p">
        {title}
      </Typography>
      <Typography color="textSecondary">{children}</Typography>
    </Box>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  failure: ReactNode;
  /** In place of a list that has no rows. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** What has been loaded stays in view when a later request fails, and so does anything typed in it. */
export function Loaded<Data>({ query, failure, empty, children }: LoadedProps<Data>): ReactElement {
  const [hasFailed, { data }] = [Boolean(query.error), query];
  const ifEmpty = Array.isArray(data) && data.length === 0 ? empty : undefined;
  return (
    <>
      {hasFailed && <Failure onRetry={query.refetch}>{failure}</Failure>}
      {data === undefined ? !hasFailed && <Spinner /> : (ifEmpty ?? children(data))}
    </>
  );
}
