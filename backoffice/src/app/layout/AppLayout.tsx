import { Alert, GlobalStyles } from '@mui/material';
import {
  lazy,
  memo,
  Suspense,
  useEffect,
  useEffectEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Layout, useSidebarState } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAttention, useSettings, useShopName } from '../../entities/shop/queries.ts';
import { useWatchOrders } from '../../features/new-orders/use-watch-orders.ts';
import { WaitingReports } from '../../features/run/WaitingReports.tsx';
import { useSendReports } from '../../features/run/use-send-reports.ts';
import { useCan, useMe } from '../../providers/use-can.ts';
import { PrintStyles } from '../../ui/Print.tsx';
import { TabTitleContext } from '../../ui/Screen.tsx';
import { ErrorScreen } from '../DeadEnds.tsx';
import { LeaveGuard } from './LeaveGuard.tsx';
import { MainMenu } from './MainMenu.tsx';
import { OwnWork } from './OwnWork.tsx';
import { TopBar } from './TopBar.tsx';

const SecondFactorGate = lazy(() => import('../../features/sign-in/SecondFactorGate.tsx'));

// The frame is drawn again as each of its first answers comes, and these are most of it.
const [KeptMenu, KeptBar] = [memo(MainMenu), memo(TopBar)];

function Warnings(): ReactElement {
  const maySetUp = useCan('settings:write');
  return (
    <>
      {useAttention().isError && (
        <Alert severity="warning" sx={{ mt: 2 }}>
          The shop cannot be reached, so new orders will not show. It is tried again every few
          seconds.
        </Alert>
      )}
      {useSettings().data?.ordering_paused && (
        <Alert severity="warning" sx={{ mt: 2 }}>
          Ordering is paused.{' '}
          {maySetUp && <Link to="/settings/ordering">Resume it in Settings.</Link>}
        </Alert>
      )}
    </>
  );
}

function Frame({ children }: { children: ReactNode }): ReactElement {
  useWatchOrders();
  useSendReports();
  const waiting = useAttention().data?.new_orders;
  const shopName = useShopName();
  const toTabTitle = (title: string): string =>
    `${waiting ? `(${waiting}) ` : ''}${title} · ${shopName}`;
  // Until it is stored, the menu follows the width, and printing from a phone would leave it half open.
  const [isMenuOpen, setMenuOpen] = useSidebarState();
  const keepMenu = useEffectEvent(() => setMenuOpen(isMenuOpen));
  useEffect(() => keepMenu(), []);
  return (
    <Layout appBar={KeptBar} menu={KeptMenu} error={ErrorScreen} appBarAlwaysOn>
      <PrintStyles />
      <GlobalStyles
        styles={({ palette }) => ({ 'a:not([class])': { color: palette.primary.main } })}
      />
      <LeaveGuard />
      <Warnings /> <WaitingReports />
      <TabTitleContext value={toTabTitle}>
        <OwnWork>{children}</OwnWork>
      </TabTitleContext>
    </Layout>
  );
}

export function AppLayout({ children }: { children: ReactNode }): ReactElement {
  const step = useMe()?.second_factor_step;
  return step ? (
    <Suspense>
      <SecondFactorGate step={step} />
    </Suspense>
  ) : (
    <Frame>{children}</Frame>
  );
}
