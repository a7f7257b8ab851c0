import type { Settings } from '@asswad/sdk';
import { FormGroup } from '@mui/material';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

interface Props extends Omit<ComponentProps<typeof ConfirmDialog>, 'run' | 'children'> {
  taxes: Settings['taxes'];
  run: (codes: string[]) => Promise<string>;
}

export function TaxesDialog({ taxes, run, ...dialog }: Props): ReactElement {
  const [codes, setCodes] = useState<string[]>([]);
  return (
    <ConfirmDialog {...dialog} run={() => run(codes)}>
      Tick what applies, or nothing for basic groceries. A variant with taxes of its own keeps them.
      <FormGroup>
        {taxes.map(({ code, name, rate }) => (
          <Toggle
            key={code}
            label={`${name} ${rate}%`}
            checked={codes.includes(code)}
            onChange={(isOn) =>
              setCodes(isOn ? [...codes, code] : codes.filter((each) => each !== code))
            }
          />
        ))}
      </FormGroup>
    </ConfirmDialog>
  );
}
