import type { Order } from '@asswad/sdk';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOrders } from '../../entities/order/day-orders.ts';
import { PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { DatesPanel } from './DatesPanel.tsx';
import { Deposits } from './Deposits.tsx';
import { SupplierList } from './SupplierList.tsx';
import { useOccasion, type Occasion } from './occasions.ts';
import { shopUrl } from '../../providers/shop.ts';

function Overview({ occasion }: { occasion: Occasion }): ReactElement {
  const query = useOrders({ occasion: occasion.id });
  const orders = (query.data ?? []).filter(({ status }) => status !== 'cancelled');
  return (
    <Loaded query={query} failure="Failed to fetch its orders.">
      {(all: Order[]) => (
        <>
          <ScreenOnly>
            <DatesPanel occasion={occasion} orders={orders} />
          </ScreenOnly>
          <SupplierList occasion={occasion} orders={orders} />
          <ScreenOnly>
            <Stack spacing={2}>
              <Deposits orders={all} />
            </Stack>
          </ScreenOnly>
        </>
      )}
    </Loaded>
  );
}

export default function OccasionScreen(): ReactElement {
  const query = useOccasion();
  const actions = query.data && (
    <>
      <Button variant="contained" component={Link} to="edit">
        Change
      </Button>
      <Button variant="outlined" href={`${shopUrl}/occasions/${query.data.id}`} target="_blank">
        Open its page
      </Button>
      <PrintButton />
    </>
  );
  return (
    <Screen
      title={query.data?.name ?? 'Occasion'}
      back={{ to: '/occasions', label: 'Occasions' }}
      actions={actions}
      width={820}
    >
      <Loaded query={query} failure="Failed to load the occasion.">
        {(occasion: Occasion) => <Overview occasion={occasion} />}
      </Loaded>
    </Screen>
  );
}
