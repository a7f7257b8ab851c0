// The filter and the page stay out of the address, since a change of address asks about unsaved edits.
import { pageRange, type Page } from '@asswad/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { rowKey, type PriceRow } from './edits.ts';
import { api } from '../../providers/api.ts';

export const PER_PAGE = 50;

export interface Rows {
  query: UseQueryResult<Page<PriceRow>>;
  page: number;
  setPage: (page: number) => void;
  /** It lasts across pages, and ends with a change of filter. */
  selected: ReadonlyMap<string, PriceRow>;
  select: (rows: PriceRow[], isSelected: boolean) => void;
  selectAll: () => Promise<void>;
  clearSelection: () => void;
}

export function useRows(filter: { q?: string; category?: number }): Rows {
  const under = JSON.stringify(filter);
  const fresh = { under, page: 1, selected: new Map<string, PriceRow>() };
  const [state, setState] = useState(fresh);
  if (state.under !== under) setState(fresh);
  const { page, selected } = state;

  const query = useQuery({
    queryKey: ['prices', filter, page],
    queryFn: () =>
      api.page('/product/prices/', { query: { filter, range: pageRange(page, PER_PAGE) } }),
    placeholderData: keepPreviousData,
  });

  const select = useCallback<Rows['select']>((rows, isSelected) => {
    setState((before) => {
      const after = new Map(before.selected);
      for (const row of rows) {
        if (isSelected) after.set(rowKey(row), row);
        else after.delete(rowKey(row));
      }
      return { ...before, selected: after };
    });
  }, []);

  async function selectAll(): Promise<void> {
    const rows = await api.all('/product/prices/', { query: { filter }, pageSize: 1000 });
    const all = new Map(rows.map((row) => [rowKey(row), row]));
    setState((now) => (now.under === under ? { ...now, selected: all } : now));
  }

  return {
    query,
    page,
    setPage: (next) => setState((now) => ({ ...now, page: next })),
    selected,
    select,
    selectAll,
    clearSelection: () => setState((now) => ({ ...now, selected: new Map() })),
  };
}
