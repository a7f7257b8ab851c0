import { fromCents, lineLabel } from '@asswad/domain';
import { styled } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import {
  findCellError,
  isChange,
  storedText,
  wantedBy,
  type Column,
  type Edit,
  type PriceRow,
} from './edits.ts';
import type { TypeIn } from './use-edits.ts';

const Input = styled('input')(({ theme }) => ({
  flex: 'none',
  boxSizing: 'border-box',
  width: '6.5rem',
  height: 36,
  paddingInline: 8,
  border: '1px solid #8d948f',
  borderRadius: 6,
  color: 'inherit',
  font: 'inherit',
  fontSize: 16,
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'end',
  // Clear of the bars above and below.
  scrollMarginBlock: '72px 140px',
  '&:focus': { outline: `2px solid ${theme.palette.primary.main}`, outlineOffset: -1 },
  '&[data-changed=true]': { backgroundColor: '#fdf0d0', fontWeight: 700 },
  '&[aria-invalid=true]': { backgroundColor: '#fbe8e4', borderColor: theme.palette.error.main },
  '@media (pointer: coarse)': { height: 44 },
  [theme.breakpoints.down('sm')]: { width: '4.75rem', paddingInline: 6 },
}));

function getKeyStep({ key, shiftKey }: KeyboardEvent): number {
  if (key === 'Enter') return shiftKey ? -1 : 1;
  return { ArrowDown: 1, ArrowUp: -1 }[key] ?? 0;
}

interface Props {
  row: PriceRow;
  column: Column;
  edit: Edit | undefined;
  typeIn: TypeIn;
}

export function Cell({ row, column, edit, typeIn }: Props): ReactElement {
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const [step, input] = [getKeyStep(event), event.currentTarget];
    // Wherever the focus stays, the next digit must replace the number and not lengthen it.
    if (event.key === 'Escape') {
      flushSync(() => typeIn(row, column));
      input.select();
    }
    if (step === 0) return;
    event.preventDefault();
    const cells = input.closest('table')?.querySelectorAll<HTMLInputElement>(`[name=${column}]`);
    const all = [...(cells ?? [])];
    const next = all[all.indexOf(input) + step];
    if (!next) input.select();
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'nearest' });
  }
  function tidy(): void {
    if (!edit) return;
    const wanted = wantedBy(edit);
    if (!isChange(edit)) typeIn(row, column);
    else if (column === 'price' && wanted !== undefined) typeIn(row, column, fromCents(wanted));
  }
  const text = edit?.typed ?? storedText(row, column);
  return (
    <Input
      name={column}
      aria-label={`${column === 'price' ? 'Price' : 'Stock'} of ${lineLabel(row)}`}
      aria-invalid={Boolean(edit && findCellError(edit))}
      data-changed={Boolean(edit && isChange(edit))}
      value={text}
      // On a phone, the price of a whole animal would lose a digit from view.
      style={{ minWidth: `calc(${Math.min(text.length, 8)}ch + 14px)` }}
      inputMode={column === 'price' ? 'decimal' : 'numeric'}
      enterKeyHint="next"
      autoComplete="off"
      maxLength={12}
      onChange={({ target }) => typeIn(row, column, target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={tidy}
      onKeyDown={onKeyDown}
    />
  );
}
