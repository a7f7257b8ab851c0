import { type Order } from '@asswad/sdk';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { saveFile } from '../../lib/save-file.ts';
import { api } from '../../providers/api.ts';

/** Every invoice of the order, newest first. Before the first, its estimate. */
export function InvoiceButtons({ order }: { order: Order }): ReactElement[] {
  const { mutate, isPending } = useAction(async (number: number | undefined) => {
    const params = { path: { id: order.id }, query: { number } };
    const file = await api.file('/orders/{id}/invoice/', params);
    saveFile(number ? `invoice-${number}.pdf` : `estimate-order-${order.id}.pdf`, file);
  }, 'Failed to fetch the invoice.');
  const issued = order.invoices.map(({ number }) => number).reverse();
  return (issued.length > 0 ? issued : [undefined]).map((number, age) => (
    <Button
      key={number ?? 0}
      startIcon={<DownloadOutlined />}
      disabled={isPending}
      onClick={() => mutate(number)}
    >
      {number ? `Invoice ${number}${age > 0 ? ' (replaced)' : ''}` : 'Estimate'}
    </Button>
  ));
}
