import { isInShop, pluralize } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Box, GlobalStyles } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { isChosenRun, useDayAndWindow } from '../../entities/order/DayFilter.tsx';
import { useOccasionFilter } from '../../entities/order/OccasionFilter.tsx';
import { groupByWindow, useOrders } from '../../entities/order/day-orders.ts';
import { listCutLines } from '../../entities/order/order-facts.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { PaperOnly, PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { Label } from './Label.tsx';
import { listLineLabels, listPackerLabels, type BagLabel } from './labels.ts';

/** Letter is a sheet of ten, two across, as Avery 5163 has them. */
const PAPERS = {
  roll: { size: '4in 2in', margin: 0, columns: '4in', perPage: 1 },
  letter: { size: 'letter', margin: '0.5in 0 0 0.156in', columns: '4in 4in', perPage: 10 },
};

function useLabels(): { query: UseQueryResult<Order[]>; labels: BagLabel[] } {
  const [[search], chosen] = [useSearchParams(), useDayAndWindow()];
  const [orderId, itemId] = [Number(search.get('order')), Number(search.get('item'))];
  const query = useOrders(
    orderId ? { id: [orderId] } : chosen.date !== undefined && { delivery_date: chosen.date },
  );
  const isChosen = useOccasionFilter();
  const orders = groupByWindow(
    (query.data ?? []).filter((order) => orderId || (isInShop(order) && isChosen(order))),
  )
    .filter((run) => !chosen.window || isChosenRun(run, chosen))
    .flatMap((run) => run.orders);
  const labels = orders.flatMap((order) => [
    ...listCutLines(order).flatMap((item) =>
      !itemId || item.id === itemId ? listLineLabels(order, item) : [],
    ),
    ...(orderId && !itemId ? listPackerLabels(order) : []),
  ]);
  return { query, labels };
}

export default function LabelsScreen(): ReactElement {
  const { query, labels } = useLabels();
  const [search] = useSearchParams();
  const [paperName, setPaper] = useStore<keyof typeof PAPERS>('labels.paper', 'roll');
  const [used, setUsed] = useState(0);
  const { size, margin, columns, perPage } = PAPERS[paperName];
  const places = [...Array.from({ length: used % perPage }, () => undefined), ...labels];
  const pages = Array.from({ length: Math.ceil(places.length / perPage) }, (_, page) =>
    places.slice(page * perPage, (page + 1) * perPage),
  );
  const date = labels[0]?.order.delivery_date ?? search.get('date') ?? '';
  const back =
    search.has('order') && !search.has('item')
      ? { to: `/orders/${Number(search.get('order'))}/pack`, label: 'Packing' }
      : { to: `/cutting?date=${date}`, label: 'Cutting list' };
  return (
    <>
      <GlobalStyles
        styles={{ '@page': { size, margin }, '@media print': { body: { margin: 0 } } }}
      />
      <ScreenOnly>
        <Screen
          title="Labels"
          back={back}
          actions={labels.length > 0 && <PrintButton />}
          width={820}
        >
          <Row>
            <Choice
              label="Paper"
              value={paperName}
              options={[
                ['roll', 'Label printer, 4 × 2 in'],
                ['letter', 'Letter sheet of 10 labels'],
              ]}
              onChange={setPaper}
              sx={{ width: 'auto' }}
            />
            {perPage > 1 && (
              <Row>
                <Soft>Already used on the sheet</Soft>
                <Stepper of="used labels" value={used} max={perPage - 1} onChange={setUsed} />
              </Row>
            )}
          </Row>
          <Loaded query={query} failure="Failed to fetch the labels.">
            {() =>
              labels.length > 0 ? (
                <Soft>{pluralize(labels.length, 'label')}. Print them at 100 %.</Soft>
              ) : (
                <Empty title="No bags to label" />
              )
            }
          </Loaded>
        </Screen>
      </ScreenOnly>
      <Box sx={{ '@media screen': { display: 'flex', flexWrap: 'wrap', gap: 1.5, mt: 2 } }}>
        {pages.map((page, at) => (
          <Box
            key={at}
            sx={{
              display: 'contents',
              '@media print': {
                display: 'grid',
                gridTemplateColumns: columns,
                gridAutoRows: '2in',
                columnGap: '0.188in',
                breakBefore: at > 0 ? 'page' : 'auto',
              },
            }}
          >
            {page.map((label, place) =>
              label ? <Label key={place} {...label} /> : <PaperOnly key={place}>{null}</PaperOnly>,
            )}
          </Box>
        ))}
      </Box>
    </>
  );
}
