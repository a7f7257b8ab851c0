import { createShopClient, storageTokens } from '@asswad/sdk';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createAuthProvider } from '../providers/auth-provider.ts';
import { createDataProvider } from '../providers/data-provider.ts';
import { App } from './App.tsx';

const root = createRoot(document.getElementById('root') ?? document.body);

try {
  // Read at run time, so that one build serves any host.
  const { apiUrl } = (await (await fetch('/config.json')).json()) as { apiUrl: string };
  const shop = createShopClient({ baseUrl: apiUrl, tokens: storageTokens() });
  const app = (
    <App authProvider={createAuthProvider(shop)} dataProvider={createDataProvider(shop, apiUrl)} />
  );
  // Left to itself, react-admin would keep its addresses in the fragment.
  const router = createBrowserRouter([{ path: '*', element: app }]);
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
