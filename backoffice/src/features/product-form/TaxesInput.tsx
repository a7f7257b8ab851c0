import type { ReactElement } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSettings } from '../../entities/shop/queries.ts';

interface Props {
  source: string;
  helperText?: string;
}

/** Hidden while the shop has no tax. */
export function TaxesInput({ source, helperText }: Props): ReactElement | null {
  const taxes = useSettings().data?.taxes ?? [];
  const chosen = useWatch<Record<string, string[]>, string>({ name: source });
  if (taxes.length === 0) return null;
  const choices = [
    ...taxes.map(({ code, name, rate }) => ({ id: code, name: `${name} ${rate}%` })),
    ...chosen
      .filter((id) => !taxes.some(({ code }) => code === id))
      .map((id) => ({ id, name: `${id} (no longer charged)` })),
  ];
  return (
    <CheckboxGroupInput
      source={source}
      label="Taxes"
      choices={choices}
      translateChoice={false}
      helperText={helperText}
      sx={{ m: 0 }}
    />
  );
}
