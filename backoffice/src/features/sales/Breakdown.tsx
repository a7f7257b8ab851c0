import { formatCount, formatMoney, sumAmounts } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { formatDateAs, formatShortDate } from '../../lib/format.ts';
import { AmountTable } from '../../ui/AmountTable.tsx';
import { Panel } from '../../ui/Panel.tsx';

type Days = Schemas['Sales']['days'];

const getMonth = (day: string): string => formatDateAs(day, { month: 'short', year: 'numeric' });

/** By day, or by month where the days are too many to read. */
export function Breakdown({ days }: { days: Days }): ReactElement {
  const [unit, nameOf] = days.length > 31 ? ['month', getMonth] : ['day', formatShortDate];
  const parts = new Map<string, Days>();
  for (const day of days)
    parts.set(nameOf(day.date), [...(parts.get(nameOf(day.date)) ?? []), day]);
  const rows = [...parts].map(([name, part]) => [
    name,
    formatCount(part.reduce((count, day) => count + day.invoice_count, 0)),
    formatMoney(sumAmounts(part.map((day) => day.tax_amount))),
    formatMoney(sumAmounts(part.map((day) => day.total_amount))),
  ]);
  return (
    <Panel title={`By ${unit}`} hint={`A ${unit} with no invoice is left out.`}>
      <AmountTable head={['When', 'Invoices', 'Tax', 'Total']} rows={rows} />
    </Panel>
  );
}
