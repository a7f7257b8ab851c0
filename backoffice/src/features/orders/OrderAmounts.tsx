import type { Order } from '@asswad/sdk';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { dollars } from '../../lib/format.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';

export function OrderItems({ order }: { order: Order }): ReactElement[] {
  return order.items.map((item) => (
    <Stack key={item.id} direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <Thumbnail src={item.image} />
      <Box sx={{ flex: 1 }}>
        <strong>
          {item.quantity} × <bdi>{item.name}</bdi>
        </strong>
        <Soft>
          {item.variant_name && (
            <>
              <bdi>{item.variant_name}</bdi> ·{' '}
            </>
          )}
          {item.price && `${dollars(item.price)} each`}
        </Soft>
      </Box>
      <Box sx={{ whiteSpace: 'nowrap' }}>
        {item.line_total === null ? 'No price' : dollars(item.line_total)}
      </Box>
    </Stack>
  ));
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
        ...(isTotal && { mb: 1, fontSize: '1rem', fontWeight: 700 }),
      }}
    >
      <span>{label}</span>
      <span>{dollars(amount)}</span>
    </Stack>
  );
}

export function OrderSums({ order }: { order: Order }): ReactElement {
  return (
    <>
      <Sum label="Subtotal" amount={order.subtotal} />
      {order.shipping_fee !== '0.00' && <Sum label="Delivery fee" amount={order.shipping_fee} />}
      {order.discount !== '0.00' && <Sum label="Discount" amount={order.discount} />}
      <Sum
        isTotal
        label={order.is_estimate ? 'Total, without unpriced items' : 'Total'}
        amount={order.total_amount}
      />
    </>
  );
}
