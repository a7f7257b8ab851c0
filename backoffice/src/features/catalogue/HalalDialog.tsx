import type { Schemas } from '@asswad/sdk';
import { Box, Checkbox } from '@mui/material';
import { useState, type ComponentProps, type ReactElement } from 'react';
import {
  HALAL_LABELS,
  NO_HALAL_FACTS,
  toHalalChange,
  type HalalDraft,
} from '../../entities/product/halal.ts';
import { HalalField } from '../../entities/product/HalalField.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';

interface Props extends Omit<ComponentProps<typeof ConfirmDialog>, 'run' | 'children'> {
  run: (halal: Schemas['HalalChange']) => Promise<string>;
}

const FACTS = Object.keys(HALAL_LABELS) as (keyof HalalDraft)[];

export function HalalDialog({ run, ...dialog }: Props): ReactElement {
  const [typed, setTyped] = useState(NO_HALAL_FACTS);
  const [ticked, setTicked] = useState<string[]>([]);
  const tick = (fact: string, isOn: boolean): void =>
    setTicked([...ticked.filter((each) => each !== fact), ...(isOn ? [fact] : [])]);
  const change = Object.fromEntries(
    Object.entries(typed).filter(([fact]) => ticked.includes(fact)),
  );
  return (
    <ConfirmDialog {...dialog} isReady={ticked.length > 0} run={() => run(toHalalChange(change))}>
      Only what is ticked is set. State only what you know.
      {FACTS.map((fact) => (
        <Box
          key={fact}
          sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', alignItems: 'center' }}
        >
          <Checkbox
            checked={ticked.includes(fact)}
            onChange={(_, isOn) => tick(fact, isOn)}
            slotProps={{ input: { 'aria-label': `Set ${HALAL_LABELS[fact].toLowerCase()}` } }}
          />
          <HalalField
            fact={fact}
            value={typed[fact]}
            onChange={(value) => {
              setTyped({ ...typed, [fact]: value });
              tick(fact, true);
            }}
          />
        </Box>
      ))}
    </ConfirmDialog>
  );
}
