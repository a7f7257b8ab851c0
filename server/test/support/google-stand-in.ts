// A real OpenID provider on loopback, in Google's place.
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { freePort } from '../../../scripts/lib/ports.js';
import { picture } from './records.ts';

const CLIENT = { client_id: 'sample-client', client_secret: 'sample-secret' };

export async function startGoogleStandIn() {
  // Loaded only where it is used, since it is large.
  const { default: Provider } = await import('oidc-provider');
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const key = { ...(await exportJWK(privateKey)), kid: 'one' };
  const standIn = {
    issuer,
    settings: {
      GOOGLE_ISSUER: issuer,
      GOOGLE_CLIENT_ID: CLIENT.client_id,
      GOOGLE_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** Whoever signs in next. */
    person: {
      sub: '1001',
      email: 'shopper@example.com',
      email_verified: true,
      given_name: 'Sample',
      family_name: 'Shopper',
      picture: `${issuer}/picture`,
    } as Record<string, any>,
    /** Registers the shop, whose address is known only once it has started. */
    admit(apiUrl: string) {
      provider = new Provider(issuer, {
        clients: [
          {
            ...CLIENT,
            redirect_uris: [`${apiUrl}/accounts/google/login/callback/`],
            token_endpoint_auth_method: 'client_secret_post',
          },
        ],
        jwks: { keys: [key] },
        cookies: { keys: ['sample'] },
        claims: {
          email: ['email', 'email_verified'],
          profile: ['given_name', 'family_name', 'picture'],
        },
        // As Google does.
        conformIdTokenClaims: false,
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
        findAccount: (_context: unknown, accountId: string) => ({
          accountId,
          claims: () => standIn.person,
        }),
      });
    },
    idToken: (claims = {}, signer: any = privateKey) =>
      new SignJWT({
        iss: issuer,
        aud: CLIENT.client_id,
        exp: Math.floor(Date.now() / 1000) + 600,
        ...standIn.person,
        ...claims,
      })
        .setProtectedHeader({ alg: 'RS256', kid: key.kid })
        .sign(signer),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };

  let provider: any;
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url!, issuer);
    if (pathname === '/picture') return response.end(await picture(96, 96));
    if (!pathname.startsWith('/interaction/')) {
      // With no session of its own, it asks every time.
      request.headers.cookie = request.headers.cookie?.replace(/_session[^;]*;? ?/g, '');
      return provider.callback()(request, response);
    }
    if (!search) {
      response.setHeader('content-type', 'text/html');
      return response.end(
        '<link rel="icon" href="data:,"><a href="?allow">Allow</a> <a href="?deny">Deny</a>',
      );
    }
    const accountId = standIn.person.sub;
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email profile');
    const allowed = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(
      request,
      response,
      search === '?allow' ? allowed : { error: 'access_denied' },
    );
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  return standIn;
}
