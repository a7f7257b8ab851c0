import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { AuthForm } from '../features/account/AuthForm.tsx';
import { GoogleFailure } from '../features/account/GoogleFailure.tsx';
import { useSession } from '../stores/session.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

const LOGIN = {
  title: 'Log In',
  heading: 'Welcome back',
  text: 'Log in to see your orders and buy them again.',
};
const REGISTER = {
  title: 'Register',
  heading: 'Create your account',
  text: 'Keep your address and your past orders in one place.',
};

export function AuthPage(): ReactElement {
  const registers = useMatch('/register') !== null;
  const { title, heading, text } = registers ? REGISTER : LOGIN;
  const hasLapsed = useSession((session) => session.hasLapsed);
  return (
    <Page narrow title={title} description={text}>
      <PageHeading title={heading} text={text} />
      {hasLapsed && <Notice>Your session has ended. Please log in again.</Notice>}
      <GoogleFailure />
      <Panel>
        <AuthForm key={title} registers={registers} />
      </Panel>
    </Page>
  );
}
