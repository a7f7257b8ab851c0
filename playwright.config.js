import { defineConfig } from '@playwright/test';
import { ensureBuilt } from './scripts/lib/builds.js';
import { CHROMIUM_TEST_FLAGS, findChromium } from './scripts/lib/programs.js';

// Otherwise each test's `npm start` would build at the same time.
ensureBuilt();

const THROUGH_CADDY = 'separate-hosts.spec.ts';
const IN_WEBKIT = 'webkit.spec.ts';
const DESKTOP = { viewport: { width: 1280, height: 800 } };

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_TEST_FLAGS },
    timezoneId: 'America/Toronto',
    // Without a graphics card, the scrolling banner would keep a core busy.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    actionTimeout: 20_000,
  },
  // A test runs at both widths, unless its title names one.
  projects: [
    {
      name: 'phone',
      grepInvert: /@desktop/,
      testIgnore: [THROUGH_CADDY, IN_WEBKIT],
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    { name: 'desktop', grepInvert: /@phone/, testIgnore: [THROUGH_CADDY, IN_WEBKIT], use: DESKTOP },
    { name: 'webkit', testMatch: IN_WEBKIT },
    // No browser trusts the authority that this Caddy makes for itself.
    { name: 'caddy', testMatch: THROUGH_CADDY, use: { ...DESKTOP, ignoreHTTPSErrors: true } },
  ],
});
