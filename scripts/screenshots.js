// Retakes the README's screenshots from the built product: of the sample shop, and of one of a real size.
import { mkdirSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import { importing, withShop } from './lib/product.js';
import { CHROMIUM_FLAGS, findChromium } from './lib/programs.js';
import { fromRoot } from './lib/project.js';

ensureBuilt();
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');

const ADMIN_PASSWORD = 'a long sample phrase';
const FOLDER = fromRoot('docs', 'screenshots');
mkdirSync(FOLDER, { recursive: true });

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
/** @returns {Promise<import('@playwright/test').Page>} */
const openPhone = () =>
  browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });

/** @type {(page: import('@playwright/test').Page, name: string, address?: string, width?: number) => Promise<void>} */
async function take(page, name, address, width = 480) {
  if (address) await page.goto(address, { waitUntil: 'networkidle' });
  await sharp(await page.screenshot())
    .resize(width)
    .webp({ quality: 82 })
    .toFile(`${FOLDER}/${name}.webp`);
  console.log(`Wrote docs/screenshots/${name}.webp`);
}

await withShop(
  async ({ url, adminUrl }) => {
    const page = await openPhone();
    await take(page, 'home', `${url}/`);
    await page.getByRole('button', { name: 'Add to Cart' }).first().click();
    await take(page, 'shop', `${url}/shop`);
    await take(page, 'product', `${url}/productpage/5`);

    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(adminUrl);
    await page.getByLabel('Username').fill('owner');
    await page.getByRole('textbox', { name: 'Password' }).fill(ADMIN_PASSWORD);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
    await take(page, 'dashboard', adminUrl, 1460);
  },
  { settings: { ADMIN_PASSWORD } },
);

const { tsImport } = await import('tsx/esm/api');
/** @type {unknown} */
const grocer = await tsImport('../server/test/support/grocer-catalogue.ts', import.meta.url);
const { GROCER_CSV } = /** @type {{ GROCER_CSV: string }} */ (grocer);

const BRANDS = [
  'Amber',
  'Cedar',
  'Harvest',
  'Oasis',
  'Orchard',
  'Riverside',
  'Saffron',
  'Summit',
  'Valley',
  'Willow',
  'Zahra',
];
const [HEADINGS = '', ...ROWS] = GROCER_CSV.split('\n');
const PACKAGED = ROWS.filter((row) => !/,(Produce|Butcher)/.test(row));
/** The sample grocer, with its packaged goods under made-up brands until it has 1,500 products. */
const TILL_CSV = [
  HEADINGS,
  ...ROWS,
  ...BRANDS.flatMap((brand) =>
    PACKAGED.map((row) => `${brand} ${row.replace(/^(Qalam|Sunmill|Northfield) /, '')}`),
  ),
]
  .slice(0, 1501)
  .join('\n');

await withShop(
  async ({ url }) => {
    const page = await openPhone();
    await page.goto(`${url}/shop`);
    await page.getByRole('button', { name: 'All aisles' }).click();
    await page.getByRole('dialog').getByText('Produce').first().waitFor();
    await page.waitForTimeout(500);
    await take(page, 'aisles');
    await page.goto(`${url}/shop?q=rice`);
    await page.getByRole('button', { name: 'Add to Cart' }).first().click();
    await take(page, 'list', `${url}/shop?q=rice`);
    await page.goto(`${url}/paste-list`);
    await page
      .getByLabel('Your list')
      .fill('2 milk, atta 20lb, dhania x3\nchikn breast\nolive oyl\neggs');
    await page.getByRole('button', { name: 'Find my things' }).click();
    await page.getByRole('button', { name: /^Add all/ }).waitFor();
    await take(page, 'pasted-list');
  },
  { prepare: importing(TILL_CSV) },
);
await browser.close();
