import type { Settings } from '@asswad/sdk';
import { expect, test } from 'vitest';
import { SAMPLE_SETTINGS } from '../../../../.storybook/samples.ts';
import { sameDayAnswer, timesAnswer } from './delivery-answers.ts';

const settings: Settings = {
  ...SAMPLE_SETTINGS,
  delivery_days: ['friday', 'saturday', 'sunday'],
  delivery_windows: [
    { starts: '10:30', ends: '12:00' },
    { starts: '18:00', ends: null },
  ],
  closed_dates: ['2027-03-19', '2027-03-12'],
};

test('the last call is the cutoff, or an hour before the last window where that is earlier', () => {
  // The shop closes at 6 pm on Sundays, so they have no evening window.
  expect(sameDayAnswer(settings)).toContain(
    'before 2 pm on Friday and Saturday, or before 9:30 am on Sunday',
  );
  expect(sameDayAnswer({ ...settings, same_day_cutoff: '08:00' })).toContain(
    'before 8 am on a delivery day',
  );
  expect(sameDayAnswer({ ...settings, same_day_cutoff: '00:00' })).toMatch(/^No/);
});

test('the windows are named with their days, and closed dates until they have passed', () => {
  expect(timesAnswer(settings, new Date('2027-03-15T12:00Z'))).toMatch(
    /10:30 am to 12 pm or 6 pm to closing \(on Friday and Saturday\)\..*no delivery: Friday, March 19\.$/,
  );
});
