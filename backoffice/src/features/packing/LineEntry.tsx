import type { Order, OrderItem } from '@asswad/sdk';
import { Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { amountOf } from '../../lib/amounts.ts';
import { fieldMessagesOf } from '../../lib/failures.ts';
import { useOrderChange } from '../../lib/order-change.ts';
import { isFarOff } from '../../lib/shipping-doubts.ts';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { usePackLine } from './use-pack-line.ts';

interface Props {
  field: 'weight' | 'price';
  order: Order;
  item: OrderItem;
}

const typedWeight = (typed: string): string => typed.trim().replace(',', '.').replace(/^\./, '0.');

/** The weight or the missing price of a line, typed where the line stands. Saving ticks it. */
export function LineEntry({ field, order, item }: Props): ReactElement {
  const [change, pack] = [useOrderChange(), usePackLine(item)];
  const [draft, setDraft] = useState<{ typed: string; seen: Order }>();
  const stored = item[field] ?? '';
  const typed = draft?.typed ?? stored;
  useUnsavedWork(typed !== stored);
  const { mutate, isPending, error } = useAction(async () => {
    const entry =
      field === 'price' ? { price: amountOf(typed) } : { weight: typedWeight(typed) || null };
    const send = pack({ ...entry, is_packed: typed.trim() !== '' });
    await change(draft?.seen ?? order, send, (seen) => setDraft({ typed, seen }));
    return undefined;
  });
  const problem = error && (fieldMessagesOf(error)[field] ?? error.message);
  return (
    <Stack
      component="form"
      direction="row"
      spacing={1}
      sx={{ alignItems: 'start', mt: 1.5, mb: 0.5, maxWidth: 360 }}
      onSubmit={(event) => {
        event.preventDefault();
        if (typed !== stored && !isPending)
          mutate(undefined, { onSuccess: () => setDraft(undefined) });
      }}
    >
      <NumberField
        label={field === 'price' ? 'Price' : 'Weight'}
        unit={field === 'price' ? '$' : item.price_unit}
        value={typed}
        onChange={(text) => setDraft({ typed: text, seen: draft?.seen ?? order })}
        error={Boolean(problem)}
        helperText={
          problem ??
          (field === 'weight' &&
            isFarOff(typedWeight(typed), item) &&
            `Far from the ${item.estimated_weight ?? ''} ${item.price_unit} ordered. Is it right?`)
        }
      />
      <Button
        type="submit"
        variant="outlined"
        sx={{ flexShrink: 0 }}
        disabled={typed === stored || isPending}
      >
        Save
      </Button>
    </Stack>
  );
}
