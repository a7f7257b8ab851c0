// Retakes the README's screenshots from the built product and the sample shop.
import { mkdirSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import { withShop } from './lib/product.js';
import { CHROMIUM_FLAGS, findChromium } from './lib/programs.js';
import { fromRoot } from './lib/project.js';

ensureBuilt();
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');

const ADMIN_PASSWORD = 'a long sample phrase';
const FOLDER = fromRoot('docs', 'screenshots');
mkdirSync(FOLDER, { recursive: true });

await withShop(
  async ({ url, adminUrl }) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
    });

    /** @type {(name: string, address: string, width?: number) => Promise<void>} */
    const take = async (name, address, width = 480) => {
      await page.goto(address, { waitUntil: 'networkidle' });
      await sharp(await page.screenshot())
        .resize(width)
        .webp({ quality: 82 })
        .toFile(`${FOLDER}/${name}.webp`);
      console.log(`Wrote docs/screenshots/${name}.webp`);
    };

    await take('home', `${url}/`);
    await page.getByRole('button', { name: 'Add to Cart' }).first().click();
    await take('shop', `${url}/shop`);
    await take('product', `${url}/productpage/5`);

    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(adminUrl);
    await page.getByLabel('Username').fill('owner');
    await page.getByRole('textbox', { name: 'Password' }).fill(ADMIN_PASSWORD);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
    await take('dashboard', adminUrl, 1460);
    await browser.close();
  },
  { settings: { ADMIN_PASSWORD } },
);
