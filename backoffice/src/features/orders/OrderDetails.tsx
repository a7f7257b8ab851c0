import type { Order, OrderItem } from '@asswad/sdk';
import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { dollars, shortDate, spokenMoment } from '../../lib/format.ts';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { StatusSelect } from './StatusSelect.tsx';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack
      component="section"
      spacing={0.75}
      sx={{ minWidth: 0, typography: 'body2', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
    >
      <Typography component="h3" variant="subtitle2" color="textSecondary">
        {title}
      </Typography>
      {children}
    </Stack>
  );
}

function Sum({
  label,
  amount,
  isTotal,
}: {
  label: string;
  amount: string;
  isTotal?: boolean;
}): ReactElement {
  return (
    <Stack
      direction="row"
      sx={{
        justifyContent: 'space-between',
        ...(isTotal && { fontSize: '1rem', fontWeight: 700 }),
      }}
    >
      <span>{label}</span>
      <span>{dollars(amount)}</span>
    </Stack>
  );
}

function Item({ item }: { item: OrderItem }): ReactElement {
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <Thumbnail src={item.image} />
      <Box sx={{ flex: 1 }}>
        <strong>
          {item.quantity} × <bdi>{item.name}</bdi>
        </strong>
        <Box sx={{ color: 'text.secondary' }}>
          {[item.variant_name, item.price && `${dollars(item.price)} each`]
            .filter(Boolean)
            .join(' · ')}
        </Box>
      </Box>
      <Box sx={{ whiteSpace: 'nowrap' }}>
        {item.line_total === null ? 'No price' : dollars(item.line_total)}
      </Box>
    </Stack>
  );
}

export function OrderDetails({ order }: { order: Order }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { md: '3fr 2fr' },
        gap: 3,
        columnGap: 6,
        p: 2,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Section title="Customer Information">
        <bdi>{order.customer_name}</bdi>
        <span>{order.customer_email}</span>
        <span>
          <Link href={`tel:${order.contact_number.replace(/[^\d+]/g, '')}`}>
            {order.contact_number}
          </Link>
        </span>
        <span>{order.payment_method}</span>
      </Section>
      <Section title="Shipping Information">
        <strong>For {shortDate(order.delivery_date)}</strong>
        <bdi>{order.shipping_address}</bdi>
        {order.note && (
          <span>
            Note: <bdi>{order.note}</bdi>
          </span>
        )}
        {order.tracking_number && <span>Tracking number: {order.tracking_number}</span>}
      </Section>
      <Section title="Order Items">
        {order.items.map((item) => (
          <Item key={item.id} item={item} />
        ))}
      </Section>
      <Section title="Order Summary">
        <Sum label="Subtotal" amount={order.subtotal} />
        {order.shipping_fee !== '0.00' && <Sum label="Delivery fee" amount={order.shipping_fee} />}
        {order.discount !== '0.00' && <Sum label="Discount" amount={order.discount} />}
        <Sum
          isTotal
          label={order.is_estimate ? 'Total, without unpriced items' : 'Total'}
          amount={order.total_amount}
        />
        <Box sx={{ pt: 1 }}>
          <StatusSelect order={order} />
        </Box>
        {order.history.map(({ at, status, previous_status, by }, index) => (
          <Typography key={index} variant="caption" color="textSecondary">
            {spokenMoment(at)}: {previous_status ? status : 'placed'} by {by ?? 'a guest'}
          </Typography>
        ))}
      </Section>
    </Box>
  );
}
