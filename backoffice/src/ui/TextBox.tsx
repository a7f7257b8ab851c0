import Search from '@mui/icons-material/Search';
import { InputAdornment, TextField, type TextFieldProps } from '@mui/material';
import type { ReactElement } from 'react';

type Props = Omit<TextFieldProps, 'onChange' | 'slotProps'> & {
  maxLength?: number;
  onChange: (text: string) => void;
};

export const SEARCH_ICON = (
  <InputAdornment position="start">
    <Search />
  </InputAdornment>
);

/** Text outside a form, in any script. */
export function TextBox({ onChange, maxLength, ...props }: Props): ReactElement {
  const search =
    props.type === 'search' ? { autoComplete: 'off', maxLength: maxLength ?? 200 } : undefined;
  return (
    <TextField
      onChange={({ target }) => onChange(target.value)}
      slotProps={{
        input: { startAdornment: search && SEARCH_ICON },
        htmlInput: { maxLength, dir: 'auto', ...search },
      }}
      {...props}
    />
  );
}
