import { changedFields } from '@asswad/browser';
import { asForm, type Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { isRequired, Text } from '../../ui/inputs.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { PictureInput, type ChosenPicture } from '../../ui/PictureInput.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import type { SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';

const TITLE = 'Name, logo and announcement';

interface Values {
  shop_name: string;
  announcement: string;
  picture: ChosenPicture;
}

const toChange = ({ picture, ...texts }: Values): object => ({ ...texts, logo: picture.preview });

export function BrandSection({
  settings: { shop_name, announcement, logo },
}: SectionProps): ReactElement {
  async function save(typed: Values, earlier: Values[]): Promise<string> {
    const { file } = typed.picture;
    const change = changedFields(toChange(typed), ...earlier.map(toChange));
    const body = { ...change, ...(file && { logo: file }) } as Schemas['SettingsChange'];
    await api.patch('/api/settings/', { body, ...(file && { bodySerializer: asForm }) });
    return `${TITLE} saved.`;
  }
  return (
    <Panel id="brand" title={TITLE} hint="They head the shop, its mail and new invoices.">
      <SavingForm<Values>
        values={{ shop_name, announcement, picture: { preview: logo } }}
        save={save}
        failure="Failed to save."
      >
        <Text source="shop_name" label="Shop name" maxLength={60} validate={isRequired} />
        <Text
          source="announcement"
          label="Announcement"
          multiline
          maxLength={200}
          helperText="Such as your hours in Ramadan. It stands on every page until you empty it."
        />
        <Soft>A square logo works best, since it is also the icon on a phone’s home screen.</Soft>
        <PictureInput noun="Logo" />
      </SavingForm>
    </Panel>
  );
}
