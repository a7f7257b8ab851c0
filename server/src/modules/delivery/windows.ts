// Which windows there are, and which of them are still offered. Whether one has room is not known here.
import { addDays, getWeekday, wallClock, withHoursOn } from '@asswad/domain';
import { MINUTE } from '../../lib/clock.ts';
import { memoize } from '../../lib/collections.ts';
import { toInstant } from '../../lib/zoned-time.ts';
import type { WholeOccasion } from '../catalog/occasion-queries.ts';
import { hoursOn } from '../settings/delivery-hours.ts';
import type { Settings } from '../settings/settings.ts';
import { findSunsetBreak, withoutBreak } from './sunset.ts';

export interface Window {
  /** Its start in minutes since 1970, as if the shop's clock were UTC. */
  id: number;
  date: string;
  starts: number;
  ends: number;
  /** On the shop's clock. */
  from: string;
  to: string;
  /** When shoppers stop being offered it. */
  orderBy: number;
  /** These two for a window of an occasion. */
  occasionDay?: number;
  capacity?: number | null;
}

/** How long before its window starts a customer can last change an order. */
export const CHANGES_END_BEFORE = 120 * MINUTE;

const OFFERED_DAYS = 7;
const SCHEDULED_DAYS = 28;
const TIME_TO_PACK = 60 * MINUTE;
/** Past all 100 closed dates and all dated hours, in a shop that delivers once a week. */
const MAX_DAYS_AHEAD = 101 * 7 + 6 * 62 + 1;

export function toWindow(
  date: string,
  { starts, ends }: Record<'starts' | 'ends', string>,
  { time_zone }: Settings,
): Window {
  const at = (time: string): number => toInstant(date, time, time_zone);
  return {
    id: Date.parse(`${date}T${starts}Z`) / MINUTE,
    date,
    starts: at(starts),
    ends: at(ends),
    from: starts,
    to: ends,
    orderBy: at(starts) - TIME_TO_PACK,
  };
}

function windowsOn(date: string, usual: Settings): Window[] {
  if (usual.closed_dates.includes(date)) return [];
  const settings = withHoursOn(date, usual);
  const cutoff = toInstant(date, settings.same_day_cutoff, settings.time_zone);
  return withoutBreak(hoursOn(getWeekday(date), settings), findSunsetBreak(date, settings)).map(
    (hours) => {
      const window = toWindow(date, hours, settings);
      return { ...window, orderBy: Math.min(window.orderBy, cutoff) };
    },
  );
}

function occasionWindows({ days }: WholeOccasion, settings: Settings): Window[] {
  return days.flatMap(({ date, windows, capacity }, at) =>
    windows.map((hours) => ({ ...toWindow(date, hours, settings), occasionDay: at + 1, capacity })),
  );
}

function windowsFrom(first: string, days: number, settings: Settings): Window[] {
  return Array.from({ length: days }, (_, day) => windowsOn(addDays(first, day), settings)).flat();
}

/** Those of 7 days, from today or, once today has none left, from tomorrow. All times are whole minutes. */
const usualWindows = memoize(
  (now: number, settings: Settings): Window[] => {
    const today = wallClock(now, settings.time_zone).date;
    const isOffered = ({ orderBy }: Window): boolean => now < orderBy;
    for (let wait = 0; wait <= MAX_DAYS_AHEAD; wait += 1) {
      if (!windowsOn(addDays(today, wait), settings).some(isOffered)) continue;
      const first = addDays(today, wait > OFFERED_DAYS ? wait : Math.min(wait, 1));
      return windowsFrom(first, OFFERED_DAYS, settings).filter(isOffered);
    }
    throw new Error('The settings name no delivery window.');
  },
  (now, settings) => JSON.stringify([Math.floor(now / MINUTE), settings]),
  4,
);

/** Only an occasion's can be none. */
export const offeredWindows = (
  now: number,
  settings: Settings,
  occasion?: WholeOccasion,
): Window[] =>
  occasion
    ? occasionWindows(occasion, settings).filter(({ orderBy }) => now < orderBy)
    : [...usualWindows(now, settings)];

/** What staff may choose from. */
export function scheduledWindows(
  now: number,
  settings: Settings,
  occasion?: WholeOccasion,
): Window[] {
  if (occasion) return occasionWindows(occasion, settings).filter(({ ends }) => now < ends);
  const today = wallClock(now, settings.time_zone).date;
  const near = windowsFrom(today, SCHEDULED_DAYS, settings).filter(({ ends }) => now < ends);
  const lastId = near.at(-1)?.id ?? 0;
  return [...near, ...offeredWindows(now, settings).filter(({ id }) => id > lastId)];
}
