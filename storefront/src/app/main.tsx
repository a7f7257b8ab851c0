import '../ui/theme.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { isRefusal } from '../lib/api.ts';
import { loadConfig } from '../lib/config.ts';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { AppRoutes } from './AppRoutes.tsx';

const queries = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      retry: (failures, error): boolean => failures < 1 && !isRefusal(error),
      // Offline, a request fails and says so, instead of waiting behind a skeleton.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
  },
});

const root = createRoot(document.getElementById('root') ?? document.body);
loadConfig().then(
  () =>
    root.render(
      <StrictMode>
        <QueryClientProvider client={queries}>
          <BrowserRouter>
            <AppRoutes />
          </BrowserRouter>
        </QueryClientProvider>
      </StrictMode>,
    ),
  () =>
    root.render(
      <LoadFailure heading="h1" title="The shop did not load." onRetry={() => location.reload()} />,
    ),
);
