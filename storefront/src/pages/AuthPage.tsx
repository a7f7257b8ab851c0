import { msg, t } from '@asswad/domain';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { AuthForm } from '../features/account/AuthForm.tsx';
import { GoogleFailure } from '../features/account/GoogleFailure.tsx';
import { useSession } from '../stores/session.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

const LOGIN = {
  title: msg('Log In'),
  heading: msg('Welcome back'),
  text: msg('Log in to see your orders and buy them again.'),
};
const REGISTER = {
  title: msg('Register'),
  heading: msg('Create your account'),
  text: msg('Keep your address and your past orders in one place.'),
};

export default function AuthPage(): ReactElement {
  const registers = useMatch('/register') !== null;
  const words = registers ? REGISTER : LOGIN;
  const [title, heading, text] = [t(words.title), t(words.heading), t(words.text)];
  const hasLapsed = useSession((session) => session.hasLapsed);
  return (
    <Page narrow title={title} description={text}>
      <PageHeading title={heading} text={text} />
      {hasLapsed && <Notice>{t('Your session has ended. Please log in again.')}</Notice>}
      <GoogleFailure />
      <Panel>
        <AuthForm key={words.title} registers={registers} />
      </Panel>
    </Page>
  );
}
