import type { Schemas } from '@asswad/sdk/types';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { ValidationError, type FieldErrors } from '../../lib/http-errors.ts';
import { signIn } from '../accounts/sessions.ts';
import type { TokenPair } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import { linkGoogle, unlinkGoogle } from './google-accounts.ts';
import { finishGoogleSignIn, startGoogleSignIn } from './google-round-trip.ts';
import { isGoogleTokenValid, signInWithGoogle } from './google-tokens.ts';
import { deleteOwnAccount, ownData } from './own-data.ts';
import { requestVerification, verifyEmail } from './verify-email.ts';

type Served =
  | 'signIn'
  | 'getSignInMethods'
  | `${'start' | 'finish'}GoogleSignIn`
  | 'validateGoogleToken'
  | `${'link' | 'unlink'}Google`
  | 'requestVerification'
  | 'verifyEmail'
  | 'getOwnData'
  | 'deleteOwnAccount';

/** `fieldErrors` names those that were given, and are bad. */
function missingCredentials(
  body: Schemas['Credentials'],
  fieldErrors: FieldErrors = {},
): FieldErrors {
  const lacks = (name: keyof typeof body): boolean => !body[name] && !fieldErrors[name];
  const missing = lacks('google_token') ? (['username', 'password'] as const).filter(lacks) : [];
  return Object.fromEntries(
    missing.map((name) => [name, [{ code: 'required', message: 'This field is required.' }]]),
  );
}

export function identityRoutes(context: Context): Pick<Handlers, Served> {
  return {
    signIn: {
      handle({ address, body, log, locale }): Promise<TokenPair> {
        const { username, password, google_token } = body;
        if (google_token) return signInWithGoogle({ ...context, log, locale }, google_token);
        if (!username || !password) throw new ValidationError(missingCredentials(body));
        return signIn(context, address, username, password);
      },
      validate: ({ body, fieldErrors }) => missingCredentials(body, fieldErrors),
    },
    getSignInMethods: () => ({
      google: context.google !== undefined,
      password_reset: context.mailServer !== undefined,
    }),
    startGoogleSignIn: ({ query, log }) => startGoogleSignIn({ ...context, log }, query),
    finishGoogleSignIn: ({ address, query, cookie, log }) =>
      finishGoogleSignIn({ ...context, log }, address, query, cookie.google_sign_in),
    validateGoogleToken: async ({ body, log }) => ({
      valid: await isGoogleTokenValid({ ...context, log }, body.access_token),
    }),
    linkGoogle: ({ caller, body, log, locale }) =>
      linkGoogle({ ...context, log, locale }, signedIn(caller), body.link_token),
    unlinkGoogle: ({ caller }) => unlinkGoogle(context, signedIn(caller)),
    requestVerification: ({ caller, commit, locale }) =>
      commit((trx) => requestVerification(trx, { ...context, locale }, signedIn(caller))),
    verifyEmail: ({ caller, body, commit }) =>
      commit((trx) => verifyEmail(trx, context, signedIn(caller), body.code)),
    getOwnData: ({ caller }) => ownData(context, signedIn(caller)),
    deleteOwnAccount: ({ caller, address, body }) =>
      deleteOwnAccount(context, signedIn(caller), address, body.current_password),
  };
}
