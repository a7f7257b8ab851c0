// OpenID Connect with Google, or with whichever issuer stands in for it.
import { createRemoteJWKSet } from 'jose/jwks/remote';
import { jwtVerify } from 'jose/jwt/verify';
import type { Configuration } from 'openid-client';
import { errorCode } from '../lib/errors.ts';
import { fetchAvatar, toPerson, type GooglePerson } from './google-person.ts';

export const GOOGLE_ISSUER = 'https://accounts.google.com';
const TIMEOUT_SECONDS = 10;

export type GoogleClient = Record<'clientId' | 'clientSecret' | 'issuer', string>;

/** The secrets of one sign-in, which tie Google's answer to the browser that asked. */
export type Challenge = Record<'state' | 'nonce' | 'verifier', string>;

export interface Google {
  signInAddress: (redirectUri: string, challenge: Challenge) => Promise<string>;
  /** Throws where Google refused, or anything of its answer is not as it must be. */
  finish: (callback: URL, challenge: Challenge) => Promise<GooglePerson>;
  /** Undefined where the token is bad. Throws where Google's keys cannot be had. */
  readIdToken: (token: string, now: number) => Promise<GooglePerson | undefined>;
  fetchAvatar: (address: string) => Promise<Buffer>;
}

const KEYS_OUT_OF_REACH = ['ERR_JWKS_TIMEOUT', 'ERR_JWKS_INVALID', 'ERR_JOSE_GENERIC'];

export function googleAt({ clientId, clientSecret, issuer }: GoogleClient): Google {
  const isGoogle = new URL(issuer).origin === GOOGLE_ISSUER;
  let known: { config: Configuration; keys: ReturnType<typeof createRemoteJWKSet> } | undefined;

  /** Asked at the first sign-in, so that the shop starts while Google is out of reach. */
  async function provider(): Promise<NonNullable<typeof known>> {
    if (known) return known;
    const client = await import('openid-client');
    // oxlint-disable-next-line typescript/no-deprecated -- Marked so only to stand out. Settings allow http on this machine alone.
    const overHttp = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    const config = await client.discovery(new URL(issuer), clientId, clientSecret, undefined, {
      timeout: TIMEOUT_SECONDS,
      execute: [...overHttp, client.enableNonRepudiationChecks],
    });
    known = { config, keys: createRemoteJWKSet(new URL(config.serverMetadata().jwks_uri ?? '')) };
    return known;
  }

  return {
    async signInAddress(redirect_uri, { state, nonce, verifier }): Promise<string> {
      const client = await import('openid-client');
      return client.buildAuthorizationUrl((await provider()).config, {
        redirect_uri,
        scope: 'openid email profile',
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        // A family shares a phone. Other issuers may refuse this value.
        ...(isGoogle && { prompt: 'select_account' }),
      }).href;
    },

    async finish(callback, { state, nonce, verifier }): Promise<GooglePerson> {
      const [client, { config }] = [await import('openid-client'), await provider()];
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await client.authorizationCodeGrant(config, callback, checks);
      const claims = tokens.claims();
      if (!claims) throw new Error('No ID token came.');
      // Google puts the profile in the ID token, but the standard lets an issuer keep it apart.
      const profile = claims.email
        ? claims
        : await client.fetchUserInfo(config, tokens.access_token, claims.sub);
      return toPerson(profile, isGoogle);
    },

    async readIdToken(token, now): Promise<GooglePerson | undefined> {
      const { config, keys } = await provider();
      try {
        const { payload } = await jwtVerify(token, keys, {
          // Google also writes its name without the scheme.
          issuer: [config.serverMetadata().issuer, ...(isGoogle ? ['accounts.google.com'] : [])],
          audience: clientId,
          algorithms: ['RS256'],
          requiredClaims: ['exp', 'sub'],
          currentDate: new Date(now),
        });
        return toPerson(payload, isGoogle);
      } catch (error) {
        const code = errorCode(error) ?? '';
        if (/^ERR_J/.test(code) && !KEYS_OUT_OF_REACH.includes(code)) return undefined;
        throw error;
      }
    },

    fetchAvatar: (address) => fetchAvatar(address, new URL(issuer), isGoogle),
  };
}
