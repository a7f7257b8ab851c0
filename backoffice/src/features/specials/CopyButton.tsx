import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { formatShortDate } from '../../lib/format.ts';
import { formatRun, toNextRun, toSpecialBody, toSpecialDraft, type Special } from './specials.ts';
import { api } from '../../providers/api.ts';

/** Makes the same special again, and opens it. */
export function CopyButton({ special }: { special: Special }): ReactElement {
  const [navigate, { today = special.ends_on }] = [useNavigate(), useShopTime()];
  const run = toNextRun(special, today);
  const copying = useAction(async () => {
    const { id } = await api.post('/specials/', {
      body: { ...toSpecialBody(toSpecialDraft(special)), ...run },
    });
    void navigate(`/specials/${id}`);
    return `Copied to ${formatRun(run)}.`;
  }, 'Failed to copy it.');
  return (
    <Button
      variant="outlined"
      disabled={copying.isPending || special.items.length === 0}
      onClick={() => copying.mutate()}
    >
      Copy to {formatShortDate(run.starts_on)}
    </Button>
  );
}
