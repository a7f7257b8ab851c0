import { TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { api } from '../../providers/api.ts';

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

/** Asked of the server, which alone knows whether a slug is taken. */
function useSlugPreview(of: 'product' | 'category', typed: string, id?: number): string {
  const query = { of, name: typed.trim(), id };
  const { data } = useQuery({
    queryKey: ['slug', query],
    queryFn: ({ signal }) => api.get('/product/slug/', { query, signal }),
    enabled: query.name !== '',
    placeholderData: keepPreviousData,
  });
  return (query.name && data?.slug) ?? '';
}
