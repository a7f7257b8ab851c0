import { msg, t } from '@asswad/domain';
import { unwrap } from '@asswad/sdk';
import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useMailedCode } from '../features/account/mailed-code.ts';
import { newPasswordError, PasswordField } from '../features/account/PasswordField.tsx';
import { SmallForm } from '../features/account/SmallForm.tsx';
import { isClientError, shop } from '../lib/api.ts';
import { ALWAYS_FRESH, useQuery } from '../lib/use-query.ts';
import { erasePrivateData } from '../stores/private-data.ts';
import { startSession } from '../stores/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Field } from '../ui/Field.tsx';
import { notify } from '../ui/notify.ts';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

const TITLE = msg('Choose a new password');
const TEXT = msg(
  'You will be logged in here, and logged out everywhere else. If you log in with Google too, you may have to link it again.',
);

function Resetting({ code }: { code: string }): ReactElement {
  const navigate = useNavigate();
  const check = (): Promise<{ username: string }> =>
    unwrap(shop().guest.POST('/api/password-reset/check/', { body: { code } }));
  const { data, error, retry } = useQuery({ key: ['reset', code], request: check }, ALWAYS_FRESH);
  async function request({ password }: { password: string }): Promise<void> {
    const user = await startSession(
      await unwrap(shop().guest.POST('/api/password-reset/confirm/', { body: { code, password } })),
    );
    erasePrivateData();
    notify('success', t('Your password is changed.'));
    navigate(user.is_staff ? '/dashboard' : '/profile', { replace: true });
  }

  if (isClientError(error)) {
    return (
      <EmptyState
        icon={Unlink}
        heading="h1"
        title={t('This link no longer works')}
        text={t(
          'A link works once, within an hour. If you have just chosen a password with it, log in with that.',
        )}
      >
        <ButtonLink to="/forgot-password">{t('Get a new link')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <PageHeading title={t(TITLE)} text={t(TEXT)} />
      {!data &&
        (error ? (
          <LoadFailure title={t('We could not reach the shop.')} onRetry={retry} />
        ) : (
          <Skeleton height="18rem" />
        ))}
      {data && (
        <Panel>
          <SmallForm
            blank={{ password: '' }}
            check={({ password }) => ({ password: newPasswordError(password) })}
            request={request}
            action={t('Save and log in')}
          >
            {(field) => (
              <>
                <Field
                  readOnly
                  label={t('Username')}
                  autoComplete="username"
                  value={data.username}
                />
                <PasswordField isNew label={t('New password')} {...field('password')} />
              </>
            )}
          </SmallForm>
        </Panel>
      )}
    </>
  );
}

export default function ResetPasswordPage(): ReactElement {
  return (
    <Page narrow title={t(TITLE)} description={t(TEXT)}>
      <Resetting code={useMailedCode()} />
    </Page>
  );
}
