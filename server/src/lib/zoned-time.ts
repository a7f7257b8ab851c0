import type { Schemas } from '@asswad/sdk/types';
import { DAY } from './clock.ts';
import { lazy } from './collections.ts';

export type Weekday = Schemas['Weekday'];

// In the order of Date's getUTCDay.
export const WEEKDAYS: Weekday[] = [
  'sunday',
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
];

// Making a format takes far longer than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
    });
  formats.set(timeZone, format);
  return format;
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** What a calendar (`2027-03-14`) and a clock (`13:59`) in that zone show at that moment. */
export function wallClock(moment: number, timeZone: string): { date: string; time: string } {
  const parts = formatIn(timeZone).formatToParts(moment);
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';
  return {
    date: `${part('year')}-${part('month')}-${part('day')}`,
    time: `${part('hour')}:${part('minute')}`,
  };
}

// A bare date parses as midnight UTC, where every day has 24 hours.
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  // Date.parse would take February 30 for a day in March.
  return (
    /^[12]\d{3}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

function findMoment(date: string, time: string, timeZone: string): number {
  const asIfUtc = Date.parse(`${date}T${time}Z`);
  const offsetAt = (moment: number): number => {
    const shown = wallClock(moment, timeZone);
    return Date.parse(`${shown.date}T${shown.time}Z`) - moment;
  };
  const candidates = [-DAY, DAY].map((away) => asIfUtc - offsetAt(asIfUtc + away));
  const earlier = Math.min(...candidates);
  return earlier + offsetAt(earlier) === asIfUtc ? earlier : Math.max(...candidates);
}

// Reports and windows ask for the same moments again and again, and reading a zone's clock is slow.
const moments = new Map<string, number>();

/** When that zone's clocks first show a time or, where they skip it, would have. */
export function momentOf(date: string, time: string, timeZone: string): number {
  const key = `${date} ${time} ${timeZone}`;
  const moment = moments.get(key) ?? findMoment(date, time, timeZone);
  if (moments.size > 2000) moments.clear();
  moments.set(key, moment);
  return moment;
}

export const startOfDay = (date: string, timeZone: string): number =>
  momentOf(date, '00:00', timeZone);

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[new Date(date).getUTCDay()] as Weekday;
}

const spokenDates = lazy(
  () =>
    new Intl.DateTimeFormat('en-US', {
      timeZone: 'UTC',
      weekday: 'long',
      month: 'long',
      day: 'numeric',
    }),
);

/** `Sunday, March 14` */
export const spokenDate = (date: string): string => spokenDates().format(new Date(date));

/** `2 pm` or `7:30 pm` */
export function spokenTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2).replace(':00', '')} ${hour < 12 ? 'am' : 'pm'}`;
}

/** `11 am – 2 pm` or `4 – 7:30 pm` */
export function spokenHours(starts: string, ends: string): string {
  const [from, to] = [spokenTime(starts), spokenTime(ends)];
  return `${from.endsWith(to.slice(-2)) ? from.slice(0, -3) : from} – ${to}`;
}
