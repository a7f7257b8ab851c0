import type { FieldErrors, Schemas, Settings } from '@asswad/sdk/types';
import { takeTurn, type Database, type Queryable } from '../../db/database.ts';
import { fromCents, toCents } from '../../lib/money.ts';
import { refuseBadFields } from '../../lib/refusals.ts';
import { isTimeZone } from '../../lib/zoned-time.ts';
import { readSettings, writeSettings } from './settings.ts';

type Change = Schemas['SettingsChange'];

export async function settingsFaults(
  db: Queryable,
  change: Pick<Change, 'time_zone' | 'opening_hours' | 'delivery_days'>,
): Promise<FieldErrors> {
  const { time_zone, opening_hours, delivery_days } = { ...(await readSettings(db)), ...change };
  const faults: FieldErrors = {};
  if (!isTimeZone(time_zone)) faults.time_zone = ['Name a time zone, such as America/Toronto.'];

  const days = Object.entries(opening_hours);
  const backwards = days.filter(([, hours]) => hours && hours.closes <= hours.opens);
  if (backwards.length > 0) {
    faults.opening_hours = backwards.map(([day]) => `${day}: The shop must open before it closes.`);
  } else if (delivery_days === null && days.every(([, hours]) => hours === null)) {
    faults.opening_hours = ['Open on at least one day, or name the delivery days.'];
  }
  return faults;
}

export function updateSettings(db: Database, change: Change): Promise<Settings> {
  const { delivery_fee: fee, free_delivery_over: threshold, ...rest } = change;
  return takeTurn(db, 'settings', async (trx) => {
    refuseBadFields(await settingsFaults(trx, change));
    await writeSettings(trx, {
      ...rest,
      ...(fee !== undefined && { delivery_fee: fromCents(toCents(fee)) }),
      ...(threshold !== undefined && { free_delivery_over: fromCents(toCents(threshold)) }),
    });
    return readSettings(trx);
  });
}
