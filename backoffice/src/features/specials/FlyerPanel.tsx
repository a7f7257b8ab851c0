import { type Schemas } from '@asswad/sdk';
import { Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useCopy } from '../../lib/use-copy.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { Special } from './specials.ts';
import { LanguageSelect } from '../../entities/shop/LanguageSelect.tsx';
import { useGet, api } from '../../providers/api.ts';
import { shopUrl } from '../../providers/shop.ts';

export function FlyerPanel({ special }: { special: Special }): ReactElement {
  const copy = useCopy();
  const [language, setLanguage] = useState<Schemas['Order']['language']>('en');
  const lang = language === 'en' ? undefined : language;
  const params = { path: { id: special.id }, query: { lang } };
  // Fetched ahead, since a phone copies only during the tap itself.
  const message = useGet('/specials/{id}/flyer/text/', params);
  const saving = useAction(async (kind: 'picture' | 'sheet') => {
    const file = await api.file(`/specials/{id}/flyer/${kind}/`, params);
    saveFile(
      `flyer-${special.starts_on}${lang ? `-${lang}` : ''}.${kind === 'picture' ? 'png' : 'pdf'}`,
      file,
    );
  }, 'Failed to make the flyer.');
  const text = message.data?.text;
  return (
    <Panel
      title="Flyer"
      hint={
        special.state === 'upcoming' &&
        'Its page in the shop shows the products from its first day.'
      }
    >
      <LanguageSelect label="Language" value={language} onChange={setLanguage} />
      <Row>
        <Button
          variant="contained"
          disabled={!text}
          onClick={() => void copy(text ?? '', 'Copied. Paste it into WhatsApp.')}
        >
          Copy the text
        </Button>
        <Button
          variant="outlined"
          disabled={saving.isPending}
          onClick={() => saving.mutate('picture')}
        >
          Picture for a status
        </Button>
        <Button
          variant="outlined"
          disabled={saving.isPending}
          onClick={() => saving.mutate('sheet')}
        >
          Page for the door
        </Button>
        <Button
          variant="outlined"
          href={`${shopUrl}/specials/${special.id}${lang ? `?lang=${lang}` : ''}`}
          target="_blank"
        >
          Open its page
        </Button>
      </Row>
      <Loaded query={message} failure="Failed to write the text.">
        {() => (
          <TextField
            multiline
            maxRows={6}
            label="Text for WhatsApp"
            value={text}
            slotProps={{ htmlInput: { readOnly: true, dir: 'auto' } }}
          />
        )}
      </Loaded>
    </Panel>
  );
}
