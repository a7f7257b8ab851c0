import { wallClock } from '@asswad/domain';
import { DateTime, IANAZone } from 'luxon';
import { MINUTE } from './clock.ts';
import { memoize } from './collections.ts';

export const isTimeZone = (name: string): boolean => IANAZone.isValidZone(name);

/** When that zone's clocks first show a time or, where they skip it, would have. */
export const toInstant = memoize(
  (date: string, time: string, zone: string): number =>
    Math.min(...DateTime.fromISO(`${date}T${time}`, { zone }).getPossibleOffsets().map(Number)),
  (date, time, zone) => `${date} ${time} ${zone}`,
);

/** `wallClock`, for what every order asks. */
export const cachedWallClock = memoize(
  wallClock,
  (moment, zone) => `${Math.floor(moment / MINUTE)} ${zone}`,
);

export const startOfDay = (date: string, zone: string): number => toInstant(date, '00:00', zone);
