import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { formatDelivery } from '../../entities/order/order-facts.ts';
import { capitalize } from '../../lib/format.ts';
import type { BagLabel } from './labels.ts';

const clamped = (lines: number): object => ({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: lines,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  flexShrink: 0,
});

/** In black alone, as a thermal printer has it. What is too long is cut, so that the weight and the date always show. */
export function Label({
  order,
  contents,
  wishes,
  amount,
  count,
  isChilled,
}: BagLabel): ReactElement {
  const ends = {
    display: 'flex',
    justifyContent: 'space-between',
    alignItems: 'baseline',
    gap: 1,
    whiteSpace: 'nowrap',
  };
  return (
    <Box
      component="article"
      aria-label={`Label for order #${order.id}`}
      sx={{
        width: '4in',
        height: '2in',
        boxSizing: 'border-box',
        display: 'flex',
        flexDirection: 'column',
        p: '0.12in 0.16in',
        overflow: 'hidden',
        breakInside: 'avoid',
        bgcolor: '#fff',
        color: '#000',
        font: '10pt/1.2 system-ui, sans-serif',
        '@media screen': { outline: '1px dashed #8a8f8b', maxWidth: '100%' },
      }}
    >
      <Box
        sx={{
          ...ends,
          justifyContent: 'start',
          fontSize: '17pt',
          fontWeight: 700,
          borderBottom: '1.5pt solid',
        }}
      >
        #{order.id}{' '}
        <Box
          component="bdi"
          sx={{ overflow: 'hidden', textOverflow: 'ellipsis', fontSize: '14pt' }}
        >
          {order.customer_name}
        </Box>
      </Box>
      <Box dir="auto" sx={{ ...clamped(1), mt: '3pt', fontSize: '13pt', fontWeight: 700 }}>
        {contents}
      </Box>
      <Box sx={{ ...clamped(3), fontSize: '11pt', lineHeight: 1.1 }}>{wishes}</Box>
      <Box sx={{ ...ends, mt: 'auto' }}>
        <Box sx={{ fontSize: '15pt', fontWeight: 700 }}>{amount}</Box> {count}
      </Box>
      <Box sx={{ ...ends, fontSize: '9pt' }}>
        <span>
          {capitalize(order.fulfilment)} {formatDelivery(order)}
        </span>{' '}
        <strong>{isChilled && 'KEEP CHILLED'}</strong>
      </Box>
    </Box>
  );
}
