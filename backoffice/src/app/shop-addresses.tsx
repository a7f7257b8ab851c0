import type { ReactElement } from 'react';
import { generatePath, Navigate, Route, useParams } from 'react-router-dom';

/** The admin addresses that the storefront passes on, and the screen that each leads to. `/categories` is its own. */
const SCREENS = {
  '/dashboard': '/',
  '/adminorder': '/orders',
  '/totalProducts': '/products',
  '/addProduct': '/products/create',
  '/editProducts/:id': '/products/:id',
  '/totalusers': '/customers',
};

function LeadOn({ to }: { to: string }): ReactElement {
  return <Navigate replace to={generatePath(to, useParams())} />;
}

export const SHOP_ADDRESSES = Object.entries(SCREENS).map(([path, to]) => (
  <Route key={path} path={path} element={<LeadOn to={to} />} />
));
