import { msg, t } from '@asswad/domain';
import { unwrap } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { returnTo } from '../features/account/return-address.ts';
import { SmallForm } from '../features/account/SmallForm.tsx';
import { useSignInMethods } from '../features/account/use-sign-in-methods.ts';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { shop } from '../lib/api.ts';
import { emailError } from '../lib/form.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EMAIL_INPUT, Field } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

const TEXT = msg('We will email you a link to choose a new one.');

export default function ForgotPasswordPage(): ReactElement {
  const canMail = useSignInMethods()?.password_reset !== false;
  const state = returnTo(useLocation());
  const [sentTo, setSentTo] = useState<string>();
  async function request(body: { email: string }): Promise<void> {
    await unwrap(shop().guest.POST('/api/password-reset/', { body }));
    setSentTo(body.email);
  }
  return (
    <Page narrow title={t('Forgot your password?')} description={t(TEXT)}>
      <PageHeading title={t('Forgot your password?')} text={canMail && t(TEXT)} />
      {canMail ? (
        <Panel>
          <SmallForm
            blank={{ email: '' }}
            check={({ email }) => ({ email: emailError(email) })}
            request={request}
            action={t('Send the link')}
          >
            {(field) => <Field label={t('Email')} {...EMAIL_INPUT} {...field('email')} />}
          </SmallForm>
          {sentTo && (
            <Notice tone="success">
              {t(
                'If an account has the address {email}, a link is on its way. It works for an hour. Look in your spam folder too.',
                { email: sentTo },
              )}
            </Notice>
          )}
          <ButtonLink tone="quiet" to="/login" state={state}>
            {t('Back to Log In')}
          </ButtonLink>
        </Panel>
      ) : (
        <>
          <Notice>
            {t(
              'The shop cannot send email yet, so it cannot send you a link. You can still order as a guest.',
            )}
          </Notice>
          <NeedHelp />
        </>
      )}
    </Page>
  );
}
