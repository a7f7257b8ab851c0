// Retakes the README's screenshots from the built product and the sample shop.
import { mkdirSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import { withShop } from './lib/product.js';
import { CHROMIUM_FLAGS, findChromium } from './lib/programs.js';
import { fromRoot } from './lib/project.js';

ensureBuilt();
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');

const FOLDER = fromRoot('docs', 'screenshots');
mkdirSync(FOLDER, { recursive: true });

await withShop(async ({ url }) => {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });

  /** @type {(name: string, path: string) => Promise<void>} */
  const take = async (name, path) => {
    await page.goto(url + path, { waitUntil: 'networkidle' });
    await sharp(await page.screenshot())
      .resize(480)
      .webp({ quality: 82 })
      .toFile(`${FOLDER}/${name}.webp`);
    console.log(`Wrote docs/screenshots/${name}.webp`);
  };

  await take('home', '/');
  await page.getByRole('button', { name: 'Add to Cart' }).first().click();
  await take('shop', '/shop');
  await take('product', '/productpage/5');
  await browser.close();
});
