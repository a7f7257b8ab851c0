import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { MemoryRouter } from 'react-router-dom';
import '../storefront/src/ui/theme.css';

/** `parameters.width` narrows the story, and `parameters.address` is where the router starts. */
export function inStorefront(Story: any, { parameters }: any) {
  return (
    <QueryClientProvider client={new QueryClient()}>
      <MemoryRouter initialEntries={[parameters.address ?? '/']}>
        <div style={{ maxWidth: parameters.width, padding: 'var(--gutter)' }}>
          <Story />
        </div>
      </MemoryRouter>
    </QueryClientProvider>
  );
}
