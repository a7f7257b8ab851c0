import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { isDay, monthStart } from '../../lib/calendar.ts';
import { DayField } from '../../ui/DayField.tsx';
import { PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { SalesExport } from './SalesExport.tsx';
import { SalesReport } from './SalesReport.tsx';
import { quickSpans, type Span } from './spans.ts';
import { useGet } from '../../providers/api.ts';
import { ToggleChip } from '../../ui/Toggle.tsx';

const LOOK = { title: 'Sales and tax', width: 820 };
const FAILURE = 'Failed to load the sales.';

function SalesUntil({ today }: { today: string }): ReactElement {
  const [params, setParams] = useSearchParams();
  const [first, last] = [params.get('from'), params.get('to')];
  const to = isDay(last) ? last : today;
  const span = { from: isDay(first) ? first : monthStart(to), to };
  const isBackwards = span.from > span.to;
  const sales = useGet('/reports/sales/', { query: span, enabled: !isBackwards });
  function show(change: Partial<Span>): void {
    // The address may be ahead of what has been rendered.
    const latest = Object.fromEntries(new URLSearchParams(location.search));
    setParams({ ...span, ...latest, ...change }, { replace: true });
  }
  const actions = !isBackwards && (
    <>
      <SalesExport {...span} />
      <PrintButton />
    </>
  );

  return (
    <Screen {...LOOK} actions={actions}>
      <ScreenOnly>
        <Box sx={{ display: 'flex', gap: 1.5, mb: 1.5 }}>
          <DayField label="First day" day={span.from} onChange={(day) => show({ from: day })} />
          <DayField
            label="Last day"
            day={span.to}
            onChange={(day) => show({ to: day })}
            problem={isBackwards ? 'It is before the first day.' : undefined}
          />
        </Box>
        <Row>
          {Object.entries(quickSpans(today)).map(([label, choice]) => {
            const isChosen = choice.from === span.from && choice.to === span.to;
            return (
              <ToggleChip key={label} label={label} isOn={isChosen} onClick={() => show(choice)} />
            );
          })}
        </Row>
      </ScreenOnly>
      {!isBackwards && (
        <Loaded query={sales} failure={FAILURE}>
          {(loaded) => <SalesReport sales={loaded} />}
        </Loaded>
      )}
    </Screen>
  );
}

export default function SalesScreen(): ReactElement {
  const [settings, { today }] = [useSettings(), useShopTime()];
  if (today) return <SalesUntil today={today} />;
  return (
    <Screen {...LOOK}>
      <Loaded query={settings} failure={FAILURE}>
        {() => null}
      </Loaded>
    </Screen>
  );
}
