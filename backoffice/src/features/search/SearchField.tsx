import Search from '@mui/icons-material/Search';
import { InputAdornment, TextField } from '@mui/material';
import type { ReactElement } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ onChange, ...field }: Props): ReactElement {
  const startAdornment = (
    <InputAdornment position="start">
      <Search />
    </InputAdornment>
  );
  return (
    <TextField
      {...field}
      type="search"
      autoComplete="off"
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ input: { startAdornment }, htmlInput: { maxLength: 200, dir: 'auto' } }}
    />
  );
}
