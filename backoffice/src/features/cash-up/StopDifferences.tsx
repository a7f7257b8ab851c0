import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAttention } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { formatUnsigned } from '../../lib/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useGet, api } from '../../providers/api.ts';

/** Of any day, until each is checked. */
export function StopDifferences(): ReactElement | null {
  const { shortMoment } = useShopTime();
  const isAny = useAttention().data?.warnings.some(({ code }) => code === 'stop_differences');
  const { data = [] } = useGet('/delivery/differences/', {
    topic: 'orders',
    enabled: isAny === true,
  });

  const checking = useAction(
    (id: number) => api.delete('/delivery/differences/{id}/', { path: { id } }),
    'Not saved.',
  );
  if (!isAny) return null;
  return (
    <Panel title="Changed while a driver was out" hint="The money that they took is recorded.">
      {data.map(({ id, order, at, driver, detail, balance_due }) => (
        <Alert
          key={id}
          severity="warning"
          action={
            <Button
              color="inherit"
              disabled={checking.isPending}
              onClick={() => checking.mutate(id)}
            >
              Checked
            </Button>
          }
        >
          <Link to={`/orders/${order}`}>#{order}</Link>, {driver}, {shortMoment(at)}. {detail}{' '}
          {Number(balance_due) !== 0 && (
            <strong>
              That left {formatUnsigned(balance_due)} to{' '}
              {Number(balance_due) < 0 ? 'refund' : 'pay'}.
            </strong>
          )}
        </Alert>
      ))}
    </Panel>
  );
}
