import type { Schemas } from '@asswad/sdk';
import { TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { LONGEST_SYNONYM, MOST_SYNONYMS, MOST_WORDS_IN_ONE, synonymsIn } from './synonym-words.ts';

interface Props {
  /** Without one, a group is added. */
  group?: Schemas['Synonyms'];
  onClose: () => void;
}

export function SynonymsDialog({ group, onClose }: Props): ReactElement {
  const dataProvider = useDataProvider();
  const [text, setText] = useState(group?.words.join(', ') ?? '');
  const words = synonymsIn(text);
  const isTooMuch =
    words.length > MOST_SYNONYMS || words.some(({ length }) => length > LONGEST_SYNONYM);

  async function save(): Promise<string> {
    const data = { words };
    if (group)
      await dataProvider.update('synonyms', { id: group.id, data, previousData: undefined });
    else await dataProvider.create('synonyms', { data });
    return 'Synonyms saved.';
  }
  return (
    <ConfirmDialog
      isHarmless
      title={group ? 'Edit synonyms' : 'Add synonyms'}
      confirm="Save"
      failure="Failed to save the synonyms."
      isReady={words.length > 1 && !isTooMuch}
      run={save}
      onClose={onClose}
    >
      <TextField
        autoFocus
        multiline
        minRows={2}
        label="Words that mean the same"
        placeholder="okra, bhindi, lady finger"
        error={isTooMuch}
        helperText={`2 to ${MOST_SYNONYMS}, with commas between. Each is at most ${MOST_WORDS_IN_ONE} words and ${LONGEST_SYNONYM} characters.`}
        value={text}
        onChange={(event) => setText(event.target.value)}
        slotProps={{ htmlInput: { dir: 'auto' } }}
      />
    </ConfirmDialog>
  );
}
