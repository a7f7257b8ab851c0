import { createShopClient } from '@asswad/sdk';
import { AdminContext } from 'react-admin';
import { MemoryRouter } from 'react-router-dom';
import { createDataProvider } from '../backoffice/src/providers/data-provider.ts';
import { i18nProvider } from '../backoffice/src/providers/i18n-provider.ts';
import { ShopContext } from '../backoffice/src/providers/shop.ts';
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

const shop = createShopClient({
  baseUrl: API,
  async fetch({ url }) {
    const answer = ANSWERS[new URL(url).pathname];
    return answer
      ? Response.json(answer, { headers: { 'Content-Range': 'rows 0-4/5' } })
      : Response.json({ detail: 'A story has no server.' }, { status: 404 });
  },
});
const dataProvider = createDataProvider(shop, API);

export function inBackOffice(Story: any) {
  return (
    <MemoryRouter>
      <ShopContext value={{ ...shop, shopUrl: 'https://shop.example.com' }}>
        <AdminContext
          theme={theme}
          darkTheme={null}
          i18nProvider={i18nProvider}
          dataProvider={dataProvider}
        >
          <Story />
        </AdminContext>
      </ShopContext>
    </MemoryRouter>
  );
}
