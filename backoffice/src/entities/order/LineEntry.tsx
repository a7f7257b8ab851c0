import { formatMoney, lineLabel, readWeight } from '@asswad/domain';
import type { Order, OrderItem } from '@asswad/sdk';
import { Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { parseAmount } from '../../lib/amounts.ts';
import { fieldMessages } from '../../lib/failures.ts';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { packLine, useOrderChange } from './order-change.ts';
import { isOddWeight } from './shipping-doubts.ts';
import { WeightField } from './WeightField.tsx';

interface Props {
  field: 'weight' | 'price';
  order: Order;
  item: OrderItem;
  /** To be toasted, where the line may have moved elsewhere by then. */
  failure?: string;
}

/** The weight or the missing price of a line, typed where the line stands. Saving ticks it. */
export function LineEntry({ field, order, item, failure }: Props): ReactElement {
  const change = useOrderChange();
  const [draft, setDraft] = useState<{ typed: string; seen: Order }>();
  const [isAsking, setAsking] = useState(false);
  const stored = item[field] ?? '';
  const typed = draft?.typed ?? stored;
  const { price_unit: unit, estimated_weight, price } = item;
  // What is no weight is left for the server to name.
  const weight = readWeight(typed, unit) ?? (typed.trim() || null);
  useUnsavedWork(typed !== stored);

  async function save(): Promise<undefined> {
    const entry = field === 'price' ? { price: parseAmount(typed) } : { weight };
    const send = packLine(item, { ...entry, is_packed: typed.trim() !== '' });
    await change(draft?.seen ?? order, send, (seen) => setDraft({ typed, seen }));
  }
  const { mutate, isPending, error } = useAction(save, failure);
  const problem = error && (fieldMessages(error)[field] ?? error.message);
  const onChange = (text: string): void => setDraft({ typed: text, seen: draft?.seen ?? order });
  const isDone = typed === stored && !error;

  function submit(): void {
    if (isDone) return;
    if (field === 'weight' && isOddWeight(weight, estimated_weight)) setAsking(true);
    else mutate(undefined, { onSuccess: () => setDraft(undefined) });
  }
  return (
    <Stack
      component="form"
      direction="row"
      spacing={1}
      sx={{ alignItems: 'start', mt: 1.5, mb: 0.5, maxWidth: 360 }}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {field === 'weight' ? (
        <WeightField {...{ unit, problem, onChange }} expected={estimated_weight} value={typed} />
      ) : (
        <NumberField
          label="Price"
          unit="$"
          value={typed}
          onChange={onChange}
          error={Boolean(problem)}
          helperText={problem}
        />
      )}
      <Button
        type="submit"
        variant="outlined"
        sx={{ flexShrink: 0 }}
        disabled={isDone || isPending}
      >
        Save
      </Button>
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={`Does it weigh ${weight ?? ''} ${unit}?`}
          confirm="Save it"
          run={save}
          failure=""
          onDone={() => setDraft(undefined)}
          onClose={() => setAsking(false)}
        >
          <span>
            About {estimated_weight} {unit} of <bdi>{lineLabel(item)}</bdi> was ordered.
            {price &&
              ` It would cost about ${formatMoney((Number(price) * Number(weight)).toFixed(2))}.`}
            {order.invoices.length > 0 && ' A corrected invoice is mailed to the customer at once.'}
          </span>
        </ConfirmDialog>
      )}
    </Stack>
  );
}
