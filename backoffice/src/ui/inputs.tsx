// react-admin's inputs, with what all of ours share. Each keeps what was typed as text.
import { readCount } from '@asswad/domain';
import { InputAdornment } from '@mui/material';
import type { ReactElement } from 'react';
import { get } from 'react-hook-form';
import { required, TextInput, type TextInputProps, type Validator } from 'react-admin';
import { readCents } from '../lib/amounts.ts';

type Props = Omit<TextInputProps, 'slotProps' | 'validate'> & { validate?: Validator };

// Left to itself, an emptied input gives null.
const asTyped = (text: string): string => text;

const MAX_COUNT = 1_000_000;

export const isRequired = required();

const isAmount = (typed: string): string | undefined =>
  !typed.trim() || readCents(typed) !== undefined ? undefined : 'Enter an amount, such as 4.99.';
const isSignedAmount = (typed: string): string | undefined => isAmount(typed.replace(/[-−]/, ''));
const isCount = (typed: string): string | undefined =>
  !typed.trim() || (readCount(typed) ?? Infinity) <= MAX_COUNT
    ? undefined
    : 'Enter a whole number from 0 to 1,000,000.';

export function Text({ maxLength, ...props }: Props & { maxLength: number }): ReactElement {
  return (
    <TextInput parse={asTyped} slotProps={{ htmlInput: { maxLength, dir: 'auto' } }} {...props} />
  );
}

export function Amount({
  validate,
  isSigned,
  ...props
}: Props & { isSigned?: boolean }): ReactElement {
  const check = isSigned ? isSignedAmount : isAmount;
  // A phone's number pad may have no minus sign.
  const inputMode = isSigned ? 'text' : 'decimal';
  const startAdornment = <InputAdornment position="start">$</InputAdornment>;
  return (
    <TextInput
      parse={asTyped}
      validate={validate ? [validate, check] : check}
      slotProps={{ input: { startAdornment }, htmlInput: { inputMode } }}
      {...props}
    />
  );
}

export function Count({ validate, ...props }: Props): ReactElement {
  return (
    <TextInput
      parse={asTyped}
      validate={validate ? [validate, isCount] : isCount}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { inputMode: 'numeric' } }}
      {...props}
    />
  );
}

export const isCapacity = (typed: string): string | undefined =>
  !typed.trim() || (readCount(typed) || Infinity) <= 10_000
    ? undefined
    : 'Enter a number from 1 to 10,000, or leave it empty.';

/** For a time that has to be later than another field's. */
export const isAfter =
  (other: string, message: string) =>
  (time: string, values: object): string | undefined =>
    time > String(get(values, other) ?? '') ? undefined : message;
