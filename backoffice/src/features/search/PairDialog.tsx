import { Autocomplete, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { counted } from '../../lib/format.ts';
import { useSettled } from '../../lib/use-settled.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { LONGEST_SYNONYM, pairingChoices } from './synonym-words.ts';
import { useShopperSearch } from './use-shopper-search.ts';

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
  const meaning = useSettled(typed.trim());
  const { data: found, isError } = useShopperSearch(meaning);
  const names = found?.rows.map(({ name }) => name) ?? [];

  function outcome(): string {
    if (isError) return 'Failed to look for products.';
    if (!found) return 'Type what the shop calls it, and pick from the list.';
    if (found.total === 0) return 'No product is found by this either.';
    return `Finds ${counted(found.total, 'product')}, such as ${names.slice(0, 3).join(', ')}.`;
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
      <TextField
        label="Shoppers search for"
        value={word}
        onChange={(event) => setWord(event.target.value)}
        slotProps={{ htmlInput: { dir: 'auto', maxLength: LONGEST_SYNONYM } }}
      />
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
            helperText={outcome()}
            slotProps={{
              ...params.slotProps,
              htmlInput: { ...params.slotProps.htmlInput, dir: 'auto', maxLength: LONGEST_SYNONYM },
              formHelperText: { role: 'status' },
            }}
          />
        )}
      />
    </ConfirmDialog>
  );
}
