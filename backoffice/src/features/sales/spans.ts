import { daysAfter, monthStart } from '../../lib/calendar.ts';
import { shortDate } from '../../lib/format.ts';

/** Both days count. */
export type Span = Record<'from' | 'to', string>;

const MOST_PARTS = 31;

export function quickSpans(today: string): Record<string, Span> {
  const intoQuarter = new Date(today).getUTCMonth() % 3;
  const ended = (months: number, back: number): Span => ({
    from: monthStart(today, -back - months),
    to: daysAfter(monthStart(today, -back), -1),
  });
  return {
    Today: { from: today, to: today },
    'This month': { from: monthStart(today), to: today },
    'Last month': ended(1, 0),
    'This quarter': { from: monthStart(today, -intoQuarter), to: today },
    'Last quarter': ended(3, intoQuarter),
  };
}

const UNITS = [
  { unit: 'day', next: (day: string): string => daysAfter(day, 1), nameOf: shortDate },
  {
    unit: 'month',
    next: (day: string): string => monthStart(day, 1),
    nameOf: (day: string): string =>
      new Date(day).toLocaleString('en-US', { timeZone: 'UTC', month: 'short', year: 'numeric' }),
  },
];

export interface Division {
  unit: string;
  parts: (Span & { name: string })[];
}

/** Into days, or into months where those are too many. Undefined where months are too. */
export function divide({ from, to }: Span): Division | undefined {
  for (const { unit, next, nameOf } of UNITS) {
    const parts: Division['parts'] = [];
    for (let day = from; day <= to && parts.length <= MOST_PARTS; day = next(day)) {
      const last = daysAfter(next(day), -1);
      parts.push({ from: day, to: last < to ? last : to, name: nameOf(day) });
    }
    if (parts.length <= MOST_PARTS) return { unit, parts };
  }
  return undefined;
}
