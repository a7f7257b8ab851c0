// Runs every check, and says at the end what failed and what could not be run.
import { existsSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import { findChromium, findPostgres, installSystemPackage } from './lib/programs.js';
import { run } from './lib/project.js';

const allowsSkips = !process.argv.includes('--no-skips');

/** @returns {Promise<string | undefined>} */
async function getChromium() {
  if (findChromium() || process.env.CHROMIUM_PATH) return findChromium();
  const playwrightsOwn = (await import('@playwright/test')).chromium.executablePath();
  if (!existsSync(playwrightsOwn)) installSystemPackage('chromium');
  if (!existsSync(playwrightsOwn) && !findChromium()) {
    console.log("Chromium was not found, so downloading Playwright's build for this user.");
    run('playwright install chromium --no-shell');
  }
  return findChromium() ?? [playwrightsOwn].find((file) => existsSync(file));
}

/** @returns {string | undefined} */
function getPostgres() {
  if (!findPostgres() && !process.env.POSTGRES_BIN) installSystemPackage('postgresql');
  return findPostgres();
}

ensureBuilt();
const env = { CHROMIUM_PATH: await getChromium(), POSTGRES_BIN: getPostgres(), WHOLE_SUITE: '1' };

const lacksChromium = env.CHROMIUM_PATH
  ? undefined
  : 'Chromium was not found. Install it (apt install chromium, or brew install chromium) or set CHROMIUM_PATH.';
const lacksPostgres = env.POSTGRES_BIN
  ? undefined
  : 'PostgreSQL was not found. Install it (apt install postgresql, or brew install postgresql) or set POSTGRES_BIN.';

const types = ['sdk --noEmit', 'server', 'storefront', 'backoffice', '.'].map(
  (each) => `tsc -p ${each}`,
);

/** @type {[name: string, command: string, obstacle?: string][]} */
const CHECKS = [
  ['Formatting', 'prettier --check --log-level warn .'],
  ['Contract lint', 'redocly lint openapi.yaml'],
  ['SDK matches the contract', 'node scripts/generate.js --check'],
  ['Types', types.join(' && ')],
  ['Lint', 'eslint --max-warnings 0 .'],
  ['Dead code', 'knip'],
  ['Unit, SDK and command tests', 'vitest run --project unit --project whole'],
  ['API tests on SQLite', 'vitest run --project sqlite'],
  ['API tests on PostgreSQL', 'vitest run --project postgres', lacksPostgres],
  ['Stories', 'vitest run --config vitest.stories.config.js', lacksChromium],
  ['Browser tests', 'playwright test', lacksChromium],
];

const outcomes = CHECKS.map(([name, command, obstacle]) => {
  if (obstacle) return { isGood: allowsSkips, line: `NOT RUN  ${name}: ${obstacle}` };
  console.log(`\n=== ${name}`);
  const isGood = run(command, { ...env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' });
  return { isGood, line: `${isGood ? 'passed ' : 'FAILED '}  ${name}` };
});

console.log(`\n${outcomes.map(({ line }) => line).join('\n')}`);
process.exitCode = outcomes.every(({ isGood }) => isGood) ? 0 : 1;
