import type { Schemas, Settings } from '@asswad/sdk/types';
import { addDays, wallClock, weekdayOf } from '../../lib/zoned-time.ts';

type Rules = Pick<Settings, 'time_zone' | 'opening_hours' | 'delivery_days' | 'same_day_cutoff'>;

/** Today, if it is a delivery day and the cutoff is still to come; otherwise the next such day. */
export function nextDelivery(now: number, rules: Rules): Schemas['NextDelivery'] {
  const { date: today, time } = wallClock(now, rules.time_zone);
  for (let daysAhead = time < rules.same_day_cutoff ? 0 : 1; daysAhead <= 7; daysAhead += 1) {
    const date = addDays(today, daysAhead);
    const weekday = weekdayOf(date);
    if (rules.delivery_days?.includes(weekday) ?? rules.opening_hours[weekday] !== null) {
      return { date, days_ahead: daysAhead, order_by: rules.same_day_cutoff };
    }
  }
  throw new Error('The settings name no delivery day.');
}
