import { sum } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOccasions, useSettings } from '../../entities/shop/queries.ts';
import { formatShortDate } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { formatDates, type Occasion } from './occasions.ts';
import { type LinkRow, LinkCard } from '../../ui/LinkRows.tsx';

export default function OccasionsScreen(): ReactElement {
  const [query, isOn] = [useOccasions(), useSettings().data?.occasions_enabled];
  const toRow = ({ id, name, dates, order_by, is_open, items }: Occasion): LinkRow => ({
    to: `/occasions/${id}`,
    title: <bdi>{name}</bdi>,
    text: `${formatDates(dates)} · ${sum(items.map(({ quota, left }) => quota - left))} of ${sum(items.map(({ quota }) => quota))} taken`,
    end: (
      <Badge
        label={is_open ? `Open until ${formatShortDate(order_by)}` : 'Closed'}
        tone={is_open ? 'green' : 'grey'}
      />
    ),
  });
  const empty = (
    <Empty title="No occasions yet">
      Open pre-orders for Eid al-Adha, Eid al-Fitr sweets or iftar trays, with a quota and a
      deposit.
    </Empty>
  );
  return (
    <Screen
      title="Occasions"
      actions={
        <Button variant="contained" component={Link} to="/occasions/new">
          New occasion
        </Button>
      }
      width={820}
    >
      {isOn === false ? (
        empty
      ) : (
        <Loaded query={query} failure="Failed to load the occasions." empty={empty}>
          {(occasions: Occasion[]) => <LinkCard rows={occasions.map(toRow)} />}
        </Loaded>
      )}
    </Screen>
  );
}
