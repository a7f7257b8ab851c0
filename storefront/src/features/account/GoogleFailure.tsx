import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Notice } from '../../ui/Notice.tsx';

const MESSAGES = new Map([
  ['no_token', 'Google authentication failed. No token received.'],
  ['invalid', 'Error validating Google token.'],
  [
    'email_in_use',
    'An account already has this email address. Log in with its password, or reset that, and then link Google from your profile.',
  ],
  ['google_in_use', 'This Google account already logs in to another account here.'],
]);

/** The address names only a cause, so a link cannot put words of its own on the page. */
export function GoogleFailure(): ReactElement | null {
  const cause = useSearchParams()[0].get('google');
  if (!cause) return null;
  return (
    <Notice tone="error">
      {MESSAGES.get(cause) ?? 'Google authentication failed. Please try again.'}
    </Notice>
  );
}
