import { defineConfig } from 'vitest/config';
import { SDK_FROM_SOURCE } from './scripts/lib/app-build.js';

// Generous, so that a busy machine fails no test. Nothing here measures speed.
const TIMEOUTS = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

const project = (name, include, more = {}) => ({
  resolve: { alias: SDK_FROM_SOURCE },
  // Every test opens a shop of its own, so the files can share their loaded modules.
  test: { name, include, isolate: false, ...TIMEOUTS, ...more },
});

const API_TESTS = ['server/test/api/*.test.ts'];
const QUICK_HASHES = 'server/test/support/quick-hashes.ts';
const COVERAGE = 'server/test/support/operation-coverage.ts';

export default defineConfig({
  test: {
    maxWorkers: 2,

    projects: [
      project('unit', ['*/src/**/*.test.ts'], { setupFiles: 'server/test/support/seed.ts' }),
      project('sqlite', API_TESTS, { globalSetup: [COVERAGE], setupFiles: QUICK_HASHES }),
      project('postgres', API_TESTS, {
        globalSetup: [COVERAGE, 'server/test/support/postgres-server.ts'],
        setupFiles: QUICK_HASHES,
        // Who may call what, and which files are too heavy, is the same on any database.
        exclude: ['**/{permissions,heavy-files}.test.ts'],
      }),
      project('whole', ['server/test/*.test.ts', 'sdk/test/*.test.ts', 'scripts/test/*.test.ts']),
      project('store', ['server/test/store/*.test.ts'], {
        testTimeout: 240_000,
        expect: { poll: { timeout: 90_000, interval: 200 } },
      }),
      project('tools', ['sdk/test/other-tools/*.test.ts'], { testTimeout: 600_000 }),
      project('package', ['scripts/test/package/*.test.ts'], {
        testTimeout: 600_000,
        hookTimeout: 600_000,
      }),
    ],
  },
});
