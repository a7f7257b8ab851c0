import {
  Checkbox,
  Chip,
  FormControlLabel,
  Switch,
  type ChipProps,
  type FormControlLabelProps,
} from '@mui/material';
import type { ReactElement } from 'react';
import { useAction } from '../lib/action.ts';
import { Soft } from './Panel.tsx';

interface Props extends Pick<FormControlLabelProps, 'label' | 'checked' | 'disabled' | 'sx'> {
  hint?: string;
  isSwitch?: boolean;
  onChange: (isOn: boolean) => void;
}

/** A tick box or a switch, outside a form. */
export function Toggle({ label, hint, isSwitch, onChange, ...props }: Props): ReactElement {
  return (
    <FormControlLabel
      label={
        <>
          {label}
          {hint && <Soft>{hint}</Soft>}
        </>
      }
      slotProps={{ typography: { component: 'div' } }}
      control={isSwitch ? <Switch /> : <Checkbox />}
      onChange={(_, isOn) => onChange(isOn)}
      {...props}
    />
  );
}

type SavingProps = Omit<Props, 'onChange'> & { save: (isOn: boolean) => Promise<unknown> };

/** It counts at once, and shows its new place while that is being saved. */
export function SavingSwitch({ checked, save, ...props }: SavingProps): ReactElement {
  const { mutate, isPending, variables } = useAction(save, 'Failed to save.');
  return <Toggle isSwitch checked={isPending ? variables : checked} onChange={mutate} {...props} />;
}

export function ToggleChip({ isOn, ...props }: ChipProps & { isOn: boolean }): ReactElement {
  const look = isOn ? ({ color: 'primary' } as const) : ({ variant: 'outlined' } as const);
  return <Chip aria-pressed={isOn} {...look} {...props} />;
}
