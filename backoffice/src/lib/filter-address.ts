// A list's filter lives in the address. What React has rendered may be a moment behind it, so a
// change is always made to the address as it is now.
import { useLocation, useNavigate } from 'react-router-dom';

export type Filter = Record<string, unknown>;

export function currentFilter(): Filter {
  try {
    return {
      ...(JSON.parse(new URLSearchParams(location.search).get('filter') ?? '{}') as Filter),
    };
  } catch {
    return {};
  }
}

/** Sets the named filters and leaves the others. An empty value takes one away. */
export function useFilterChange(): (change: Filter) => void {
  const [navigate, { pathname }] = [useNavigate(), useLocation()];
  return (change) => {
    const before = currentFilter();
    const entries = Object.entries({ ...before, ...change });
    const filter = JSON.stringify(
      Object.fromEntries(entries.filter(([, value]) => (value ?? '') !== '')),
    );
    if (location.pathname !== pathname || filter === JSON.stringify(before)) return;
    const params = new URLSearchParams(location.search);
    params.set('filter', filter);
    params.delete('page');
    void navigate({ search: params.toString() });
  };
}
