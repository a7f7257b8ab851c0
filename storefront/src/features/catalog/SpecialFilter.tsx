import { t } from '@asswad/domain';
import { startTransition, useOptimistic, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseListing, searchFor } from '../../lib/listing-address.ts';
import { specialsQuery } from '../../lib/offers.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';

/** Shows while a special runs, and wherever it is set. */
export default function SpecialFilter(): ReactElement | null {
  const [search, setSearch] = useSearchParams();
  const [filter, showFilter] = useOptimistic(parseListing(search).filter);
  const isRunning = useQuery(specialsQuery).data?.some(({ items }) => items.length > 0);
  if (!isRunning && !filter.on_special) return null;

  function change(isOn: boolean): void {
    const next = { ...filter, on_special: isOn || undefined };
    startTransition(() => {
      showFilter(next);
      setSearch(searchFor(next), { replace: true });
    });
  }
  return (
    <Checkbox checked={filter.on_special ?? false} onChange={change}>
      {t('On special')}
    </Checkbox>
  );
}
