// react-admin's inputs, with what all of ours share. Each keeps what was typed as text.
import { InputAdornment, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput, type TextInputProps, type Validator } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSlugPreview } from '../lib/slug-preview.ts';

type Props = Omit<TextInputProps, 'slotProps' | 'validate'> & { validate?: Validator };

// Left to itself, an emptied input gives null.
const asTyped = (text: string): string => text;

const matches =
  (pattern: RegExp, message: string): Validator =>
  (typed: string) =>
    pattern.test(typed) ? undefined : message;

const isAmount = matches(
  /^\s*(\d{1,6}([.,]\d{0,2})?|[.,]\d{1,2})?\s*$/,
  'Enter an amount, such as 4.99.',
);
const isCount = matches(/^\s*(\d{0,6}|1000000)\s*$/, 'Enter a whole number from 0 to 1,000,000.');

export function Text({ maxLength, ...props }: Props & { maxLength: number }): ReactElement {
  return (
    <TextInput
      helperText={false}
      parse={asTyped}
      slotProps={{ htmlInput: { maxLength, dir: 'auto' } }}
      {...props}
    />
  );
}

export function Amount({ validate, ...props }: Props): ReactElement {
  const startAdornment = <InputAdornment position="start">$</InputAdornment>;
  return (
    <TextInput
      helperText={false}
      parse={asTyped}
      validate={validate ? [validate, isAmount] : isAmount}
      slotProps={{ input: { startAdornment }, htmlInput: { inputMode: 'decimal' } }}
      {...props}
    />
  );
}

export function Count({ validate, ...props }: Props): ReactElement {
  return (
    <TextInput
      helperText={false}
      parse={asTyped}
      validate={validate ? [validate, isCount] : isCount}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { inputMode: 'numeric' } }}
      {...props}
    />
  );
}

/** Follows the form's `name`. */
export function Slug({
  of,
  id,
}: {
  of: 'product' | 'category';
  id: number | undefined;
}): ReactElement {
  const slug = useSlugPreview(of, useWatch<{ name: string }, 'name'>({ name: 'name' }), id);
  return (
    <TextField
      label="Slug"
      value={slug}
      placeholder="Made from the name"
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { readOnly: true, dir: 'auto' } }}
      sx={{ '& .MuiOutlinedInput-root': { bgcolor: 'background.default' } }}
    />
  );
}
