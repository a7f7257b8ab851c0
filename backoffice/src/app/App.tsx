import { isSecondTap } from '@asswad/browser';
import { QueryClient } from '@tanstack/react-query';
import { Suspense, type ReactElement } from 'react';
import {
  Admin,
  CustomRoutes,
  Notification,
  Resource,
  type AuthProvider,
  type DataProvider,
} from 'react-admin';
import { Route } from 'react-router-dom';
import { SignInPage } from '../features/sign-in/SignInPage.tsx';
import { findClientError } from '../lib/failures.ts';
import { i18nProvider } from '../providers/i18n-provider.ts';
import { theme } from '../ui/theme.ts';
import { ErrorScreen, NotFoundScreen } from './DeadEnds.tsx';
import { AppLayout } from './layout/AppLayout.tsx';
import { Dashboard, JoinPage, RESOURCES, SCREENS } from './screens.ts';
import { SHOP_ADDRESSES } from './shop-addresses.tsx';

const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a call fails and says so, instead of waiting in a tab that may be closed.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      // A refusal will not change on a second try.
      retry: (failures, error): boolean => failures < 1 && !findClientError(error),
    },
  },
});

/** A tap elsewhere closes a message, but not the rest of the double tap that brought it up. */
function ignoreSecondTap(event: Event): void {
  Object.assign(event, { defaultMuiPrevented: isSecondTap() });
}

function TopNotification(): ReactElement {
  return (
    <Notification
      multiLine
      // At the bottom of a phone, a message would cover the Save button.
      anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
      slotProps={{ clickAwayListener: { onClickAway: ignoreSecondTap } }}
    />
  );
}

export function App(providers: {
  authProvider: AuthProvider;
  dataProvider: DataProvider;
}): ReactElement {
  return (
    <Admin
      {...providers}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      theme={theme}
      darkTheme={null}
      layout={AppLayout}
      dashboard={Dashboard}
      loginPage={SignInPage}
      catchAll={NotFoundScreen}
      error={ErrorScreen}
      notification={TopNotification}
      requireAuth
      disableTelemetry
    >
      {Object.entries(RESOURCES).map(([name, screens]) => (
        <Resource key={name} name={name} {...screens} />
      ))}
      <CustomRoutes noLayout>
        <Route
          path="/join"
          element={
            <Suspense>
              <JoinPage />
            </Suspense>
          }
        />
      </CustomRoutes>
      <CustomRoutes>
        {Object.entries(SCREENS).map(([path, Screen]) => (
          <Route key={path} path={path} element={<Screen />} />
        ))}
        {SHOP_ADDRESSES}
      </CustomRoutes>
    </Admin>
  );
}
