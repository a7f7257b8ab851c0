import type { Schemas } from '@asswad/sdk';

export const WEEK: Schemas['Weekday'][] = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

export const dayName = (day: string): string => day.charAt(0).toUpperCase() + day.slice(1);
