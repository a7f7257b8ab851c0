import { lineLabel } from '@asswad/domain';
import type { Order, OrderItem } from '@asswad/sdk';
import { Stack } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { errorMessage, explainFailure } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { useReload } from '../../lib/use-reload.ts';
import { Stepper } from '../../ui/Stepper.tsx';
import { packLine } from './order-change.ts';

interface Props {
  label: string;
  /** What the bags hold, for screen readers. */
  of: string;
  count: number;
  min: number;
  max: number;
  save: (count: number) => Promise<unknown>;
}

/** A tap shows at once. The counts are sent one after the other, so the last one holds. */
export function BagCount({ label, of, count, save, ...limits }: Props): ReactElement {
  const [toast, reload] = [useToast(), useReload()];
  const [unsaved, setUnsaved] = useState<number>();
  const sent = useRef<Promise<unknown>>(Promise.resolve());
  function change(wanted: number): void {
    setUnsaved(wanted);
    const mine: Promise<unknown> = sent.current
      .then(() => save(wanted))
      .catch((error: unknown) =>
        toast.error(`The bags are not counted. ${errorMessage(explainFailure(error))}`),
      )
      .then(async () => {
        if (sent.current === mine) await reload();
        if (sent.current === mine) setUnsaved(undefined);
      });
    sent.current = mine;
  }
  return (
    <Stack direction="row" sx={{ alignItems: 'center', typography: 'body1' }}>
      {label}
      <Stepper of={of} value={unsaved ?? count} onChange={change} {...limits} />
    </Stack>
  );
}

/** Of a line that is cut to order. */
export function LineBags({ order, item }: { order: Order; item: OrderItem }): ReactElement {
  const save = (bags: number): Promise<Order> =>
    packLine(item, { bags })(order.version, { id: order.id });
  return (
    <BagCount
      label="Bags"
      of={`bags of ${lineLabel(item)}`}
      count={item.bags}
      min={1}
      max={20}
      save={save}
    />
  );
}
