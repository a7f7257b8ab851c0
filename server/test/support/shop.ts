// A real API server on a new database, for one test file or one test.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { freePort } from '../../../scripts/lib/ports.js';
import { createLogger } from '../../src/adapters/logger.ts';
import type { AddressRule } from '../../src/adapters/public-address.ts';
import { startShop } from '../../src/app/start-shop.ts';
import { readConfig } from '../../src/config/config.ts';
import { openDatabase, sqliteFile } from '../../src/db/open.ts';
import { lazy } from '../../src/lib/collections.ts';
import { clientFor, ok } from './client.ts';
import './built-worker.ts';

export const PASSWORD = 'a long sample phrase';

const adminPool = lazy(
  () =>
    new pg.Pool({ connectionString: `${inject('postgresUrl')}/postgres`, allowExitOnIdle: true }),
);
const administer = (statement: string) => adminPool().query(statement);

async function newDatabaseUrl(template = 'template1'): Promise<string | undefined> {
  const server = inject('postgresUrl');
  if (!server) return undefined;
  const name = `shop_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} template ${template} strategy file_copy`);
  return `${server}/${name}`;
}

/** A folder and, on PostgreSQL, a database, both empty. */
export async function newPlace(template?: string) {
  return {
    DATA_DIR: mkdtempSync(join(tmpdir(), 'asswad-')),
    DATABASE_URL: await newDatabaseUrl(template),
  };
}

const getDatabaseName = (url?: string) => url?.split('/').at(-1);

/** Migrating takes a third of the time that a shop needs to open, so it is done once and copied. */
const migrated = lazy(async () => {
  const place = await newPlace();
  const config = readConfig(place);
  await (await openDatabase(config, console.error)).close();
  const file = place.DATABASE_URL ? undefined : readFileSync(sqliteFile(config));
  rmSync(place.DATA_DIR, { recursive: true });
  return { file, template: getDatabaseName(place.DATABASE_URL) };
});

async function newMigratedPlace() {
  const { file, template } = await migrated();
  const place = await newPlace(template);
  if (file) writeFileSync(sqliteFile({ dataDir: place.DATA_DIR }), file);
  return place;
}

export async function openShop(
  settings: Record<string, string | undefined> = {},
  mayFetchFrom?: AddressRule,
) {
  const port = await freePort();
  const apiUrl = `http://127.0.0.1:${port}`;
  const env = {
    ...(settings.DATA_DIR ? {} : await newMigratedPlace()),
    ADMIN_PASSWORD: PASSWORD,
    SAMPLE_DATA: '0',
    RATE_LIMITS: 'off',
    ...settings,
    API_PORT: String(port),
    API_URL: apiUrl,
  };
  const logLines: string[] = [];
  let fixedTime: number | undefined;
  const clock = () => fixedTime ?? Date.now();
  const log = createLogger('info', { write: (line) => logLines.push(line) });
  const running = await startShop(readConfig(env), { clock, log, withApps: false, mayFetchFrom });
  const guest = clientFor(apiUrl);

  async function signIn(username: string) {
    const tokens = await ok(guest.post('/api/token/', { username, password: PASSWORD }));
    const client = clientFor(apiUrl, tokens.access);
    return { ...client, tokens, user: await ok(client.get('/api/auth/user/')) };
  }

  async function newCustomer(details = {}) {
    const username = `sample-${randomUUID().slice(0, 8)}`;
    const usual = {
      username,
      password: PASSWORD,
      email: `${username}@example.com`,
      first_name: 'Sample',
      last_name: 'Shopper',
    };
    const user = await ok(guest.post('/api/user/register/', { ...usual, ...details }));
    return signIn(user.username);
  }

  let stopping: Promise<void> | undefined;
  const shop = {
    env,
    apiUrl,
    context: running.context,
    db: running.context.db,
    logLines,
    guest,
    owner: await signIn('owner'),
    signIn,
    newCustomer,
    async newStaff(role?: string) {
      const member = await newCustomer();
      await ok(
        shop.owner.patch(`/api/users/${member.user.id}/`, role ? { role } : { is_staff: true }),
      );
      return member;
    },
    /** Stops the shop's clock at a moment, and signs the owner in again there. */
    async setTime(moment: string | number) {
      fixedTime = new Date(moment).getTime();
      shop.owner = await signIn('owner');
    },
    advance: (milliseconds: number) => shop.setTime(clock() + milliseconds),
    /** Keeps the data, so that `openShop(shop.env)` is a restart. */
    stop: () => (stopping ??= running.stop()),
    async close() {
      await shop.stop();
      rmSync(env.DATA_DIR, { recursive: true, force: true });
      // Dropped now, it never reaches the disk, where it would be slow to delete.
      if (env.DATABASE_URL && !settings.DATA_DIR)
        await administer(`drop database ${getDatabaseName(env.DATABASE_URL)} with (force)`);
    },
  };
  return shop;
}

export type Shop = Awaited<ReturnType<typeof openShop>>;

/** For a test that changes settings or the time, or counts everything. */
export async function shopForThisTest(...given: Parameters<typeof openShop>) {
  const shop = await openShop(...given);
  onTestFinished(() => shop.close());
  return shop;
}
