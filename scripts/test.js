// Runs the quick checks, or with --all every check, and says at the end what failed and what could not be run.
import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import {
  findCaddy,
  findChromium,
  findDotnet,
  findPostgres,
  findPython,
  findSeaweed,
  findWebKitDriver,
  installSystemPackage,
} from './lib/programs.js';
import { run, runAside } from './lib/project.js';

const runsAll = process.argv.includes('--all');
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

/**
 * Each test makes a shop and throws it away, which is quicker in memory than on a disk.
 * @returns {string | undefined}
 */
function findMemoryFolder() {
  const folder = '/dev/shm';
  if (process.platform !== 'linux' || !existsSync(folder)) return undefined;
  const { bavail, bsize } = statfsSync(folder);
  const runsPrograms = !/ \/dev\/shm .*noexec/.test(readFileSync('/proc/mounts', 'utf8'));
  return runsPrograms && bavail * bsize > 4e9 ? folder : undefined;
}

ensureBuilt();
const env = {
  CHROMIUM_PATH: await getChromium(),
  POSTGRES_BIN: runsAll ? getPostgres() : undefined,
  TMPDIR: process.env.TMPDIR ?? findMemoryFolder(),
  WHOLE_SUITE: '1',
  // With more room for new objects, less of every tool's time goes on collecting them.
  NODE_OPTIONS: `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`,
};

const lacksChromium = env.CHROMIUM_PATH
  ? undefined
  : 'Chromium was not found. Install it (apt install chromium, or brew install chromium) or set CHROMIUM_PATH.';
const lacksPostgres = env.POSTGRES_BIN
  ? undefined
  : 'PostgreSQL was not found. Install it (apt install postgresql, or brew install postgresql) or set POSTGRES_BIN.';
// Never installed unasked, since Debian's package starts a public web server.
const lacksCaddy = findCaddy()
  ? undefined
  : 'Caddy was not found. Install it (apt install caddy, or brew install caddy) or set CADDY_PATH.';

const lacksWebKit = findWebKitDriver()
  ? undefined
  : 'WebKit was not found. On Debian, install it with: apt install webkit2gtk-driver xvfb xauth';

const lacksOtherTools =
  findDotnet() && findPython()
    ? undefined
    : 'It needs PyYAML (apt install python3-yaml) and the .NET 10 SDK, in DOTNET_ROOT.';

const lacksStore = findSeaweed()
  ? lacksPostgres
  : 'SeaweedFS was not found. Put its weed on the PATH (brew install seaweedfs, or from conda-forge).';

// TypeScript 7 checks five times as fast. ESLint and the SDK's generator still need the API of 5.
const types = ['sdk --noEmit', 'domain', 'browser', 'server', 'storefront', 'backoffice', '.'].map(
  (each) => `node node_modules/typescript-7/bin/tsc -p ${each}`,
);

const ENDING_LINES = 15;
const BROWSER = 'playwright test --project phone --project desktop';
/** @type {[project: string, name: string, obstacle?: string][]} */
const OTHER_PROJECTS = [
  ['caddy', 'Browser test through Caddy', lacksCaddy],
  ['webkit', 'A purchase in WebKit', lacksWebKit],
];
// In one run with the rest, since each run spends half a minute on starting.
const otherProjects = OTHER_PROJECTS.map(([project, , obstacle]) =>
  obstacle ? '' : ` --project ${project}`,
).join('');

/** @typedef {[name: string, command: string, obstacle?: string]} Check */

/** @param {Check[]} checks */
const withAll = (...checks) => (runsAll ? checks : []);

// Two run at a time. Browser tests wait much, and the others fill that time. Those that keep both
// cores busy come last.
/** @type {Check[]} */
const CHECKS = [
  runsAll
    ? ['Browser tests', BROWSER + otherProjects, lacksChromium]
    : ['Main journeys in the browser', `${BROWSER} --grep @journey`, lacksChromium],
  ['Formatting', 'oxfmt --check'],
  ['Contract lint', 'redocly lint openapi.yaml'],
  ['SDK matches the contract', 'node scripts/generate.js --check'],
  ['Types', types.join(' && ')],
  ['Lint', 'eslint --max-warnings 0 . && oxlint'],
  ['Dead code', 'knip'],
  ...withAll(
    ...OTHER_PROJECTS.filter(([, , obstacle]) => obstacle).map(
      ([, name, obstacle]) => /** @type {Check} */ ([name, '', obstacle]),
    ),
    ['Packages, installed', 'vitest run --project package'],
    ['SDK, commands and killed processes', 'vitest run --project whole'],
    ['The off-site copy, and pictures in S3', 'vitest run --project store', lacksStore],
    ['The contract in other tools', 'vitest run --project tools', lacksOtherTools],
    ['Stories', 'vitest run --config vitest.stories.config.js', lacksChromium],
    ['API tests on PostgreSQL', 'vitest run --project postgres --reporter dot', lacksPostgres],
  ),
  [
    'Unit tests, and the API on SQLite',
    'vitest run --project unit --project sqlite --reporter dot',
  ],
];

/** @typedef {{ isGood: boolean, line: string }} Outcome */

/**
 * @param {Check} check
 * @returns {Promise<Outcome>}
 */
async function runCheck([name, command, obstacle]) {
  if (obstacle) return { isGood: allowsSkips, line: `NOT RUN  ${name}: ${obstacle}` };
  console.log(`Started: ${name}`);
  const before = Date.now();
  const { isGood, output } = await runAside(name, command, {
    ...env,
    REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
  });
  const seconds = Math.round((Date.now() - before) / 1000);
  const line = `${isGood ? 'passed ' : 'FAILED '}  ${name} (${seconds} s)`;
  // The end of a tool's output names what failed, and would be lost far up in a long log.
  const ending = isGood ? [] : output.trim().split('\n').slice(-ENDING_LINES);
  return { isGood, line: [line, ...ending].join('\n         ') };
}

const waiting = CHECKS.entries();
/** @type {Outcome[]} */
const outcomes = [];

/** @returns {Promise<void>} */
async function runWaitingChecks() {
  for (const [at, check] of waiting) outcomes[at] = await runCheck(check);
}

await Promise.all([runWaitingChecks(), runWaitingChecks()]);

console.log(`\n${outcomes.map(({ line }) => line).join('\n')}`);
if (!runsAll) console.log('\nThese are the quick checks. For the rest: npm test -- --all');
process.exitCode = outcomes.every(({ isGood }) => isGood) ? 0 : 1;
