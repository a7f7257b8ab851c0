import { t } from '@asswad/domain';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { halalFactsQuery } from '../../lib/halal-queries.ts';
import { parseListing, searchFor, type HalalFilter } from '../../lib/listing-address.ts';
import { categoriesQuery } from '../../lib/public-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Select } from '../../ui/Select.tsx';
import styles from './Halal.module.css';

const asOptions = (values: string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, value]));

/** Shows in the whole shop and in its aisles of meat, and wherever one is set. */
export default function HalalFilters({
  category,
}: {
  category: number | undefined;
}): ReactElement | null {
  const [search, setSearch] = useSearchParams();
  const { filter } = parseListing(search);
  const { data: facts } = useQuery(halalFactsQuery);
  const categories = useQuery(categoriesQuery).data ?? [];
  if (!facts) return null;
  const hasMeat = facts.meat_categories.some((id) =>
    [undefined, id, categories.find((each) => each.id === id)?.parent].includes(category),
  );
  const filters: [keyof HalalFilter, string, Record<string, string>][] = [
    [
      'slaughter',
      t('Slaughter'),
      { hand: t('Hand-slaughtered'), machine: t('Machine-slaughtered') },
    ],
    ['stunned', t('Stunning'), { no: t('Not stunned'), yes: t('Stunned') }],
    ['certifier', t('Certifier'), asOptions(facts.certifiers)],
    ['origin', t('Origin'), asOptions(facts.origins)],
  ];
  const shown = filters.filter(
    ([name, , options]) => filter[name] ?? (hasMeat && Object.keys(options).length > 0),
  );
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label={t('Halal facts')} className={styles.filters}>
      {shown.map(([name, label, options]) => (
        <Select
          key={name}
          aria-label={label}
          className={filter[name] && styles.set}
          face={<bdi>{filter[name] ? (options[filter[name]] ?? filter[name]) : label}</bdi>}
          value={filter[name] ?? ''}
          onChange={({ target }) =>
            setSearch(searchFor({ ...filter, [name]: target.value }), { replace: true })
          }
        >
          {Object.entries({ '': t('Any'), ...options }).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      ))}
    </div>
  );
}
