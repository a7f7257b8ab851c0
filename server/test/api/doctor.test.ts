import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../scripts/lib/ports.js';
import { backupCommand } from '../../src/cli/backup.ts';
import { examine } from '../../src/cli/doctor/examine.ts';
import { migrateCommand } from '../../src/cli/migrate.ts';
import { readConfig } from '../../src/config/config.ts';
import { connect } from '../../src/db/open.ts';
import { DAY, isoTime } from '../../src/lib/clock.ts';
import { newPlace } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

async function emptyPlace() {
  const place = await newPlace();
  onTestFinished(() => rmSync(place.DATA_DIR, { recursive: true }));
  return place;
}

function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    join(folder, name),
  );
  return files.map((file) => [file, statSync(file).isFile() && readFileSync(file, 'base64')]);
}

function leaveBackup(place: Record<string, string | undefined>, age: number) {
  const config = readConfig(place);
  const name = `asswad-${isoTime(Date.now() - age).replaceAll(':', '')}-daily.tar.gz`;
  mkdirSync(config.backupDir, { recursive: true });
  return backupCommand(config, [join(config.backupDir, name)]);
}

test('the doctor makes no shop, and changes nothing in one that is well', async () => {
  const place = await emptyPlace();
  expect((await examine(place)).report).toMatch(/warning +Database +There is no shop/);
  expect(contentsOf(place.DATA_DIR)).toEqual([]);

  await migrateCommand(readConfig(place));
  await leaveBackup(place, DAY);
  const smtp = await startSmtpServer();
  const before = contentsOf(place.DATA_DIR);
  const { report, isWell } = await examine({ ...place, SMTP_URL: smtp.url }).finally(smtp.close);
  expect(report).toMatch(
    /^ok +Settings.*\nok +Database.*\nok +Mail.*\n(.*Disk.*free.*\n){2}ok +Backups.*24 hours.*\nwarning +Backups.*share a disk.*$/,
  );
  expect([isWell, smtp.received, contentsOf(place.DATA_DIR)]).toEqual([true, [], before]);
});

test('the doctor names every fault at once, and no password', async () => {
  const place = await emptyPlace();
  await migrateCommand(readConfig(place));
  await leaveBackup(place, 3 * DAY);
  const db = await connect(readConfig(place));
  await sql`insert into migrations (version) values (999)`.execute(db.write).finally(db.close);

  const nobody = `shop:secret@127.0.0.1:${await freePort()}`;

  const { report, isWell } = await examine({
    ...place,
    SMTP_URL: `smtp://${nobody}`,
    SHOP_URL: 'http://shop.example.com',
    API_URL: 'https://api.example.com',
  });
  expect(isWell).toBe(false);
  expect(report).toMatch(
    /not https.*TRUST_PROXY.*FAULT +Database .*newer version.*FAULT +Mail.*FAULT +Backups +The last is 72 hours/s,
  );

  const file = join(place.DATA_DIR, 'a file');
  writeFileSync(file, '');
  const second = await examine({ DATA_DIR: file, DATABASE_URL: `postgres://${nobody}/shop` });
  expect(second.report).toMatch(/FAULT +Database +Cannot read.*FAULT +Disk +DATA_DIR/s);
  expect(report + second.report).not.toContain('secret');
});

test('backups without a shop are a fault, and so is one that would not restore', async () => {
  const place = await emptyPlace();
  mkdirSync(join(place.DATA_DIR, 'backups'));
  writeFileSync(join(place.DATA_DIR, 'backups', 'asswad-2027-01-01T080000.000Z-daily.tar.gz'), '');
  expect((await examine(place)).report).toMatch(
    /FAULT +Database .*but there are backups.*FAULT +Backups .*cannot be restored/s,
  );
});
