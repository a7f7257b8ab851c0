import { FormGroup } from '@mui/material';
import type { ReactElement } from 'react';
import { Toggle } from '../../ui/Toggle.tsx';

interface Props<Value extends string> {
  legend: string;
  labels: Record<Value, string>;
  value: Value[];
  onChange: (value: Value[]) => void;
}

/** Any of a few names that a program knows, each with what it means. */
export function Ticks<Value extends string>({
  legend,
  labels,
  value,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <FormGroup role="group" aria-label={legend} sx={{ gap: 0.5 }}>
      {(Object.keys(labels) as Value[]).map((name) => (
        <Toggle
          key={name}
          label={labels[name]}
          hint={name}
          checked={value.includes(name)}
          onChange={(isOn) =>
            onChange(isOn ? [...value, name] : value.filter((each) => each !== name))
          }
        />
      ))}
    </FormGroup>
  );
}
