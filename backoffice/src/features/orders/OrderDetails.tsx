import type { Order } from '@asswad/sdk';
import { Box, Link as TextLink, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { counted, shortDate } from '../../lib/format.ts';
import { useShopTime } from '../../lib/shop-time.ts';
import { EmailLink, PhoneLink } from '../../ui/ContactLinks.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { OrderItems, OrderSums } from './OrderAmounts.tsx';
import { OrderLink } from './OrderLink.tsx';
import { StaffFields } from './StaffFields.tsx';
import { StatusSelect } from './StatusSelect.tsx';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack component="section" useFlexGap spacing={1} sx={{ minWidth: 0, typography: 'body2' }}>
      <Typography component="h3" variant="subtitle2" sx={{ fontWeight: 700 }}>
        {title}
      </Typography>
      {children}
    </Stack>
  );
}

export function OrderDetails({ order }: { order: Order }): ReactElement {
  const { shortMoment } = useShopTime();
  const itemCount = order.items.reduce((sum, item) => sum + item.quantity, 0);
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { md: '1fr 1fr' },
        gap: 3,
        columnGap: 6,
        p: 2,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Section title="Customer Information">
        <Facts
          facts={{
            Name: order.user ? (
              <TextLink component={Link} to={`/customers/${order.user.id}`}>
                {order.customer_name}
              </TextLink>
            ) : (
              order.customer_name
            ),
            Email: <EmailLink address={order.customer_email} />,
            Contact: <PhoneLink number={order.contact_number} />,
            Payment: order.payment_method,
          }}
        />
      </Section>
      <Section title="Shipping Information">
        <Facts
          facts={{
            Delivery: shortDate(order.delivery_date),
            Address: order.shipping_address,
            Note: order.note,
            Tracking: order.tracking_number,
            Items: counted(itemCount, 'item'),
          }}
        />
      </Section>
      <Section title="Order Items">
        <OrderItems order={order} />
      </Section>
      <Section title="Order Summary">
        <OrderSums order={order} />
        <StatusSelect order={order} />
      </Section>
      <Section title="For staff">
        <StaffFields order={order} />
      </Section>
      <Section title="History">
        {order.history.map(({ at, status, previous_status, by }, index) => (
          <Soft key={index}>
            {shortMoment(at)}: {previous_status ? status : 'placed'} by <bdi>{by ?? 'a guest'}</bdi>
          </Soft>
        ))}
        <OrderLink order={order} />
      </Section>
    </Box>
  );
}
