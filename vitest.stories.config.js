// Renders every story in Chromium, runs its `play` function and checks it with axe.
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { CHROMIUM_TEST_FLAGS, findChromium } from './scripts/lib/programs.js';

export default defineConfig({
  plugins: [storybookTest({ configDir: '.storybook' })],
  test: {
    name: 'stories',
    testTimeout: 60_000,
    // The stories share the browser's storage, and with it the cart.
    fileParallelism: false,
    // Loading React and axe anew for each file would take most of the time.
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({
        launchOptions: { executablePath: findChromium(), args: CHROMIUM_TEST_FLAGS },
      }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
