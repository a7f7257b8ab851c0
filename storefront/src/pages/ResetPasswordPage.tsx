import { unwrap } from '@asswad/sdk';
import { Unlink } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useMailedCode } from '../features/account/mailed-code.ts';
import { newPasswordError, PasswordField } from '../features/account/PasswordField.tsx';
import { SmallForm } from '../features/account/SmallForm.tsx';
import { shop } from '../lib/api.ts';
import { startSession } from '../stores/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { notify } from '../ui/notify.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

const TITLE = 'Choose a new password';
const TEXT = 'You will be logged in here, and logged out everywhere else.';

export function ResetPasswordPage(): ReactElement {
  const code = useMailedCode();
  const navigate = useNavigate();
  const [deadCode, setDeadCode] = useState('');
  async function request({ password }: { password: string }): Promise<void> {
    const result = await shop().guest.POST('/api/password-reset/confirm/', {
      body: { code, password },
    });
    if (result.error && 'code' in result.error) setDeadCode(code);
    const user = await startSession(await unwrap(result));
    notify('success', 'Your password is changed.');
    await navigate(user.is_staff ? '/dashboard' : '/profile', { replace: true });
  }
  return (
    <Page narrow title={TITLE} description={TEXT}>
      {code && code !== deadCode ? (
        <>
          <PageHeading title={TITLE} text={TEXT} />
          <Panel>
            <SmallForm
              blank={{ password: '' }}
              check={({ password }) => ({ password: newPasswordError(password) })}
              request={request}
              action="Save and log in"
            >
              {(field) => <PasswordField isNew label="New password" {...field('password')} />}
            </SmallForm>
          </Panel>
        </>
      ) : (
        <EmptyState
          icon={Unlink}
          heading="h1"
          title="This link no longer works"
          text="A link works once, within an hour."
        >
          <ButtonLink to="/forgot-password">Get a new link</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
