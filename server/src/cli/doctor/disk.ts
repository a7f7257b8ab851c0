import { existsSync } from 'node:fs';
import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pictureFolder } from '../../app/open-context.ts';
import type { Config } from '../../config/config.ts';
import { DAY, isoTime } from '../../lib/clock.ts';
import { reasonOf } from '../../lib/errors.ts';
import { MEGABYTE } from '../../lib/sizes.ts';
import { counted } from '../../lib/text.ts';
import { latestBackup } from '../../modules/backups/backup-folder.ts';
import { readBackup } from '../../modules/backups/read-backup.ts';
import { fault, ok, warning, type Finding } from './finding.ts';

const TOO_FEW_MEGABYTES = 100;
const FEW_MEGABYTES = 1024;
// One is due each day, so by then one has been missed.
const STALE_BACKUP = 2 * DAY;

/** A folder that is yet to be made will lie on its parent's disk. */
const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

async function checkFolder(setting: string, folder: string): Promise<Finding> {
  const place = nearestExisting(folder);
  try {
    if (!(await stat(place)).isDirectory()) throw new Error(`${place} is not a folder.`);
    await access(place, constants.W_OK);
  } catch (error) {
    return fault(`${setting}: cannot write to ${folder}: ${reasonOf(error)}`);
  }
  const { bavail, bsize } = await statfs(place);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  const text = `${free.toLocaleString('en')} MB are free for ${folder}.`;
  if (free < TOO_FEW_MEGABYTES) return fault(`Only ${text}`);
  return free < FEW_MEGABYTES ? warning(`Only ${text}`) : ok(text);
}

export async function checkDisk(config: Config): Promise<Finding[]> {
  const pictures = await checkFolder('DATA_DIR', pictureFolder(config));
  const data = await checkFolder('DATA_DIR', config.dataDir);
  return [
    data.level === 'FAULT' || pictures.level !== 'FAULT' ? data : pictures,
    await checkFolder('BACKUP_DIR', config.backupDir),
  ];
}

async function checkAge(backupDir: string, now: number): Promise<Finding> {
  const latest = await latestBackup(backupDir);
  if (!latest) return warning(`There is none in ${backupDir}.`);
  try {
    await readBackup(join(backupDir, latest.name));
  } catch (error) {
    return fault(`The last, ${latest.name}, cannot be restored: ${reasonOf(error)}`);
  }
  const age = Math.max(0, now - latest.at);
  const text = `The last is ${counted(Math.floor((age / DAY) * 24), 'hour')} old, from ${isoTime(latest.at)}.`;
  return age > STALE_BACKUP ? fault(text) : ok(text);
}

export async function checkBackups(
  { dataDir, backupDir }: Config,
  now: number,
): Promise<Finding[]> {
  const diskOf = async (folder: string): Promise<number> =>
    (await stat(nearestExisting(folder))).dev;
  return [
    await checkAge(backupDir, now),
    (await diskOf(dataDir)) === (await diskOf(backupDir))
      ? warning('They share a disk with the data, and would be lost with it. Set BACKUP_DIR.')
      : ok('They are on another file system than the data.'),
  ];
}
