import { t } from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { logInWith, returnFromGoogle, type Question } from '../features/account/google-return.ts';
import { rich } from '../lib/rich-text.tsx';
import { useOnce } from '../lib/use-once.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

export default function GoogleCallbackPage(): ReactElement {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const [question, setQuestion] = useState<Question>();
  function goOn(next: string | Question): void {
    if (typeof next === 'string') navigate(next, { replace: true });
    else setQuestion(next);
  }
  useOnce(() => {
    history.replaceState(history.state, '', pathname);
    void returnFromGoogle(search, hash).then(goOn);
  });
  function accept({ token }: Question): void {
    setQuestion(undefined);
    void logInWith(token).then(goOn);
  }

  return (
    <Page narrow title={t('Logging in')} description={t('Finishing your sign-in with Google.')}>
      {question ? (
        <>
          <PageHeading title={t('Is this you?')} />
          <Panel>
            <p>
              {rich(
                'You are about to log in as {email}. If someone sent you this link, cancel: they would see what you order, and where.',
                {
                  email: (
                    <strong>
                      <bdi>{question.user.email || question.user.username}</bdi>
                    </strong>
                  ),
                },
              )}
            </p>
            <Button wide onClick={() => accept(question)}>
              {t('Continue')}
            </Button>
            <ButtonLink wide replace tone="secondary" to="/">
              {t('Cancel')}
            </ButtonLink>
          </Panel>
        </>
      ) : (
        <p role="status" className="soft">
          {t('Logging In.........')}
        </p>
      )}
    </Page>
  );
}
