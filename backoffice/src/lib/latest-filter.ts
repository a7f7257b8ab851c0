// react-admin puts a list's filter in the address on the next tick, and React renders it later
// still. A change that started from what is rendered could therefore undo the one before it.
import { useRef } from 'react';
import { useListContext } from 'react-admin';
import { useLocation } from 'react-router-dom';

export type Filter = Record<string, unknown>;

interface LatestFilter {
  read: () => Filter;
  /** Sets the named filters and leaves the others. An empty value takes one away. */
  change: (values: Filter) => void;
}

/** Given to react-admin, and not yet in the address. All of a screen's controls share it. */
let onItsWay: Filter | undefined;

function filterInAddress(): Filter | undefined {
  const text = new URLSearchParams(location.search).get('filter');
  try {
    return text === null ? undefined : { ...(JSON.parse(text) as Filter) };
  } catch {
    return {};
  }
}

export function useLatestFilter(): LatestFilter {
  const [list, { pathname }] = [useListContext(), useLocation()];
  // For a list that keeps out of the address.
  const lastSent = useRef<Filter>({});
  const read = (): Filter => onItsWay ?? filterInAddress() ?? lastSent.current;

  function change(values: Filter): void {
    const entries = Object.entries({ ...read(), ...values });
    const filter = Object.fromEntries(entries.filter(([, value]) => (value ?? '') !== ''));
    if (location.pathname !== pathname || JSON.stringify(filter) === JSON.stringify(read())) return;
    onItsWay = filter;
    list.setFilters(filter);
    setTimeout(() => {
      if (onItsWay === filter) onItsWay = undefined;
      lastSent.current = filterInAddress() ? {} : filter;
    });
  }
  return { read, change };
}
