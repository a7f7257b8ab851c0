import type { Schemas } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import {
  MAX_SYNONYM_LENGTH,
  MAX_SYNONYMS,
  MAX_WORDS_IN_ONE,
  parseSynonyms,
} from './synonym-words.ts';
import { TextBox } from '../../ui/TextBox.tsx';

interface Props {
  /** Without one, a group is added. */
  group?: Schemas['Synonyms'];
  onClose: () => void;
}

export function SynonymsDialog({ group, onClose }: Props): ReactElement {
  const dataProvider = useDataProvider();
  const [text, setText] = useState(group?.words.join(', ') ?? '');
  const words = parseSynonyms(text);
  const isTooMuch =
    words.length > MAX_SYNONYMS || words.some(({ length }) => length > MAX_SYNONYM_LENGTH);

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
      <TextBox
        autoFocus
        multiline
        minRows={2}
        label="Words that mean the same"
        placeholder="okra, bhindi, lady finger"
        error={isTooMuch}
        helperText={`2 to ${MAX_SYNONYMS}, with commas between. Each is at most ${MAX_WORDS_IN_ONE} words and ${MAX_SYNONYM_LENGTH} characters.`}
        value={text}
        onChange={setText}
      />
    </ConfirmDialog>
  );
}
