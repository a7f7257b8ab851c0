import { expect, test } from 'vitest';
import { divide, quickSpans } from './spans.ts';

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

test('a span is divided into at most 31 parts, which cover it exactly', () => {
  expect(divide({ from: '2027-03-01', to: '2027-03-31' })?.parts).toHaveLength(31);
  expect(divide({ from: '2027-01-15', to: '2027-03-02' })).toEqual({
    unit: 'month',
    parts: [
      { from: '2027-01-15', to: '2027-01-31', name: 'Jan 2027' },
      { from: '2027-02-01', to: '2027-02-28', name: 'Feb 2027' },
      { from: '2027-03-01', to: '2027-03-02', name: 'Mar 2027' },
    ],
  });
  expect(divide({ from: '2000-01-01', to: '2999-12-31' })).toBeUndefined();
});
