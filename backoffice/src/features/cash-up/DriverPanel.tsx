import { formatMoney, sumAmounts } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { parseAmount } from '../../lib/amounts.ts';
import { useCan } from '../../providers/use-can.ts';
import { Amount, isRequired, Text } from '../../ui/inputs.tsx';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { ScreenOnly } from '../../ui/Print.tsx';
import { Columns } from '../../ui/Row.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Sums } from '../../ui/Sums.tsx';
import { Difference } from './Difference.tsx';
import { api } from '../../providers/api.ts';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

interface Props {
  date: string;
  cash: Schemas['DriverCash'];
}

const BLANK = { counted: '', note: '' };
// Spaces alone would pass for a count of nothing.
const isCounted = (typed: string, all: object): ReturnType<typeof isRequired> =>
  isRequired(typed.trim(), all);

function CountForm({ date, cash: { driver, payments } }: Props): ReactElement {
  const hasRefunds = payments.some(({ amount }) => Number(amount) < 0);
  async function save({ counted, note }: typeof BLANK): Promise<string> {
    const body = { date, driver, counted: parseAmount(counted, true), note };
    await api.post('/reports/cash-up/', { body });
    return 'Count recorded.';
  }
  return (
    <SavingForm
      values={BLANK}
      save={save}
      failure="Failed to record the count."
      submitLabel="Record count"
    >
      <Columns widths={[1, 1]}>
        <Amount
          source="counted"
          label="Cash counted"
          validate={isCounted}
          isSigned={hasRefunds}
          helperText={hasRefunds && 'Below 0 if refunds came out of their own pocket.'}
        />
        <Text source="note" label="Note" maxLength={300} />
      </Columns>
    </SavingForm>
  );
}

export function DriverPanel({ date, cash }: Props): ReactElement {
  const { driver, expected, counted, difference, payments, counts } = cash;
  const [{ shortMoment }, mayApprove] = [useShopTime(), useCan('cash:approve')];
  const seesOrders = useCan('orders:read');
  const total = (sign: number): string =>
    formatMoney(
      sumAmounts(payments.map(({ amount }) => amount).filter((each) => Number(each) * sign > 0)),
    );
  const rows = payments.map(({ order, customer_name, at, amount }) => ({
    to: seesOrders ? `/orders/${order}` : undefined,
    title: orderTitle(order, customer_name),
    text: `${shortMoment(at)}${Number(amount) < 0 ? ' · Refund' : ''}`,
    end: formatMoney(amount),
  }));
  return (
    <Panel title={`Cash with ${driver}`} action={<Difference amount={difference} />}>
      <Columns widths={[1, 1]} from="md">
        <Stack useFlexGap spacing={2} sx={{ pr: { md: 3 } }}>
          <Sums
            sums={[
              { label: 'Taken', amount: total(1) },
              { label: 'Refunded', amount: total(-1) },
              { label: 'Expected', amount: formatMoney(expected), isTotal: true },
              { label: 'Counted', amount: counted === null ? '–' : formatMoney(counted) },
            ]}
          />
          {counts.length > 0 && (
            <Soft>
              {counts.map((count, index) => (
                <div key={index}>
                  {count.by} counted {formatMoney(count.counted)} on {shortMoment(count.at)}
                  {count.note && ': '}
                  <bdi>{count.note}</bdi>
                </div>
              ))}
            </Soft>
          )}
          <ScreenOnly>
            {cash.is_counted_by_owner && mayApprove === false ? (
              <Soft>The owner has counted this, and only the owner can count it again.</Soft>
            ) : (
              <CountForm date={date} cash={cash} />
            )}
          </ScreenOnly>
        </Stack>
        <LinkRows rows={rows} />
      </Columns>
    </Panel>
  );
}
