import { lineLabel, readCount } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { type UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { parseOptionalAmount } from '../../lib/amounts.ts';
import { formatShortDate } from '../../lib/format.ts';
import { useGet } from '../../providers/api.ts';

export type Occasion = Schemas['Occasion'];

interface DayDraft {
  date: string;
  capacity: string;
  windows: Record<'starts' | 'ends', string>[];
}

export interface ItemDraft extends Record<'label' | 'quota' | 'deposit', string> {
  product: number;
  attribute: number | null;
  asks_names: boolean;
  taken: number;
}

export interface OccasionDraft extends Pick<Occasion, 'name' | 'description' | 'order_by'> {
  days: DayDraft[];
  items: ItemDraft[];
}

export const BLANK_DAY: DayDraft = {
  date: '',
  capacity: '',
  windows: [
    { starts: '12:00', ends: '15:00' },
    { starts: '15:00', ends: '18:00' },
  ],
};

export const BLANK_OCCASION: OccasionDraft = {
  name: '',
  description: '',
  order_by: '',
  days: [BLANK_DAY],
  items: [],
};

export const toOccasionDraft = ({
  name,
  description,
  order_by,
  dates,
  days,
  items,
}: Occasion): OccasionDraft => ({
  name,
  description,
  order_by,
  days: days.map(({ windows, capacity }, at) => ({
    date: dates[at] ?? '',
    windows,
    capacity: String(capacity ?? ''),
  })),
  items: items.map((item) => ({
    product: item.product,
    attribute: item.attribute,
    label: lineLabel(item),
    quota: String(item.quota),
    deposit: item.deposit,
    asks_names: item.asks_names,
    taken: item.quota - item.left,
  })),
});

export const toOccasionBody = ({
  days,
  items,
  ...occasion
}: OccasionDraft): Schemas['NewOccasion'] => ({
  ...occasion,
  dates: days.map(({ date }) => date),
  days: days.map(({ windows, capacity }) => ({ windows, capacity: readCount(capacity) ?? null })),
  items: items.map(({ product, attribute, quota, deposit, asks_names }) => ({
    product,
    attribute,
    quota: readCount(quota) ?? 0,
    deposit: parseOptionalAmount(deposit) ?? '0.00',
    asks_names,
  })),
});

export const formatDates = (dates: string[]): string =>
  [...new Set([dates[0], dates.at(-1)])].map((date = '') => formatShortDate(date)).join(' to ');

/** The one that the address names. */
export function useOccasion(): UseQueryResult<Occasion> {
  const id = Number(useParams().id) || 0;
  return useGet('/occasions/{id}/', { path: { id }, topic: 'orders', enabled: id > 0 });
}
