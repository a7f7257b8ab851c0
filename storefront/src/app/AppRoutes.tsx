import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { CartPage } from '../pages/CartPage.tsx';
import { CheckoutPage } from '../pages/CheckoutPage.tsx';
import { NotFoundPage } from '../pages/NotFoundPage.tsx';
import { OrderPage } from '../pages/OrderPage.tsx';
import { ProductPage } from '../pages/ProductPage.tsx';
import { ShopPage } from '../pages/ShopPage.tsx';
import { Layout } from './Layout.tsx';

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<Layout />}>
        <Route index element={<ShopPage />} />
        <Route path="shop" element={<ShopPage />} />
        <Route path="productpage/:productId" element={<ProductPage />} />
        <Route path="cart" element={<CartPage />} />
        <Route path="checkout" element={<CheckoutPage />} />
        <Route path="orders/:orderId" element={<OrderPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
