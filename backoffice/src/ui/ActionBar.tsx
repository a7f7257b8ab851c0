import { Alert, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Row } from './Row.tsx';

/** A long form's buttons, and what stops it, always in view. */
export function ActionBar({
  problem,
  children,
}: {
  problem: string | undefined;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack
      useFlexGap
      spacing={1}
      sx={{ position: 'sticky', bottom: 0, zIndex: 2, py: 1, bgcolor: 'background.default' }}
    >
      {problem && (
        <Alert severity="error" sx={{ '& .MuiAlert-message': { maxHeight: '25vh' } }}>
          {problem}
        </Alert>
      )}
      <Row spread>{children}</Row>
    </Stack>
  );
}
