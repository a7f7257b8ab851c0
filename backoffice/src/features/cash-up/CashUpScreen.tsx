import { formatMoney, sumAmounts } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DayPicker } from '../../entities/shop/DayPicker.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { formatFullDate, isDay } from '../../lib/calendar.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { PrintButton } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Sums } from '../../ui/Sums.tsx';
import { Difference } from './Difference.tsx';
import { DriverPanel } from './DriverPanel.tsx';
import { OtherPayments } from './OtherPayments.tsx';
import { StopDifferences } from './StopDifferences.tsx';
import { Unsettled } from './Unsettled.tsx';
import { useGet } from '../../providers/api.ts';

function WholeDay({ date, expected, drivers }: Schemas['CashUp']): ReactElement {
  const counts = drivers.flatMap(({ counted }) => counted ?? []);
  const differences = drivers.flatMap(({ difference }) => difference ?? []);
  const waiting = drivers.filter(({ counted }) => counted === null).map(({ driver }) => driver);
  // One driver's surplus must not hide another's shortfall.
  const over = differences.filter((amount) => Number(amount) > 0);
  const short = differences.filter((amount) => Number(amount) < 0);
  const isBalanced = drivers.length > 0 && waiting.length + over.length + short.length === 0;
  return (
    <Panel
      title={formatFullDate(date)}
      action={
        <Box sx={{ display: 'flex', gap: 1 }}>
          {isBalanced && <Difference amount="0.00" />}
          {short.length > 0 && <Difference amount={sumAmounts(short)} />}
          {over.length > 0 && <Difference amount={sumAmounts(over)} />}
        </Box>
      }
    >
      {drivers.length === 0 ? (
        <Soft>No cash changed hands on this day.</Soft>
      ) : (
        <Sums
          sums={[
            { label: 'Expected in all', amount: formatMoney(expected) },
            { label: 'Counted in all', amount: formatMoney(sumAmounts(counts)) },
          ]}
        />
      )}
      {waiting.length > 0 && <Soft>Still to count: {waiting.join(', ')}</Soft>}
    </Panel>
  );
}

export default function CashUpScreen(): ReactElement {
  const [{ today }, [params, setParams]] = [useShopTime(), useSearchParams()];
  const asked = params.get('date');
  const date = isDay(asked) ? asked : undefined;
  const query = useGet('/reports/cash-up/', { query: { date }, refetchInterval: 15_000 });
  const day = date ?? query.data?.date ?? today;
  const show = (next: string): void => setParams({ date: next }, { replace: true });

  return (
    <Screen title="Cash-up" width={820} actions={<PrintButton />}>
      {day && <DayPicker date={day} onChange={show} />}
      <Loaded query={query} failure="Failed to load the cash-up.">
        {(cashUp) => (
          <>
            <StopDifferences /> <WholeDay {...cashUp} />
            {cashUp.drivers.map((cash) => (
              <DriverPanel key={cashUp.date + cash.driver} date={cashUp.date} cash={cash} />
            ))}
            <OtherPayments {...cashUp} />
            {cashUp.unsettled.length > 0 && <Unsettled orders={cashUp.unsettled} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
