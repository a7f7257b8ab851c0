// Each screen is loaded when it is first opened.
import { lazy } from 'react';

export const Dashboard = lazy(() => import('../features/dashboard/Dashboard.tsx'));
export const JoinPage = lazy(() => import('../features/sign-in/JoinPage.tsx'));
const ProductEdit = lazy(() => import('../features/product-form/ProductEdit.tsx'));
const OccasionFormScreen = lazy(() => import('../features/occasions/OccasionFormScreen.tsx'));

/** react-admin's resources, whose screens it opens only to those who may see them. */
export const RESOURCES = {
  orders: {
    list: lazy(() => import('../features/orders/OrderList.tsx')),
    edit: lazy(() => import('../features/orders/OrderScreen.tsx')),
    create: lazy(() => import('../features/phone-order/PhoneOrderScreen.tsx')),
  },
  products: {
    list: lazy(() => import('../features/catalogue/ProductList.tsx')),
    create: lazy(() => import('../features/product-form/ProductWizard.tsx')),
    edit: ProductEdit,
  },
  categories: {
    list: lazy(() => import('../features/categories/Categories.tsx')),
    recordRepresentation: 'name',
  },
  imports: {
    list: lazy(() => import('../features/imports/ImportsScreen.tsx')),
    edit: lazy(() => import('../features/imports/ImportScreen.tsx')),
  },
  customers: {
    list: lazy(() => import('../features/customers/CustomerList.tsx')),
    edit: lazy(() => import('../features/customers/CustomerScreen.tsx')),
  },
  blocked: { list: lazy(() => import('../features/blocked/BlockedList.tsx')) },
  messages: { list: lazy(() => import('../features/messages/MessageList.tsx')) },
  mail: { list: lazy(() => import('../features/mail/MailList.tsx')) },
};

/** All the others, by their address. */
export const SCREENS = {
  '/orders/:id/pack': lazy(() => import('../features/packing/PackingScreen.tsx')),
  '/products/:id/stock': lazy(() => import('../features/stock/StockHistory.tsx')),
  '/deliveries': lazy(() => import('../features/deliveries/DeliveriesScreen.tsx')),
  '/deliveries/pick-list': lazy(() => import('../features/deliveries/PickListScreen.tsx')),
  '/deliveries/run-sheet': lazy(() => import('../features/deliveries/RunSheetScreen.tsx')),
  '/cutting': lazy(() => import('../features/cutting/CuttingScreen.tsx')),
  '/cutting/labels': lazy(() => import('../features/cutting/LabelsScreen.tsx')),
  '/counter': lazy(() => import('../features/counter/CounterScreen.tsx')),
  '/options': lazy(() => import('../features/options/OptionsScreen.tsx')),
  '/options/:id': lazy(() => import('../features/options/GroupScreen.tsx')),
  '/certificates': lazy(() => import('../features/certificates/CertificatesScreen.tsx')),
  '/owing': lazy(() => import('../features/owing/OwingScreen.tsx')),
  '/prices': lazy(() => import('../features/prices/PriceGrid.tsx')),
  '/photos': lazy(() => import('../features/photos/PhotoBatch.tsx')),
  '/photos/walk': lazy(() => import('../features/photo-walk/PhotoWalk.tsx')),
  '/search': lazy(() => import('../features/search/SearchScreen.tsx')),
  '/translations': lazy(() => import('../features/translations/TranslationsScreen.tsx')),
  '/specials': lazy(() => import('../features/specials/SpecialsScreen.tsx')),
  '/specials/:id': lazy(() => import('../features/specials/SpecialScreen.tsx')),
  '/occasions': lazy(() => import('../features/occasions/OccasionsScreen.tsx')),
  '/occasions/new': OccasionFormScreen,
  '/occasions/:id/edit': OccasionFormScreen,
  '/occasions/:id': lazy(() => import('../features/occasions/OccasionScreen.tsx')),
  '/occasions/:id/tags': lazy(() => import('../features/occasions/TagsScreen.tsx')),
  '/packing': lazy(() => import('../features/packing/ToPackScreen.tsx')),
  '/run': lazy(() => import('../features/run/RunScreen.tsx')),
  '/deliveries/drivers': lazy(() => import('../features/deliveries/DriversScreen.tsx')),
  '/me': lazy(() => import('../features/sign-in/OwnScreen.tsx')),
  '/audit': lazy(() => import('../features/audit/AuditScreen.tsx')),
  '/stockroom': lazy(() => import('../features/stockroom/StockroomScreen.tsx')),
  '/goods-in': lazy(() => import('../features/stockroom/GoodsInScreen.tsx')),
  '/reorder': lazy(() => import('../features/stockroom/ReorderScreen.tsx')),
  '/margins': lazy(() => import('../features/sales/MarginsScreen.tsx')),
  '/recall': lazy(() => import('../features/recall/RecallScreen.tsx')),
  '/cash-up': lazy(() => import('../features/cash-up/CashUpScreen.tsx')),
  '/sales': lazy(() => import('../features/sales/SalesScreen.tsx')),
  '/settings/:topic?': lazy(() => import('../features/settings/SettingsScreen.tsx')),
  '/editProducts': ProductEdit,
};
