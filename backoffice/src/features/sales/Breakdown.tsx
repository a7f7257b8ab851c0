import { unwrap } from '@asswad/sdk';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { figure } from '../../lib/format.ts';
import { useShop } from '../../lib/shop.ts';
import { signedDollars, sumOf } from '../../lib/signed-amounts.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import { AmountTable } from './AmountTable.tsx';
import type { Division } from './spans.ts';

function Parts({ unit, parts }: Division): ReactElement {
  const { api } = useShop();
  async function rowsOf({ name, ...query }: Division['parts'][number]): Promise<string[][]> {
    const sales = await unwrap(api.GET('/reports/sales/', { params: { query } }));
    const amounts = [sumOf(sales.taxes.map(({ amount }) => amount)), sales.total_amount];
    return sales.invoice_count === 0
      ? []
      : [[name, figure(sales.invoice_count), ...amounts.map(signedDollars)]];
  }
  const rows = useQuery({
    queryKey: ['sales', 'parts', parts],
    queryFn: async () => (await Promise.all(parts.map(rowsOf))).flat(),
  });
  return (
    <Panel title={`By ${unit}`} hint={`A ${unit} with no invoice is left out.`}>
      <Loaded query={rows} failure={`Failed to load the sales by ${unit}.`}>
        {(loaded) => <AmountTable head={['When', 'Invoices', 'Tax', 'Total']} rows={loaded} />}
      </Loaded>
    </Panel>
  );
}

/** Each part is a report of its own, so they are loaded only when asked for. */
export function Breakdown(division: Division): ReactElement {
  const [isShown, setShown] = useState(false);
  if (isShown) return <Parts {...division} />;
  return (
    <Button variant="outlined" sx={{ alignSelf: 'start' }} onClick={() => setShown(true)}>
      Show by {division.unit}
    </Button>
  );
}
