import { formatCount, lineLabel } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useShopName } from '../../entities/shop/queries.ts';
import { useCopy } from '../../lib/use-copy.ts';
import { Choice } from '../../ui/Choice.tsx';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Pages } from '../../ui/Pages.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PrintButton } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useGet } from '../../providers/api.ts';

type Line = Schemas['ReorderLine'];

function SupplierPanel({ supplier, lines }: { supplier: string; lines: Line[] }): ReactElement {
  const [copy, shopName] = [useCopy(), useShopName()];
  const message = [
    `Order for ${shopName}:`,
    ...lines.map((line) => `${line.quantity} × ${lineLabel(line)}${line.sku && ` [${line.sku}]`}`),
  ].join('\n');
  const action = (
    <Button
      variant="outlined"
      onClick={() => void copy(message, 'Copied. Paste it into a message.')}
    >
      Copy
    </Button>
  );
  return (
    <Panel title={supplier || 'No supplier'} action={action}>
      <Pages noun="products" items={lines} perPage={50}>
        {(some) => (
          <LinkRows
            rows={some.map((line) => ({
              to: `/products/${line.product}`,
              title: <bdi>{lineLabel(line)}</bdi>,
              text: [
                `${line.stock} for sale`,
                line.in_orders > 0 && `${line.in_orders} in orders`,
                `${line.sold} sold`,
                line.min_stock > 0 && `keep ${line.min_stock}`,
              ]
                .filter(Boolean)
                .join(' · '),
              end: <strong>Buy {formatCount(line.quantity)}</strong>,
            }))}
          />
        )}
      </Pages>
    </Panel>
  );
}

export default function ReorderScreen(): ReactElement {
  const [days, setDays] = useStore('reorder.days', '14');
  const query = useGet('/inventory/reorder/', { query: { days: Number(days) } });
  const lines = query.data ?? [];
  const suppliers = [...new Set(lines.map(({ supplier }) => supplier))].sort(
    (a, b) => Number(!a) - Number(!b),
  );
  return (
    <Screen title="What to buy" actions={<PrintButton />} width={820}>
      <Choice
        label="Enough for"
        value={days}
        options={[3, 7, 14, 28].map((count) => [String(count), `${count} days`] as const)}
        onChange={setDays}
        helperText="At the rate of the last 4 weeks’ orders, on top of each product’s minimum."
      />
      <Loaded query={query} failure="Failed to fetch the list.">
        {() =>
          lines.length === 0 && <Empty title="Nothing to buy">Every counted stock will last.</Empty>
        }
      </Loaded>
      {suppliers.map((supplier) => (
        <SupplierPanel
          key={supplier}
          supplier={supplier}
          lines={lines.filter((line) => line.supplier === supplier)}
        />
      ))}
    </Screen>
  );
}
