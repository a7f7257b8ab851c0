import type { Schemas } from '@asswad/sdk';
import { capitalized } from '../../lib/format.ts';

export type Weekday = Schemas['Weekday'];

export const WEEKDAYS: Weekday[] = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

export const DAY_CHOICES = WEEKDAYS.map((id) => ({ id, name: capitalized(id).slice(0, 3) }));
