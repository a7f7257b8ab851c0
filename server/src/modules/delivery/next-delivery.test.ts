import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';
import { nextDelivery } from './next-delivery.ts';

test.each([
  ['Monday before the cutoff', '2027-01-11T13:59:00-05:00', '2027-01-11'],
  ['Monday at the cutoff, with Tuesday closed', '2027-01-11T14:00:00-05:00', '2027-01-13'],
  ['Tuesday morning', '2027-01-12T09:00:00-05:00', '2027-01-13'],
  ['just after midnight', '2027-01-14T00:05:00-05:00', '2027-01-14'],
  ['an evening that is already next year in UTC', '2026-12-31T21:00:00-05:00', '2027-01-01'],
  ['13:59 as the clocks go forward', '2027-03-14T13:59:00-04:00', '2027-03-14'],
  ['14:00 as the clocks go forward', '2027-03-14T14:00:00-04:00', '2027-03-15'],
  ['13:59 as the clocks go back', '2027-11-07T13:59:00-05:00', '2027-11-07'],
  ['14:00 as the clocks go back', '2027-11-07T14:00:00-05:00', '2027-11-08'],
])('%s', (_name, moment, date) => {
  expect(nextDelivery(Date.parse(moment), DEFAULT_SETTINGS).date).toBe(date);
});

test('it is always a delivery day within a week, and never earlier for a later order', () => {
  const moments = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2036, 0) });
  const days = fc.subarray(Object.keys(DEFAULT_SETTINGS.opening_hours), { minLength: 1 });
  const zones = fc.constantFrom('America/Toronto', 'America/St_Johns', 'Pacific/Kiritimati');
  fc.assert(
    fc.property(
      moments,
      fc.nat(86_400_000),
      days,
      zones,
      (now, later, delivery_days, time_zone) => {
        const rules: any = { ...DEFAULT_SETTINGS, delivery_days, time_zone };
        const { date, days_ahead } = nextDelivery(now, rules);
        expect(delivery_days).toContain(
          new Date(date)
            .toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' })
            .toLowerCase(),
        );
        expect(days_ahead).toBeLessThanOrEqual(7);
        expect(nextDelivery(now + later, rules).date >= date).toBe(true);
      },
    ),
  );
});
