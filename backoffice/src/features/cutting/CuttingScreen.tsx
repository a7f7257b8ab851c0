import { isInShop } from '@asswad/domain';
import { Box, Button, Card, List, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { isChosenRun, useDayAndWindow, WindowChips } from '../../entities/order/DayFilter.tsx';
import {
  keepOccasion,
  OccasionChips,
  useOccasionFilter,
} from '../../entities/order/OccasionFilter.tsx';
import { groupByWindow, useOrders } from '../../entities/order/day-orders.ts';
import { listCutLines } from '../../entities/order/order-facts.ts';
import { DayPicker } from '../../entities/shop/DayPicker.tsx';
import { formatShortDate } from '../../lib/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { PaperOnly, PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { CutRow } from './CutRow.tsx';
import { groupCuts, type Cut } from './group-cuts.ts';

function CutPanel({ name, cut, total, lines }: Omit<Cut, 'key'>): ReactElement {
  const id = useId();
  const left = lines.filter(({ item }) => !item.is_packed).length;
  return (
    <Card component="section" aria-labelledby={id} sx={{ px: 2, pt: 1.5 }}>
      <Row spread>
        <Typography
          id={id}
          variant="h2"
          sx={{
            flex: '1 1 16rem',
            fontSize: { xs: '1.375rem', sm: '1.875rem' },
            '@media print': { fontSize: '1.25rem' },
          }}
        >
          <bdi>{name}</bdi>
          {cut && (
            <>
              , <bdi>{cut}</bdi>
            </>
          )}
          :{' '}
          <Box component="span" sx={{ display: 'inline-block', color: 'primary.main' }}>
            {total}
          </Box>
        </Typography>
        <Badge label={left > 0 ? `${left} to cut` : 'Done'} tone={left > 0 ? 'yellow' : 'green'} />
      </Row>
      <List disablePadding>
        {lines.map((line) => (
          <CutRow key={line.item.id} {...line} />
        ))}
      </List>
    </Card>
  );
}

export default function CuttingScreen(): ReactElement {
  const chosen = useDayAndWindow();
  const { date = '' } = chosen;
  const [search, setSearch] = useSearchParams();
  const query = useOrders(date !== '' && { delivery_date: date });
  const isChosen = useOccasionFilter();
  const runs = groupByWindow(
    (query.data ?? []).filter(
      (order) => isInShop(order) && isChosen(order) && listCutLines(order).length > 0,
    ),
  );
  const shown = runs.filter((run) => !chosen.window || isChosenRun(run, chosen));
  const cuts = groupCuts(shown.flatMap(({ orders }) => orders));
  const actions = cuts.length > 0 && (
    <>
      <Button variant="outlined" component={Link} to={`labels?${search.toString()}`}>
        All labels
      </Button>
      <PrintButton />
    </>
  );
  return (
    <Screen title="Cutting list" actions={actions} width={960}>
      {date && (
        <DayPicker
          date={date}
          onChange={(day) => setSearch({ ...keepOccasion(search), date: day }, { replace: true })}
        />
      )}
      <ScreenOnly>
        <WindowChips runs={runs} /> <OccasionChips orders={query.data ?? []} />
      </ScreenOnly>
      {date && (
        <PaperOnly>
          {formatShortDate(date)}, {chosen.window ? shown[0]?.label : 'whole day'}
        </PaperOnly>
      )}
      <Loaded query={query} failure="Failed to fetch the cutting list.">
        {() =>
          cuts.length > 0 ? (
            cuts.map(({ key, ...cut }) => <CutPanel key={key} {...cut} />)
          ) : (
            <Empty title="Nothing to cut">
              A line shows here, until its order leaves, if its product had an{' '}
              <Link to="/options">option group</Link> when it was ordered.
            </Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}
