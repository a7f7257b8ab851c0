import { formatWishes, lineLabel, pluralize } from '@asswad/domain';
import type { Order, OrderItem } from '@asswad/sdk';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useOrders } from '../../entities/order/day-orders.ts';
import { formatShortDate } from '../../lib/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useOccasion } from './occasions.ts';

interface Tagged {
  number: number;
  order: Order;
  item: OrderItem;
  names: string[] | undefined;
}

/** Where a line has a name for each piece, each tag takes its own. */
const listTags = (order: Order): Tagged[] =>
  order.items.flatMap((item) =>
    (item.tags ?? []).map((number, at) => ({
      number,
      order,
      item,
      names: item.names?.length === item.quantity ? item.names.slice(at, at + 1) : item.names,
    })),
  );

function Tag({ number, order, item, names }: Tagged): ReactElement {
  return (
    <Box
      component="article"
      aria-label={`Tag ${number}`}
      sx={{
        display: 'flex',
        gap: 1.5,
        p: 1.5,
        minHeight: '1.5in',
        border: '1px dashed #000',
        bgcolor: '#fff',
        breakInside: 'avoid',
        font: '11pt/1.25 system-ui, sans-serif',
      }}
    >
      <Box sx={{ fontSize: '40pt', fontWeight: 800, lineHeight: 1, whiteSpace: 'nowrap' }}>
        {number}
      </Box>
      <div>
        <Box sx={{ fontSize: '14pt', fontWeight: 700 }}>
          <bdi>{lineLabel({ ...item, choices: [] })}</bdi>
        </Box>
        <Box sx={{ fontWeight: 600 }}>{formatWishes({ ...item, names })}</Box>
        <div>
          #{order.id} <bdi>{order.customer_name}</bdi>
        </div>
        <div>
          Day {order.occasion_day}, {order.fulfilment} {order.window_label}
        </div>
      </div>
    </Box>
  );
}

export default function TagsScreen(): ReactElement {
  const occasion = useOccasion().data;
  const query = useOrders(occasion !== undefined && { occasion: occasion.id });
  const [day, setDay] = useState('');
  const tags = (query.data ?? [])
    .filter(
      ({ status, occasion_day }) =>
        status !== 'cancelled' && (!day || occasion_day === Number(day)),
    )
    .flatMap(listTags)
    .sort((a, b) => a.number - b.number);
  const days =
    occasion?.dates.map(
      (date, at) => [String(at + 1), `Day ${at + 1}: ${formatShortDate(date)}`] as const,
    ) ?? [];
  return (
    <>
      <ScreenOnly>
        <Screen
          title="Tags"
          back={{ to: `/occasions/${useParams().id ?? ''}`, label: occasion?.name ?? 'Occasion' }}
          actions={tags.length > 0 && <PrintButton />}
          width={820}
        >
          <Choice label="Of" value={day} options={[['', 'Every day'], ...days]} onChange={setDay} />
          <Loaded query={query} failure="Failed to fetch the tags.">
            {() =>
              tags.length > 0 ? (
                <Soft>
                  {pluralize(tags.length, 'tag')}. They have no date, so they hold if the date
                  moves.
                </Soft>
              ) : (
                <Empty title="Nothing to tag" />
              )
            }
          </Loaded>
        </Screen>
      </ScreenOnly>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(3in, 1fr))',
          gap: 1,
          mt: 2,
          maxWidth: 820,
        }}
      >
        {tags.map((tag) => (
          <Tag key={tag.number} {...tag} />
        ))}
      </Box>
    </>
  );
}
