import { expect, test } from 'vitest';
import { quickSpans } from './spans.ts';

test('the quick choices cross the end of a year', () => {
  expect(quickSpans('2028-01-31')).toMatchObject({
    'Last month': { from: '2027-12-01', to: '2027-12-31' },
    'Last quarter': { from: '2027-10-01', to: '2027-12-31' },
  });
  expect(quickSpans('2028-03-31')).toMatchObject({
    'Last month': { from: '2028-02-01', to: '2028-02-29' },
    'This quarter': { from: '2028-01-01', to: '2028-03-31' },
  });
});
