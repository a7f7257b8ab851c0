import { unwrap } from '@asswad/sdk';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMailedCode } from '../features/account/mailed-code.ts';
import { VerifyNotice } from '../features/account/VerifyNotice.tsx';
import { shop } from '../lib/api.ts';
import { useOnce } from '../lib/use-once.ts';
import { useSending } from '../lib/use-sending.ts';
import { setUser, useSession } from '../stores/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';

const TITLE = 'Verify your email address';

function Verifying({ code }: { code: string }): ReactElement {
  const user = useSession((session) => session.user);
  const { isSending, failure, send } = useSending();
  useOnce(
    () =>
      code &&
      send(async () =>
        setUser(
          await unwrap(shop().api.POST('/api/auth/verification/confirm/', { body: { code } })),
        ),
      ),
  );
  // A link that is opened a second time is spent, and yet all is well.
  if (user?.is_email_verified && !isSending && !failure?.includes('another account')) {
    return (
      <EmptyState
        icon={MailCheck}
        heading="h1"
        title="Your address is verified"
        text={`The orders that you placed as a guest with ${user.email} are now in your account.`}
      >
        <ButtonLink to="/orders">My Orders</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <PageHeading title={TITLE} />
      {failure && <Notice tone="error">{failure}</Notice>}
      {isSending ? (
        <p role="status" className="soft">
          Loading...
        </p>
      ) : (
        <VerifyNotice />
      )}
    </>
  );
}

export function VerifyEmailPage(): ReactElement {
  const code = useMailedCode();
  return (
    <Page narrow title={TITLE} description="Confirm that the address is yours.">
      <Verifying key={code} code={code} />
    </Page>
  );
}
