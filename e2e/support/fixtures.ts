// Each test gets the built product on three origins, with a new sample shop and an SMTP server.
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSettings, npmRun } from '../../scripts/lib/product.js';
import { fromRoot } from '../../scripts/lib/project.js';
import { createLogger } from '../../server/src/adapters/logger.ts';
import { startShop } from '../../server/src/app/start-shop.ts';
import { readConfig } from '../../server/src/config/config.ts';
import { lazy } from '../../server/src/lib/collections.ts';
import { startGoogleStandIn } from '../../server/test/support/google-stand-in.ts';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import '../../server/test/support/built-worker.ts';

export { expect };
export const PASSWORD = 'a long sample phrase';

const AXE = readFileSync(fromRoot('node_modules/axe-core/axe.min.js'), 'utf8');

type Options = Record<'withGoogle' | 'withNpmStart', boolean>;

/** The server draws a page before the app is there, and a test's next step is meant for the app. */
function waitForAppOnArrival(page: Page) {
  for (const method of ['goto', 'reload'] as const) {
    const go = page[method].bind(page) as (...given: any[]) => Promise<any>;
    page[method] = async (...given: any[]) => {
      const response = await go(...given);
      if (given.at(-1)?.waitUntil !== 'commit')
        await page.locator('#root > fieldset').waitFor({ state: 'detached' });
      return response;
    };
  }
}

/** The same server as `npm start` runs, without the seconds that a new process takes. */
function inThisProcess(settings: Record<string, string>, clock: () => number) {
  const starting = startShop(readConfig(settings), {
    clock,
    log: createLogger('error'),
    withApps: true,
  });
  return { ready: () => starting, stop: async () => (await starting).stop() };
}

/** A first start is made once, and its database is copied for each shop. */
const sampleDatabase = lazy(async () => {
  const settings = await newSettings({ ADMIN_PASSWORD: PASSWORD });
  await inThisProcess(settings, Date.now).stop();
  const file = readFileSync(join(settings.DATA_DIR, 'shop.sqlite'));
  rmSync(settings.DATA_DIR, { recursive: true });
  return file;
});

async function copySampleShop(folder: string) {
  writeFileSync(join(folder, 'shop.sqlite'), await sampleDatabase());
  cpSync(fromRoot('server/sample/dist/pictures'), join(folder, 'pictures'), { recursive: true });
}

export async function startProduct({ withGoogle, withNpmStart }: Partial<Options>, more = {}) {
  const google = withGoogle ? await startGoogleStandIn() : undefined;
  const smtp = await startSmtpServer();
  const settings = await newSettings({
    SMTP_URL: smtp.url,
    MAIL_FROM: 'orders@example.com',
    ADMIN_PASSWORD: PASSWORD,
    LOG_LEVEL: 'error',
    ...google?.settings,
    ...more,
  });
  if (!withNpmStart) await copySampleShop(settings.DATA_DIR);
  let clockAhead = 0;
  const clock = () => Date.now() + clockAhead;
  const start = () => (withNpmStart ? npmRun('start', settings) : inThisProcess(settings, clock));
  let command = start();
  await command.ready();
  const [shopUrl, adminUrl, apiUrl] = [
    settings.SHOP_PORT,
    settings.ADMIN_PORT,
    settings.API_PORT,
  ].map((port) => `http://localhost:${port}`);
  google?.admit(apiUrl);

  async function call(method: string, path: string, body?: object, token?: string) {
    const isForm = body instanceof FormData;
    const response = await fetch(apiUrl + path, {
      method,
      body: isForm ? body : body && JSON.stringify(body),
      headers: {
        ...(!isForm && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }
  const signIn = () => call('POST', '/api/token/', { username: 'owner', password: PASSWORD });
  let { access } = await signIn();
  const asOwner = (method: string, path: string, body?: object) => call(method, path, body, access);

  return {
    shopUrl,
    adminUrl,
    apiUrl,
    mail: smtp.received,
    confirmations: () =>
      smtp.received.filter(({ subject }) => subject.startsWith('Your Asswad Grocery order')),
    mailRefusals: smtp.refusals,
    asOwner,
    asGuest: call,
    /** Puts a till's file in the place of the sample shop. */
    async restock(csv: string) {
      await asOwner('DELETE', '/api/setup/sample/');
      const body = new FormData();
      body.append('file', new File([csv], 'till.csv'));
      const { id } = await asOwner('POST', '/product/imports/', body);
      await asOwner('POST', `/product/imports/${id}/apply/`, {});
      await expect
        .poll(async () => (await asOwner('GET', `/product/imports/${id}/`)).status)
        .toBe('done');
    },
    async product(name: string) {
      const found = await asOwner(
        'GET',
        `/product/products/?filter=${encodeURIComponent(JSON.stringify({ q: name }))}`,
      );
      return found.find((each: any) => each.name === name);
    },
    /** Sets the server's clock, which then runs on. Sessions age with it. */
    async setTime(moment: string) {
      if (withNpmStart) throw new Error('The clock of another process cannot be set.');
      clockAhead = Date.parse(moment) - Date.now();
      ({ access } = await signIn());
    },
    async restart(meanwhile?: () => Promise<void>) {
      await command.stop();
      await meanwhile?.();
      command = start();
      await command.ready();
    },
    async close() {
      await command.stop();
      await smtp.close();
      await google?.close();
      rmSync(settings.DATA_DIR, { recursive: true });
    },
  };
}

export type Shop = Awaited<ReturnType<typeof startProduct>>;

export async function prepareContext(context: BrowserContext, withServiceWorker = false) {
  // It would fetch the whole app in each test, and answer requests that a test means to hold up.
  if (!withServiceWorker)
    await context.addInitScript(() => delete (Navigator.prototype as any).serviceWorker);
  context.on('page', waitForAppOnArrival);
}

/** The warnings and errors, as they come. */
export function watchConsole(context: BrowserContext) {
  const heard: string[] = [];
  context.on('weberror', (error) => heard.push(error.error().message));
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) heard.push(message.text());
  });
  return heard;
}

export const test = base.extend<
  Options & {
    shop: Shop;
    withServiceWorker: boolean;
    allowInConsole: (pattern: RegExp) => void;
  }
>({
  withGoogle: [false, { option: true }],
  withNpmStart: [false, { option: true }],
  withServiceWorker: [false, { option: true }],
  async context({ context, withServiceWorker }, use) {
    await prepareContext(context, withServiceWorker);
    await use(context);
  },
  async shop({ withGoogle, withNpmStart }, use) {
    const shop = await startProduct({ withGoogle, withNpmStart });
    await use(shop);
    await shop.close();
  },
  baseURL: ({ shop }, use) => use(shop.shopUrl),

  /** Any warning or error in the console fails the test, unless the test has said that it causes it. */
  allowInConsole: [
    async ({ context }, use) => {
      const [heard, allowed] = [watchConsole(context), [] as RegExp[]];
      await use((pattern) => allowed.push(pattern));
      expect(heard.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function axeFindings(page: Page) {
  // A toast of the back-office would begin to fade while axe is at work. Under the pointer, it stays.
  const toast = page.locator('.MuiSnackbar-root');
  if ((await toast.count()) > 0) await page.mouse.move(0, 0);
  await expect(toast).toHaveCount(0);
  // Halfway through a fade, any text has too little contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity,
      ),
  );
  // Loaded once for a document, since reading it takes longer than a check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations }: AxeResults = await (window as any).axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    return violations.map(({ id, impact, nodes }) => ({
      id,
      impact,
      at: nodes.map((node) => node.html.slice(0, 160)),
    }));
  });
}
