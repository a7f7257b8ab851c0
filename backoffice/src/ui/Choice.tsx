import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactElement } from 'react';

type Props<Value> = Omit<TextFieldProps, 'value' | 'onChange' | 'slotProps'> & {
  value: Value;
  options: (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
};

/** The browser's own select, outside a form. */
export function Choice<Value extends string>({
  options,
  onChange,
  ...props
}: Props<Value>): ReactElement {
  return (
    <TextField
      select
      slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
      onChange={({ target }) => onChange(target.value as Value)}
      {...props}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextField>
  );
}
