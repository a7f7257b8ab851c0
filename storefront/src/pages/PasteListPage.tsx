import { t } from '@asswad/domain';
import type { ReactElement } from 'react';
import { PasteList } from '../features/lists/PasteList.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';

export default function PasteListPage(): ReactElement {
  return (
    <Page
      narrow
      title={t('Paste a list')}
      description={t('Paste your shopping list, and we find each thing on it.')}
    >
      <PageHeading
        title={t('Paste a list')}
        text={t('From WhatsApp or your notes, just as you wrote it.')}
      />
      <PasteList />
    </Page>
  );
}
