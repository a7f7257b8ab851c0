import { unwrap } from '@asswad/sdk';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useShop } from '../../lib/shop.ts';
import type { Span } from './spans.ts';

export function SalesExport(query: Span): ReactElement {
  const { api } = useShop();
  const { mutate, isPending } = useAction(async () => {
    const call = api.GET('/reports/sales/export/', { params: { query }, parseAs: 'blob' });
    saveFile(`sales-${query.from}-to-${query.to}.csv`, await unwrap(call));
    return undefined;
  }, 'Failed to export.');
  return (
    <Button
      variant="outlined"
      startIcon={<DownloadOutlined />}
      disabled={isPending}
      onClick={() => mutate()}
    >
      {isPending ? 'Exporting...' : 'Export CSV'}
    </Button>
  );
}
