import type { Order } from '@asswad/sdk';
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { dollars, spokenMoment } from '../../lib/format.ts';
import { OrderDetails } from './OrderDetails.tsx';
import { StatusBadge } from './StatusBadge.tsx';

interface Props {
  order: Order;
  isOpen: boolean;
  onToggle: () => void;
}

export function OrderCard({ order, isOpen, onToggle }: Props): ReactElement {
  return (
    <Card component="article" aria-label={`Order #${order.id}`}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', px: 2, py: 1.5 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
            <Typography variant="h2">Order #{order.id}</Typography>
            <StatusBadge status={order.status} />
          </Stack>
          <Typography variant="body2" noWrap>
            <bdi>{order.customer_name}</bdi>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {spokenMoment(order.created_at)}
          </Typography>
        </Box>
        <Stack sx={{ alignItems: 'end' }}>
          <Typography sx={{ fontWeight: 700, pr: 1 }}>{dollars(order.total_amount)}</Typography>
          <Button
            aria-expanded={isOpen}
            endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
            sx={{ minHeight: 44 }}
            onClick={onToggle}
          >
            {isOpen ? 'Hide' : 'Details'}
          </Button>
        </Stack>
      </Stack>
      {isOpen && <OrderDetails order={order} />}
    </Card>
  );
}
