import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { ForSignedIn, ForSignedOut, ToBackOffice } from '../features/account/Guards.tsx';
import { lazyPage } from '../lib/lazy-page.ts';
import { CategoryPage } from '../pages/CategoryPage.tsx';
import { HomePage } from '../pages/HomePage.tsx';
import { NotFoundPage } from '../pages/NotFoundPage.tsx';
import { ProductPage } from '../pages/ProductPage.tsx';
import { ShopPage } from '../pages/ShopPage.tsx';
import { Layout } from './layout/Layout.tsx';

// The catalogue's pages are where shoppers arrive, so they come with the app; the rest when needed.
const CartPage = lazyPage(() => import('../pages/CartPage.tsx'));
const CheckoutPage = lazyPage(() => import('../pages/CheckoutPage.tsx'));
const OrderPage = lazyPage(() => import('../pages/OrderPage.tsx'));
const OrdersPage = lazyPage(() => import('../pages/OrdersPage.tsx'));
const ProfilePage = lazyPage(() => import('../pages/ProfilePage.tsx'));
const AuthPage = lazyPage(() => import('../pages/AuthPage.tsx'));
const ForgotPasswordPage = lazyPage(() => import('../pages/ForgotPasswordPage.tsx'));
const ResetPasswordPage = lazyPage(() => import('../pages/ResetPasswordPage.tsx'));
const VerifyEmailPage = lazyPage(() => import('../pages/VerifyEmailPage.tsx'));
const GoogleCallbackPage = lazyPage(() => import('../pages/GoogleCallbackPage.tsx'));
const RecentOrdersPage = lazyPage(() => import('../pages/RecentOrdersPage.tsx'));
const UndoEmailChangePage = lazyPage(() => import('../pages/UndoEmailChangePage.tsx'));
const PasteListPage = lazyPage(() => import('../pages/PasteListPage.tsx'));
const BuyAgainPage = lazyPage(() => import('../pages/BuyAgainPage.tsx'));
const SpecialPage = lazyPage(() => import('../pages/SpecialPage.tsx'));
const OccasionPage = lazyPage(() => import('../pages/OccasionPage.tsx'));
const ListsPage = lazyPage(() => import('../pages/ListsPage.tsx'));
const PolicyPage = lazyPage(() => import('../pages/PolicyPage.tsx'));
const AboutPage = lazyPage(() => import('../pages/AboutPage.tsx'));
const ContactPage = lazyPage(() => import('../pages/ContactPage.tsx'));

const ADMIN_PATHS = [
  'dashboard',
  'totalProducts',
  'addProduct',
  'editProducts/:productId',
  'categories',
  'adminorder',
  'totalusers',
];

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<Layout />}>
        <Route index element={<HomePage />} />
        <Route path="shop" element={<ShopPage />} />
        <Route path="categoriespage/:categoryId" element={<CategoryPage />} />
        <Route path="productpage/:productId" element={<ProductPage />} />
        <Route path="specials/:id" element={<SpecialPage />} />
        <Route path="occasions/:id" element={<OccasionPage />} />
        <Route path="paste-list" element={<PasteListPage />} />
        <Route path="buy-again" element={<BuyAgainPage />} />
        <Route path="cart" element={<CartPage />} />
        <Route path="checkout" element={<CheckoutPage />} />
        <Route path="orders/:orderId" element={<OrderPage />} />
        <Route path="recent-orders" element={<RecentOrdersPage />} />
        <Route path="policies/:name" element={<PolicyPage />} />
        <Route path="undo-email-change" element={<UndoEmailChangePage />} />
        <Route path="about" element={<AboutPage />} />
        <Route path="contact" element={<ContactPage />} />
        <Route path="forgot-password" element={<ForgotPasswordPage />} />
        <Route path="reset-password" element={<ResetPasswordPage />} />
        <Route path="login/callback" element={<GoogleCallbackPage />} />
        <Route path="google-callback" element={<GoogleCallbackPage />} />
        <Route element={<ForSignedIn />}>
          <Route path="orders" element={<OrdersPage />} />
          <Route path="lists" element={<ListsPage />} />
          <Route path="profile" element={<ProfilePage />} />
          <Route path="verify-email" element={<VerifyEmailPage />} />
        </Route>
        <Route element={<ForSignedOut />}>
          <Route path="login" element={<AuthPage />} />
          <Route path="register" element={<AuthPage />} />
        </Route>
        {ADMIN_PATHS.map((path) => (
          <Route key={path} path={path} element={<ToBackOffice />} />
        ))}
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
