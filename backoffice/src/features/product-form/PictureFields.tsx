import { MAX_PICTURES } from '@asswad/domain';
import { newIdempotencyKey } from '@asswad/sdk';
import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import { Alert, Box, FormControlLabel, IconButton, Radio } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Text } from '../../ui/inputs.tsx';
import { PictureDrop } from '../../ui/PictureDrop.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import type { Draft } from './draft.ts';
import { RemoveButton } from './RemoveButton.tsx';
import type { SavedRows } from './saved-rows.ts';
import { useRows } from './use-rows.ts';
import { Toggle } from '../../ui/Toggle.tsx';

export function PictureFields({
  saved,
  prompt,
}: {
  saved: SavedRows;
  prompt: string;
}): ReactElement {
  const { fields: pictures, append, move, drop } = useRows('pictures');
  const { field: main } = useController<Draft, 'main'>({ name: 'main' });
  const [makesMain, setMakesMain] = useState(false);

  function add(files: File[]): void {
    const added = files.slice(0, MAX_PICTURES - pictures.length).map((file) => ({
      key: newIdempotencyKey(),
      file,
      preview: URL.createObjectURL(file),
      alt_text: '',
    }));
    append(added, { shouldFocus: false });
    if (added[0] && (makesMain || pictures.length === 0)) main.onChange(added[0].key);
    setMakesMain(false);
  }

  return (
    <>
      <PictureDrop multiple label="Add Image" prompt={prompt} onPick={add}>
        <Toggle sx={{ ml: 0 }} label="Set as Main?" checked={makesMain} onChange={setMakesMain} />
      </PictureDrop>
      {pictures.length >= MAX_PICTURES && (
        <Alert severity="info">A product holds at most {MAX_PICTURES} pictures.</Alert>
      )}
      {pictures.map(({ id, key, preview }, index) => {
        const name = `image ${index + 1}`;
        return (
          <Box
            key={id}
            role="group"
            aria-label={`Image ${index + 1}`}
            sx={{ display: 'flex', gap: 1.5 }}
          >
            <Thumbnail src={preview} size={88} />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Text source={`pictures.${index}.alt_text`} label="What it shows" maxLength={300} />
              <Box sx={{ display: 'flex', alignItems: 'center' }}>
                <FormControlLabel
                  label="Main"
                  sx={{ flex: 1, mr: 0, whiteSpace: 'nowrap' }}
                  control={
                    <Radio
                      name="main"
                      checked={main.value === key}
                      onChange={() => main.onChange(key)}
                    />
                  }
                />
                <IconButton
                  aria-label={`Move ${name} up`}
                  disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                >
                  <ArrowUpward />
                </IconButton>
                <IconButton
                  aria-label={`Move ${name} down`}
                  disabled={index === pictures.length - 1}
                  onClick={() => move(index, index + 1)}
                >
                  <ArrowDownward />
                </IconButton>
                <RemoveButton
                  kind="pictures"
                  rowKey={key}
                  name={name}
                  saved={saved}
                  onRemoved={(canUndo) => drop(key, canUndo)}
                />
              </Box>
            </Box>
          </Box>
        );
      })}
    </>
  );
}
