import { msg, t } from '@asswad/domain';
import { unwrap, type User } from '@asswad/sdk';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useMailedCode } from '../features/account/mailed-code.ts';
import { VerifyNotice } from '../features/account/VerifyNotice.tsx';
import { shop } from '../lib/api.ts';
import { useOnce } from '../lib/use-once.ts';
import { useSending } from '../lib/use-sending.ts';
import { setUser, signOut, useSession } from '../stores/session.ts';
import { Button, ButtonLink, ButtonRow } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';

const TITLE = msg('Verify your email address');

function Verifying({ code, user }: { code: string; user: User }): ReactElement {
  const { isSending, failure, send } = useSending();
  const [isDone, setDone] = useState(false);
  const verify = (): Promise<void> =>
    send(async () => {
      setUser(
        await unwrap(
          shop().api.POST('/api/auth/verification/confirm/', { body: { code: code || '-' } }),
        ),
      );
      setDone(true);
    });
  useOnce(verify);

  if (isDone) {
    return (
      <EmptyState
        icon={MailCheck}
        heading="h1"
        title={t('Your address is verified')}
        text={t('Any orders that you placed as a guest with {email} are now in your account.', {
          email: user.email,
        })}
      >
        <ButtonLink to="/orders">{t('My Orders')}</ButtonLink>
      </EmptyState>
    );
  }
  if (isSending || !failure)
    return (
      <p role="status" className="soft">
        {t('Loading...')}
      </p>
    );
  return (
    <>
      <PageHeading
        title={t(TITLE)}
        text={t(
          user.is_email_verified
            ? msg('You are logged in as {name}, which is already verified.')
            : msg('You are logged in as {name}.'),
          { name: user.email || user.username },
        )}
      />
      <Notice tone="error">{failure}</Notice>
      <ButtonRow>
        <Button tone="secondary" onClick={() => void verify()}>
          {t('Try again')}
        </Button>
        <Button tone="secondary" onClick={() => signOut({ toLogInAgain: true })}>
          {t('Log in as someone else')}
        </Button>
      </ButtonRow>
      <VerifyNotice />
    </>
  );
}

export default function VerifyEmailPage(): ReactElement {
  const [code, user] = [useMailedCode(), useSession((session) => session.user)];
  return (
    <Page narrow title={t(TITLE)} description={t('Confirm that the address is yours.')}>
      {user && <Verifying key={code} code={code} user={user} />}
    </Page>
  );
}
