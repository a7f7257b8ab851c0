import { AdminContext } from 'react-admin';
import { MemoryRouter } from 'react-router-dom';
import { createDataProvider } from '../backoffice/src/providers/data-provider.ts';
import { i18nProvider } from '../backoffice/src/providers/i18n-provider.ts';
import { connectShop } from '../backoffice/src/providers/shop.ts';
import { theme } from '../backoffice/src/ui/theme.ts';
import { SAMPLE_CATEGORIES, SAMPLE_SETTINGS } from './samples.ts';

const API = 'https://api.example.com';

const ANSWERS: Record<string, unknown> = {
  '/api/settings/': SAMPLE_SETTINGS,
  '/product/categories': SAMPLE_CATEGORIES,
  '/product/categories/1': SAMPLE_CATEGORIES[0],
  '/product/slug/': { slug: 'clementines' },
  '/api/keys/': [{ id: 1, name: 'Sample till', scopes: ['stock:write'], last_used_at: null }],
  '/api/webhooks/': [
    { id: 1, url: 'https://till.example.com/', types: ['order.placed'], waiting: 1, failed: 2 },
  ],
};

connectShop(
  {
    baseUrl: API,
    async fetch({ url }) {
      const answer = ANSWERS[new URL(url).pathname];
      return answer
        ? Response.json(answer, { headers: { 'Content-Range': 'rows 0-4/5' } })
        : Response.json({ detail: 'A story has no server.' }, { status: 404 });
    },
  },
  'https://shop.example.com',
);
const dataProvider = createDataProvider(API);

export function inBackOffice(Story: any) {
  return (
    <MemoryRouter>
      <AdminContext
        theme={theme}
        darkTheme={null}
        i18nProvider={i18nProvider}
        dataProvider={dataProvider}
      >
        <Story />
      </AdminContext>
    </MemoryRouter>
  );
}
