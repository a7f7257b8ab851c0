// Days with no time or zone, written as `2027-03-14`.
import { formatDateAs } from './format.ts';

const written = (date: Date): string => date.toISOString().slice(0, 10);

/** While a year is being typed, the browser reports 0002, then 0020. */
export function isDay(text: string | null): text is string {
  const date = new Date(text ?? '');
  return date.getUTCFullYear() >= 2000 && date.getUTCFullYear() < 3000 && written(date) === text;
}

/** The first of the month that is `count` months after the day's. */
export function monthStart(day: string, count = 0): string {
  const date = new Date(day);
  return written(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + count)));
}

/** `Sunday, March 14, 2027` */
export const formatFullDate = (day: string): string => formatDateAs(day, { dateStyle: 'full' });

export const hasWholeYear = (date: string | null): string | undefined =>
  date && !/^2\d{3}-/.test(date) ? 'Finish the year.' : undefined;
