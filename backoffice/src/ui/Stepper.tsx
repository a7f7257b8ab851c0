import Add from '@mui/icons-material/Add';
import Remove from '@mui/icons-material/Remove';
import { IconButton, InputBase, Stack } from '@mui/material';
import type { ReactElement } from 'react';

interface Props {
  /** What is being counted. */
  of: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

export function Stepper({ of, value, min = 0, max = 999, onChange }: Props): ReactElement {
  const set = (wanted: number): void => onChange(Math.min(max, Math.max(min, wanted)));
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexShrink: 0 }}>
      <IconButton aria-label={`Fewer ${of}`} disabled={value <= min} onClick={() => set(value - 1)}>
        <Remove />
      </IconButton>
      <InputBase
        value={value}
        onChange={({ target }) => set(Number(target.value.replace(/\D/g, '')))}
        onFocus={({ target }) => target.select()}
        inputProps={{ 'aria-label': `Quantity of ${of}`, inputMode: 'numeric' }}
        sx={{ width: 40, fontWeight: 700, '& input': { textAlign: 'center' } }}
      />
      <IconButton aria-label={`More ${of}`} disabled={value >= max} onClick={() => set(value + 1)}>
        <Add />
      </IconButton>
    </Stack>
  );
}
