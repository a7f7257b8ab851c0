import { TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { useSettings } from '../shop/queries.ts';
import { HALAL_CHOICES, HALAL_LABELS, type HalalDraft } from './halal.ts';
import { guest } from '../../providers/api.ts';

interface Props {
  fact: keyof HalalDraft;
  value: string;
  onChange: (value: string) => void;
}

/** A certifier or an origin offers those that are in use, so that each is spelled one way. */
export function HalalField({ fact, value, onChange }: Props): ReactElement {
  const { data } = useQuery({
    queryKey: ['halal-facts'],
    queryFn: () => guest.get('/product/halal-facts/'),
  });
  const own = useSettings().data?.halal_certifier;
  const list = useId();
  const label = HALAL_LABELS[fact];
  if (fact === 'slaughter' || fact === 'stunned')
    return <Choice label={label} value={value} options={HALAL_CHOICES[fact]} onChange={onChange} />;
  const known = fact === 'origin' ? data?.origins : [own ?? '', ...(data?.certifiers ?? [])];
  return (
    <div>
      <TextField
        label={label}
        placeholder="Not stated"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        slotProps={{
          inputLabel: { shrink: true },
          htmlInput: { list, maxLength: 200, dir: 'auto' },
        }}
      />
      <datalist id={list}>
        {[...new Set(known)].filter(Boolean).map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </div>
  );
}
