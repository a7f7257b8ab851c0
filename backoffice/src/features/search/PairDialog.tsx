import { pluralize } from '@asswad/domain';
import { Autocomplete, TextField, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { fieldMessages } from '../../lib/failures.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { MAX_SYNONYM_LENGTH, pairingChoices } from './synonym-words.ts';
import { useShopperSearch } from './use-shopper-search.ts';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

/** Pairs a search that found nothing with words that the catalogue uses. */
export function PairDialog({
  missed,
  onClose,
}: {
  missed: string;
  onClose: () => void;
}): ReactElement {
  const dataProvider = useDataProvider();
  const [word, setWord] = useState(missed);
  const [typed, setTyped] = useState('');
  const meaning = useDebouncedValue(typed.trim());
  const names = useShopperSearch(meaning).data?.rows.map(({ name }) => name) ?? [];
  const words = [useDebouncedValue(word.trim()), meaning];
  const { data: found, error } = useQuery({
    queryKey: ['synonym preview', words],
    queryFn: () => api.post('/product/synonyms/preview/', { body: { words } }),
    enabled: words.every(Boolean),
  });

  function outcome(): string {
    if (error) return fieldMessages(error).words ?? 'Failed to look for products.';
    if (!found) return 'Type what the shop calls it, and pick from the list.';
    if (found.count === 0) return 'Shoppers would still find nothing.';
    return `Finds ${pluralize(found.count, 'product')}, such as ${found.names.slice(0, 3).join(', ')}.`;
  }
  async function save(): Promise<string> {
    await dataProvider.create('synonyms', { data: { words: [word.trim(), typed.trim()] } });
    return 'Synonyms saved.';
  }
  return (
    <ConfirmDialog
      isHarmless
      title="Add as synonym"
      confirm="Save"
      failure="Failed to save the synonyms."
      isReady={word.trim() !== '' && typed.trim() !== ''}
      run={save}
      onClose={onClose}
    >
      <TextBox
        label="Shoppers search for"
        value={word}
        maxLength={MAX_SYNONYM_LENGTH}
        onChange={setWord}
      />
      {/* Above the field, since its list would cover anything below. */}
      <Typography role="status" variant="body2" color="textSecondary" sx={{ minHeight: '2lh' }}>
        {outcome()}
      </Typography>
      <Autocomplete
        freeSolo
        options={pairingChoices(names, meaning)}
        filterOptions={(options) => options}
        inputValue={typed}
        onInputChange={(_, text) => setTyped(text)}
        renderInput={(params) => (
          <TextField
            {...params}
            autoFocus
            label="It means the same as"
            slotProps={{
              ...params.slotProps,
              htmlInput: {
                ...params.slotProps.htmlInput,
                dir: 'auto',
                maxLength: MAX_SYNONYM_LENGTH,
              },
            }}
          />
        )}
      />
    </ConfirmDialog>
  );
}
