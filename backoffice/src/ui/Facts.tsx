import { Box } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode } from 'react';

/** Values by their labels. An empty one is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'max-content minmax(0, 1fr)',
        alignItems: 'baseline',
        gap: '6px 16px',
        m: 0,
        typography: 'body2',
      }}
    >
      {Object.entries(facts).map(
        ([label, value]) =>
          Boolean(value) && (
            <Fragment key={label}>
              <Box component="dt" sx={{ color: 'text.secondary' }}>
                {label}
              </Box>
              <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line' }}>
                <bdi>{value}</bdi>
              </Box>
            </Fragment>
          ),
      )}
    </Box>
  );
}
