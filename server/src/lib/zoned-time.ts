import type { Schemas } from '@asswad/sdk/types';
import { DAY } from './clock.ts';

export type Weekday = Schemas['Weekday'];

// In the order of Date's getUTCDay.
const WEEKDAYS: Weekday[] = [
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

function findStartOfDay(date: string, timeZone: string): number {
  const midnightInUtc = Date.parse(date);
  const offsetAt = (moment: number): number => {
    const shown = wallClock(moment, timeZone);
    return Date.parse(`${shown.date}T${shown.time}Z`) - moment;
  };
  const [before, after] = [-DAY, DAY].map(
    (away) => midnightInUtc - offsetAt(midnightInUtc + away),
  ) as [number, number];
  const earlier = Math.min(before, after);
  return wallClock(earlier, timeZone).date === date ? earlier : Math.max(before, after);
}

// A report asks for the same days again and again, and reading a zone's clock is slow.
const dayStarts = new Map<string, number>();

/** The first moment of a day in that zone: its midnight, or what follows where the clocks skip that. */
export function startOfDay(date: string, timeZone: string): number {
  const key = `${date} ${timeZone}`;
  const start = dayStarts.get(key) ?? findStartOfDay(date, timeZone);
  if (dayStarts.size > 1000) dayStarts.clear();
  dayStarts.set(key, start);
  return start;
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[new Date(date).getUTCDay()] as Weekday;
}

/** `Sunday, March 14` */
export function spokenDate(date: string): string {
  return new Date(date).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    weekday: 'long',
    month: 'long',
    day: 'numeric',
  });
}
