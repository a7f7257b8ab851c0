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

const TITLE = 'Verify your email address';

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
        title="Your address is verified"
        text={`Any orders that you placed as a guest with ${user.email} are now in your account.`}
      >
        <ButtonLink to="/orders">My Orders</ButtonLink>
      </EmptyState>
    );
  }
  if (isSending || !failure)
    return (
      <p role="status" className="soft">
        Loading...
      </p>
    );
  return (
    <>
      <PageHeading
        title={TITLE}
        text={`You are logged in as ${user.email || user.username}${user.is_email_verified ? ', which is already verified' : ''}.`}
      />
      <Notice tone="error">{failure}</Notice>
      <ButtonRow>
        <Button tone="secondary" onClick={() => void verify()}>
          Try again
        </Button>
        <Button tone="secondary" onClick={() => signOut({ toLogInAgain: true })}>
          Log in as someone else
        </Button>
      </ButtonRow>
      <VerifyNotice />
    </>
  );
}

export function VerifyEmailPage(): ReactElement {
  const [code, user] = [useMailedCode(), useSession((session) => session.user)];
  return (
    <Page narrow title={TITLE} description="Confirm that the address is yours.">
      {user && <Verifying key={code} code={code} user={user} />}
    </Page>
  );
}
