import Add from '@mui/icons-material/Add';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { Button } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PhoneOrderButton } from '../../entities/order/PhoneOrderButton.tsx';
import { Columns } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Tiles } from '../../ui/Tiles.tsx';
import { BackupWarning } from './BackupWarning.tsx';
import { BestSellers } from './BestSellers.tsx';
import { MailWarning } from './MailWarning.tsx';
import { NeedsDoing } from './NeedsDoing.tsx';
import { SalesChart } from './SalesChart.tsx';
import { SetupList } from './SetupList.tsx';
import { SetupWarnings } from './SetupWarnings.tsx';
import { useGet } from '../../providers/api.ts';

const quickActions = (
  <>
    <Button
      variant="contained"
      startIcon={<LocalShippingOutlined />}
      component={Link}
      to="/deliveries"
    >
      Today’s deliveries
    </Button>
    <PhoneOrderButton />
    <Button variant="outlined" startIcon={<Add />} component={Link} to="/products/create">
      Add Product
    </Button>
    <Button variant="outlined" component={Link} to="/orders">
      Manage Orders
    </Button>
    <Button variant="outlined" component={Link} to="/customers">
      Manage Users
    </Button>
  </>
);

export default function Dashboard(): ReactElement {
  const [days, setDays] = useState(30);
  const figures = useGet('/reports/dashboard/', {
    query: { days },
    topic: 'dashboard',
    placeholderData: keepPreviousData,
  });
  const counts = figures.data?.counts;
  return (
    <Screen title="Dashboard" actions={quickActions}>
      <MailWarning />
      <BackupWarning />
      <SetupWarnings />
      <NeedsDoing />
      <SetupList />
      <Tiles
        tiles={[
          { label: 'Products', count: counts?.products, to: '/products' },
          { label: 'Orders', count: counts?.orders, to: '/orders' },
          { label: 'Users', count: counts?.users, to: '/customers' },
          { label: 'Categories', count: counts?.categories, to: '/categories' },
        ]}
      />
      <Loaded query={figures} failure="Failed to load the shop's figures.">
        {(dashboard) => (
          <Columns widths={[3, 2]} from="md">
            <SalesChart dashboard={dashboard} days={days} onDays={setDays} />
            <BestSellers sellers={dashboard.best_sellers} days={days} />
          </Columns>
        )}
      </Loaded>
    </Screen>
  );
}
