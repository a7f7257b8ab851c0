import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { FilterLiveForm } from 'react-admin';

/** A list's filters, always in view. react-admin's own bar hides them on a phone. */
export function FilterBar({
  children,
  action,
}: {
  children: ReactNode;
  action?: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 1,
        width: '100%',
        mb: 1,
      }}
    >
      <Box sx={{ flex: '0 1 34rem' }}>
        <FilterLiveForm>
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
              gap: 1,
              '& .MuiFormControl-root': { minWidth: 0 },
            }}
          >
            {children}
          </Box>
        </FilterLiveForm>
      </Box>
      {action}
    </Box>
  );
}
