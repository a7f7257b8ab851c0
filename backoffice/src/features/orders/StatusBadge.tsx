import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { STATUSES } from './statuses.ts';

/** A status that this version does not know is shown as it came, in grey. */
export function StatusBadge({ status }: { status: string }): ReactElement {
  const { name = status, color, bgcolor } = STATUSES.find(({ id }) => id === status) ?? {};
  return <Chip size="small" label={name} sx={{ color, bgcolor, fontWeight: 600 }} />;
}
