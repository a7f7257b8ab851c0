import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { lineKey, type DraftLine } from '../../lib/order-lines.ts';
import { Stepper } from '../Stepper.tsx';
import { ProductPicker } from './ProductPicker.tsx';

interface Props {
  lines: DraftLine[];
  /** A line that is cut to 0 stays in view, so that a slip can be undone. */
  onSet: (line: DraftLine) => void;
}

export function LinesEditor({ lines, onSet }: Props): ReactElement {
  function add(line: DraftLine): void {
    const present = lines.find(
      ({ product, attribute }) => product === line.product && attribute === line.attribute,
    );
    onSet(present ? { ...present, quantity: Math.min(999, present.quantity + 1) } : line);
  }
  return (
    <Stack useFlexGap spacing={1}>
      {lines.map((line) => (
        <Stack key={lineKey(line)} direction="row" spacing={1} sx={{ alignItems: 'center' }}>
          <Box sx={{ flex: 1, textDecoration: line.quantity === 0 ? 'line-through' : undefined }}>
            <bdi>{line.label}</bdi>
          </Box>
          <Stepper
            of={line.label}
            value={line.quantity}
            onChange={(quantity) => onSet({ ...line, quantity })}
          />
        </Stack>
      ))}
      <Box sx={{ pt: 1 }}>
        <ProductPicker label="Add a product" onPick={add} />
      </Box>
    </Stack>
  );
}
