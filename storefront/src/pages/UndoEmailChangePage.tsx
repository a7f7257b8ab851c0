import { msg, t } from '@asswad/domain';
import { unwrap } from '@asswad/sdk';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useMailedCode } from '../features/account/mailed-code.ts';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { shop } from '../lib/api.ts';
import { useSending } from '../lib/use-sending.ts';
import { checkSession } from '../stores/session.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';

const TITLE = msg('Undo the change of email address');
const TEXT = msg('Your account gets its former address back, and everyone is logged out of it.');

/** It waits for a press, since a mail program may open a link by itself. */
export default function UndoEmailChangePage(): ReactElement {
  const code = useMailedCode() || '-';
  const { isSending, failure, send } = useSending();
  const [news, setNews] = useState<string>();
  async function undo(): Promise<void> {
    setNews((await unwrap(shop().guest.POST('/api/auth/email/undo/', { body: { code } }))).detail);
    await checkSession();
  }
  return (
    <Page narrow title={t(TITLE)} description={t(TEXT)}>
      {news ? (
        <EmptyState icon={MailCheck} heading="h1" title={t('The change is undone')} text={news}>
          <ButtonLink to="/login">{t('Log In')}</ButtonLink>
        </EmptyState>
      ) : (
        <>
          <PageHeading title={t(TITLE)} text={t(TEXT)} />
          {failure && <Notice tone="error">{failure}</Notice>}
          <Button wide disabled={isSending} onClick={() => void send(undo)}>
            {t('Undo the change')}
          </Button>
          <NeedHelp />
        </>
      )}
    </Page>
  );
}
