import { guardDoubleTaps } from '@asswad/browser';
import { storageTokens } from '@asswad/sdk';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createAuthProvider } from '../providers/auth-provider.ts';
import { createDataProvider } from '../providers/data-provider.ts';
import { acceptHandOver } from '../providers/hand-over.ts';
import { App } from './App.tsx';
import { ErrorScreen } from './DeadEnds.tsx';
import { connectShop } from '../providers/shop.ts';

guardDoubleTaps();
const root = createRoot(document.getElementById('root') ?? document.body);

try {
  // Read at run time, so that one build serves any host.
  const config = await fetch('/config.json');
  const { apiUrl, shopUrl } = (await config.json()) as Record<'apiUrl' | 'shopUrl', string>;

  connectShop({ baseUrl: apiUrl, tokens: storageTokens() }, shopUrl);
  await acceptHandOver();
  const app = <App authProvider={createAuthProvider()} dataProvider={createDataProvider(apiUrl)} />;
  // Left to itself, react-admin would keep its addresses in the fragment.
  const router = createBrowserRouter([{ path: '*', element: app, errorElement: <ErrorScreen /> }]);
  root.render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
} catch {
  root.render(
    <p role="alert">
      The back-office could not load its config.json. Reload the page to try again.
    </p>,
  );
}
