import { newIdempotencyKey, pageRange, type Order, type User } from '@asswad/sdk';
import { Alert, Stack, Typography } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { groupByWindow, inRunOrder } from '../../entities/order/day-orders.ts';
import { formatDelivery } from '../../entities/order/order-facts.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { installWorker } from '../../lib/service-worker.ts';
import { useToast } from '../../lib/toast.tsx';
import { keptRun, type KeptRun } from '../../providers/kept-run.ts';
import { useMe } from '../../providers/use-can.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { StopCard } from './StopCard.tsx';
import type { Outcome } from './StopDialogs.tsx';
import { changeReports, useReports } from './reports.ts';
import { api, guest } from '../../providers/api.ts';
import { shop } from '../../providers/shop.ts';

/** The driver's open stops, as last fetched. They are kept on the phone, with all that is needed to show them. */
function useRun(user: User | undefined): UseQueryResult<KeptRun> {
  return useQuery({
    queryKey: ['orders', 'run'],
    enabled: user !== undefined,
    initialData: () => keptRun.read() ?? undefined,
    initialDataUpdatedAt: 0,
    async queryFn() {
      const at = Date.now();
      const query = { filter: { driver: user?.id, is_open: true }, range: pageRange(1, 500) };
      const [stops, settings] = await Promise.all([
        api.get('/orders/', { query }),
        guest.get('/api/settings/'),
      ]);
      const run = { user: user as User, settings, at, stops };
      // An answer that comes after a logout must not bring the customers back.
      if (shop.hasSession()) keptRun.write(run);
      changeReports((all) => all.filter(({ sentAt = at }) => sentAt >= at));
      return run;
    },
  });
}

export default function RunScreen(): ReactElement {
  const [me, reports, toast] = [useMe(), useReports(), useToast()];
  const [query, { shortMoment }] = [useRun(me), useShopTime()];
  useEffect(() => void installWorker().catch(() => undefined), []);

  function report(order: Order, outcome: Outcome): void {
    const body = {
      ...outcome,
      id: newIdempotencyKey(),
      at: new Date().getTime(),
      seen_due: order.balance_due,
      taken_by: me?.id,
    };
    const isKept = changeReports((all) =>
      all.some((each) => each.order === order.id) ? all : [...all, { order: order.id, body }],
    );
    if (!isKept)
      toast.error('This phone will not store it. Do not close the page until it is sent.');
  }

  const { data: run, error } = query;
  const runs = groupByWindow(inRunOrder(run?.stops ?? []));
  return (
    <Screen title="My run" width={560}>
      {run && error && (
        <Alert severity="info">
          No signal. This is the run as of {shortMoment(new Date(run.at).toISOString())}, and you
          can go on with it.
        </Alert>
      )}
      <Loaded
        query={run ? { ...query, error: null } : query}
        failure="Failed to fetch your stops. Open this once with a signal."
      >
        {() =>
          runs.length === 0 && (
            <Empty title="No stops">They show here once the shop has given them to you.</Empty>
          )
        }
      </Loaded>
      {runs.map(({ id, orders }) => (
        <Stack key={id} component="section" useFlexGap spacing={1}>
          <Typography variant="h2">{orders[0] && formatDelivery(orders[0])}</Typography>
          {orders.map((order) => (
            <StopCard
              key={order.id}
              order={order}
              report={reports.find((each) => each.order === order.id)}
              onReport={(outcome) => report(order, outcome)}
              onUndo={() =>
                changeReports((all) => all.filter((each) => each.order !== order.id || each.sentAt))
              }
            />
          ))}
        </Stack>
      ))}
    </Screen>
  );
}
