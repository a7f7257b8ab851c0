import type { Weekday } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Settings } from './settings.ts';

export type DeliveryRules = Pick<Settings, 'opening_hours' | 'delivery_days' | 'delivery_windows'>;

/** A weekday's windows in shop time, earliest first. One that runs until closing needs the shop still open. */
export function hoursOn(
  weekday: Weekday,
  rules: DeliveryRules,
): Record<'starts' | 'ends', string>[] {
  const { opening_hours, delivery_days, delivery_windows } = rules;
  if (!(delivery_days?.includes(weekday) ?? opening_hours[weekday] !== null)) return [];
  const closings = Object.values(opening_hours).map((hours) => hours?.closes ?? '');
  const closes = opening_hours[weekday]?.closes ?? closings.sort().at(-1) ?? '';
  return delivery_windows
    .filter(({ days }) => days?.includes(weekday) ?? true)
    .map(({ starts, ends }) => ({ starts, ends: ends ?? closes }))
    .filter(({ starts, ends }) => starts < ends)
    .sort((a, b) => a.starts.localeCompare(b.starts));
}

/** The settings with pickup's windows and room in the place of delivery's. Pickup follows the opening days, and has no cutoff. */
export function withRulesOf(
  fulfilment: Schemas['Fulfilment'] | undefined,
  settings: Settings,
): Settings {
  if (fulfilment !== 'pickup') return settings;
  return {
    ...settings,
    delivery_days: null,
    delivery_windows: settings.pickup_windows,
    window_capacity: settings.pickup_capacity,
    same_day_cutoff: '23:59',
  };
}
