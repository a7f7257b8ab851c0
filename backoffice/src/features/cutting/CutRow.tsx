import {
  formatChoices,
  formatNames,
  formatTags,
  isPickup,
  lineLabel,
  pluralize,
} from '@asswad/domain';
import { Box, Button, Checkbox, ListItem } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LineEntry } from '../../entities/order/LineEntry.tsx';
import { packLine, useOrderChange } from '../../entities/order/order-change.ts';
import { useAction } from '../../lib/action.ts';
import { PaperOnly, ScreenOnly } from '../../ui/Print.tsx';
import { Row } from '../../ui/Row.tsx';
import type { CutLine } from './group-cuts.ts';

/** One order's share of a cut. A line by weight is done once it is weighed, and any other once it is ticked. */
export function CutRow({ order, item }: CutLine): ReactElement {
  const change = useOrderChange();
  const { mutate, isPending, variables } = useAction(
    (is_packed: boolean) => change(order, packLine(item, { is_packed })),
    'Not ticked.',
  );
  const isByWeight = item.price_unit !== 'each';
  const amount = isByWeight
    ? `${item.estimated_weight ?? ''} ${item.price_unit}`
    : `${item.quantity} ×`;
  const facts = [
    (isByWeight ? `${item.quantity} × ` : '') + (item.variant_name ?? ''),
    formatChoices(item.choices.filter(({ is_packing }) => is_packing)) ||
      pluralize(item.bags, 'bag'),
    `${isPickup(order) ? 'Pickup ' : ''}${order.window_label}`,
    formatTags(item.tags),
  ];
  return (
    <ListItem
      divider
      aria-label={`Order #${order.id}: ${lineLabel(item)}`}
      sx={{
        px: 0,
        gap: 1,
        flexWrap: 'wrap',
        breakInside: 'avoid',
        '&:last-child': { border: 0 },
        '@media print': { py: 0.25 },
      }}
    >
      <Checkbox
        checked={isPending ? variables : item.is_packed}
        onChange={(_, isPacked) => mutate(isPacked)}
        slotProps={{ input: { 'aria-label': `Cut for order #${order.id}` } }}
        sx={{ ml: -1, '& svg': { fontSize: 34 } }}
      />
      <Box sx={{ flex: '1 1 12rem', minWidth: 0, typography: 'body1' }}>
        <Box
          sx={{
            fontSize: { xs: '1.25rem', sm: '1.5rem' },
            lineHeight: 1.25,
            '@media print': { fontSize: '1rem' },
          }}
        >
          <strong>{amount}</strong> #{order.id} <bdi>{order.customer_name}</bdi>
          {item.names && <Box sx={{ typography: 'body1' }}>{formatNames(item.names)}</Box>}
          {item.note && (
            <Box sx={{ color: '#734a00', fontWeight: 700 }}>
              “<bdi>{item.note}</bdi>”
            </Box>
          )}
        </Box>
        {facts.filter(Boolean).map((fact, at) => (
          <Box key={at} component="span" sx={{ display: 'inline-block', whiteSpace: 'pre-wrap' }}>
            {at > 0 && ' · '}
            {fact}
          </Box>
        ))}
      </Box>
      {isByWeight && (
        <PaperOnly>
          {item.weight ?? '__________'} {item.price_unit}
        </PaperOnly>
      )}
      <ScreenOnly>
        <Row>
          {isByWeight && (
            <Box
              sx={{
                width: '13rem',
                '& input': { fontSize: '1.375rem', py: 0.75 },
                '& form': { my: 0.5 },
              }}
            >
              <LineEntry
                field="weight"
                failure="The weight is not saved."
                order={order}
                item={item}
              />
            </Box>
          )}
          <Button component={Link} to={`/cutting/labels?order=${order.id}&item=${item.id}`}>
            {item.bags > 1 ? 'Labels' : 'Label'}
          </Button>
        </Row>
      </ScreenOnly>
    </ListItem>
  );
}
