import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { QueryClient } from '@tanstack/react-query';
import { lazy, type ReactElement } from 'react';
import {
  Admin,
  CustomRoutes,
  HttpError,
  Notification,
  Resource,
  type AuthProvider,
  type DataProvider,
} from 'react-admin';
import { SignInPage } from '../features/sign-in/SignInPage.tsx';
import { i18nProvider } from '../providers/i18n-provider.ts';
import { theme } from '../ui/theme.ts';
import { AppLayout } from './AppLayout.tsx';
import { SHOP_ADDRESSES } from './shop-addresses.tsx';

const OrderList = lazy(async () => ({
  default: (await import('../features/orders/OrderList.tsx')).OrderList,
}));
const ProductList = lazy(async () => ({
  default: (await import('../features/products/ProductList.tsx')).ProductList,
}));
const ProductEdit = lazy(async () => ({
  default: (await import('../features/products/ProductEdit.tsx')).ProductEdit,
}));
const ProductCreate = lazy(async () => ({
  default: (await import('../features/products/ProductCreate.tsx')).ProductCreate,
}));

const queryClient = new QueryClient({
  defaultOptions: {
    // A refusal will not change on a second try.
    queries: { retry: (failures, error): boolean => failures < 1 && !(error instanceof HttpError) },
    // Offline, a save fails and says so, instead of waiting in a tab that may be closed.
    mutations: { networkMode: 'always' },
  },
});

/** At the bottom of a phone, a message would cover the Save button. */
function TopNotification(): ReactElement {
  return <Notification anchorOrigin={{ vertical: 'top', horizontal: 'center' }} />;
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
      loginPage={SignInPage}
      notification={TopNotification}
      requireAuth
      disableTelemetry
    >
      <Resource name="orders" icon={ReceiptLongOutlined} list={OrderList} />
      <Resource
        name="products"
        icon={Inventory2Outlined}
        list={ProductList}
        edit={ProductEdit}
        create={ProductCreate}
        recordRepresentation="name"
      />
      <Resource name="categories" recordRepresentation="name" />
      <CustomRoutes>{SHOP_ADDRESSES}</CustomRoutes>
    </Admin>
  );
}
