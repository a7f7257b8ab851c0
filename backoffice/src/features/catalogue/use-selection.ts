import type { Product, Schemas } from '@asswad/sdk';
import { useState } from 'react';
import { useListContext } from 'react-admin';

export interface Selection {
  count: number;
  /** How many products the list's filter matches, on all its pages. */
  total: number;
  /** What to send in order to reach the selected products. */
  filter: Schemas['ProductFilter'];
  isAll: boolean;
  has: (id: number) => boolean;
  toggle: (id: number) => void;
  drop: (id: number) => void;
  selectAll: () => void;
  clear: () => void;
}

/** It lasts across pages, and ends with a change of filter: nothing is changed that is not in the list. */
export function useSelection(): Selection {
  const list = useListContext<Product>();
  const [total, listFilter] = [list.total ?? 0, list.filterValues as Schemas['ProductFilter']];
  const under = JSON.stringify(listFilter);
  const [state, setState] = useState({ under, chosen: [] as number[] | 'all' });
  const choose = (chosen: typeof state.chosen): void => setState({ under, chosen });
  if (state.under !== under) choose([]);

  const { chosen } = state;
  const ids = chosen === 'all' ? [] : chosen;
  return {
    count: chosen === 'all' ? total : ids.length,
    total,
    filter: chosen === 'all' ? listFilter : { id: ids },
    isAll: chosen === 'all',
    has: (id) => chosen === 'all' || ids.includes(id),
    toggle: (id) => choose(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]),
    drop: (id) => choose(chosen === 'all' ? chosen : ids.filter((each) => each !== id)),
    selectAll: () => choose('all'),
    clear: () => choose([]),
  };
}
