import { formatMoney, sum, sumAmounts, toCents } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { SpanFields, useSpan } from '../../entities/shop/SpanFields.tsx';
import { capitalize } from '../../lib/format.ts';
import { AmountTable } from '../../ui/AmountTable.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Pages } from '../../ui/Pages.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PrintButton } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useGet } from '../../providers/api.ts';

type MarginRow = Schemas['MarginRow'];

function describeMargin({ sales, uncosted_sales, margin }: MarginRow): string {
  if (margin === null) return Number(sales) > 0 ? 'Unknown' : '–';
  const costed = toCents(sales) - toCents(uncosted_sales);
  const percent = costed > 0 ? ` · ${Math.round((100 * toCents(margin)) / costed)}%` : '';
  return `${formatMoney(margin)}${percent}${Number(uncosted_sales) > 0 ? '*' : ''}`;
}

function describeWaste({ wasted, uncosted_wasted, waste_cost }: MarginRow): string {
  if (wasted === 0) return '–';
  return `${wasted} · ${waste_cost === null ? 'unknown' : `${formatMoney(waste_cost)}${uncosted_wasted > 0 ? '*' : ''}`}`;
}

function addUp(rows: MarginRow[]): MarginRow {
  const total = (name: 'sales' | 'uncosted_sales' | 'margin' | 'waste_cost'): string | null => {
    const known = rows.flatMap((row) => row[name] ?? []);
    return known.length > 0 ? sumAmounts(known) : null;
  };
  return {
    id: 0,
    name: 'In all',
    sales: total('sales') ?? '0.00',
    uncosted_sales: total('uncosted_sales') ?? '0.00',
    cost: null,
    margin: total('margin'),
    wasted: sum(rows.map(({ wasted }) => wasted)),
    uncosted_wasted: sum(rows.map(({ uncosted_wasted }) => uncosted_wasted)),
    waste_cost: total('waste_cost'),
  };
}

function MarginTable({ rows, by }: { rows: MarginRow[]; by: string }): ReactElement {
  const all = addUp(rows);
  return (
    <Panel
      title={`By ${by}`}
      hint={`Of invoiced orders, before their discounts and tax. * leaves out what has no cost: ${formatMoney(all.uncosted_sales)} of the sales.`}
    >
      <Pages noun="rows" items={rows} perPage={100}>
        {(some) => (
          <Box tabIndex={0} role="group" aria-label="Margins" sx={{ overflowX: 'auto' }}>
            <AmountTable
              head={[capitalize(by), 'Sales', 'Margin', 'Waste']}
              rows={[all, ...some].map((row) => [
                row.name,
                formatMoney(row.sales),
                describeMargin(row),
                describeWaste(row),
              ])}
            />
          </Box>
        )}
      </Pages>
    </Panel>
  );
}

export default function MarginsScreen(): ReactElement {
  const [span, setSpan] = useSpan(28);
  const [by, setBy] = useState<'category' | 'product'>('category');
  const query = useGet('/reports/margins/', {
    query: { ...span, by },
    enabled: span !== undefined && span.from <= span.to,
  });
  return (
    <Screen title="Margins and waste" actions={<PrintButton />} width={820}>
      {span && <SpanFields span={span} onChange={setSpan} />}
      <Choice
        label="By"
        value={by}
        options={[
          ['category', 'Category'],
          ['product', 'Product'],
        ]}
        onChange={setBy}
      />
      <Loaded
        query={query}
        failure="Failed to fetch the margins."
        empty={<Empty title="Nothing was invoiced or wasted on these days" />}
      >
        {(rows: MarginRow[]) => <MarginTable rows={rows} by={by} />}
      </Loaded>
    </Screen>
  );
}
