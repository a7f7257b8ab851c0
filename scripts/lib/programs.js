// The programs that the tests need beyond npm's packages.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { run } from './project.js';

/**
 * @param {string[]} names
 * @returns {string[]}
 */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/**
 * @param {string} parent a folder of installed versions
 * @returns {string[]} each one's initdb, newest first
 */
function initdbsUnder(parent) {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => /^(\d+|postgresql.*)$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin', 'initdb'));
}

/** @returns {string | undefined} the browser's executable */
export function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  const usual = [
    // The first is the same engine without a window, and takes a third less time.
    ...onPath(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ];
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : usual).find((file) => existsSync(file));
}

/** @returns {string | undefined} the folder that holds initdb and postgres */
export function findPostgres() {
  const { POSTGRES_BIN } = process.env;
  const usual = [
    ...['/usr/lib/postgresql', '/opt/homebrew/opt', '/usr/local/opt'].flatMap(initdbsUnder),
    ...onPath(['initdb']),
  ];
  return (POSTGRES_BIN ? [join(POSTGRES_BIN, 'initdb')] : usual)
    .filter((file) => existsSync(file))
    .map((file) => dirname(file))
    .find((folder) => existsSync(join(folder, 'postgres')));
}

/** @returns {string | undefined} its executable */
export function findCaddy() {
  const { CADDY_PATH } = process.env;
  return (CADDY_PATH ? [CADDY_PATH] : onPath(['caddy'])).find((file) => existsSync(file));
}

/** @returns {string | undefined} WebKitGTK's WebDriver server, where there is also a screen to run it on */
export function findWebKitDriver() {
  const find = (/** @type {string} */ name) => onPath([name]).find((file) => existsSync(file));
  return find('xvfb-run') && find('WebKitWebDriver');
}

/**
 * Installs a Debian package, but only as root: a test command should never ask for a password.
 * @param {string} name
 * @returns {void}
 */
export function installSystemPackage(name) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get']).some((file) => existsSync(file))) return;
  console.log(`Running as root, so installing the system package "${name}" with apt-get.`);
  run(`apt-get update -qq && apt-get install -y -qq ${name}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** Keeps Chromium from calling home, which on a closed network only makes noise. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** A test's pages live for seconds, too short to repay optimised code or a process for each site. */
export const CHROMIUM_TEST_FLAGS = [
  ...CHROMIUM_FLAGS,
  '--js-flags=--max-lazy --no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=16',
  '--disable-site-isolation-trials',
  '--in-process-gpu',
  '--disable-gpu-compositing',
  '--num-raster-threads=1',
];

/** @returns {string | undefined} the folder of a .NET SDK */
export function findDotnet() {
  return [
    process.env.DOTNET_ROOT ?? '',
    '/usr/share/dotnet',
    '/usr/lib/dotnet',
    '/usr/local/share/dotnet',
  ].find((folder) => existsSync(join(folder, 'shared', 'Microsoft.AspNetCore.App')));
}

/** @returns {string | undefined} a Python that has PyYAML */
export function findPython() {
  return ['/usr/bin/python3', 'python3'].find(
    (python) => spawnSync(python, ['-c', 'import yaml']).status === 0,
  );
}

/** @returns {string | undefined} SeaweedFS's executable */
export const findSeaweed = () => onPath(['weed']).find((file) => existsSync(file));
