import type { Schemas } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { capitalize } from '../../lib/format.ts';
import { DateFilter, FilterBar, FilterChips, SearchBox } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { LinkCard } from '../../ui/LinkRows.tsx';

type Entry = Schemas['AuditEntry'];

const TOPICS = Object.fromEntries(
  ['prices', 'stock', 'money', 'settings', 'roles', 'exports'].map((topic) => [
    capitalize(topic),
    { topic },
  ]),
);

const MAX_SHOWN = 300;

const shorten = (text: string): string =>
  text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text || 'none';

function Entries({ entries }: { entries: Entry[] }): ReactElement {
  const { shortMoment } = useShopTime();
  const rows = entries.map(({ at, by, subject, text, changes, order, product }) => ({
    to: order ? `/orders/${order}` : product ? `/products/${product}` : undefined,
    title: <bdi>{subject}</bdi>,
    text: (
      <>
        <div dir="auto">{text}</div>
        {changes.map(({ field, before, after }) => (
          <Box key={field} sx={{ color: 'text.primary' }}>
            {capitalize(field.replaceAll('_', ' '))}: <bdi>{shorten(before)}</bdi> →{' '}
            <bdi>{shorten(after)}</bdi>
          </Box>
        ))}
        {shortMoment(at)} · <bdi>{by}</bdi>
      </>
    ),
  }));
  return <LinkCard rows={rows} />;
}

export default function AuditScreen(): ReactElement {
  return (
    <PagedList resource="audit" perPage={50}>
      <Screen title="Who did what" width={820}>
        <FilterBar>
          <SearchBox hint="Username, product, setting or order number" />
          <DateFilter source="from" label="From" />
          <DateFilter source="to" label="To" />
        </FilterBar>
        <FilterChips choices={TOPICS} />
        <ListRows<Entry>
          noun="changes"
          failure="Failed to fetch the record."
          empty={<Empty title="Nothing matches" />}
        >
          {(entries) => <Entries entries={entries} />}
        </ListRows>
      </Screen>
    </PagedList>
  );
}
