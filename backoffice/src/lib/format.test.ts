import { expect, test } from 'vitest';
import { formatFullDate } from './calendar.ts';
import { formatDateAs, formatShortDate } from './format.ts';

test('a day reads the same in every zone, and a moment as its zone has it', () => {
  expect([formatShortDate('2027-03-14'), formatFullDate('2027-03-14')]).toEqual([
    'Sun, Mar 14',
    'Sunday, March 14, 2027',
  ]);
  expect(
    ['America/Toronto', 'UTC'].map((timeZone) =>
      formatDateAs('2027-03-14T02:00Z', { dateStyle: 'medium', timeZone }),
    ),
  ).toEqual(['Mar 13, 2027', 'Mar 14, 2027']);
});

test('a day that is not known yet gives no text', () => {
  expect(formatShortDate('')).toBe('');
});
