import { hasExpired, NO_TOKENS, type TokenStore } from './tokens.ts';

export type Send = (request: Request) => Promise<Response>;

interface SessionOptions {
  tokens: TokenStore;
  send: Send;
  /** Gives a new access token, or null where the server refuses. Any other failure throws. */
  requestAccessToken: (refresh: string) => Promise<string | null>;
  onSessionEnd: (() => void) | undefined;
}

function withToken(request: Request, access: string | null): Request {
  if (access !== null) request.headers.set('Authorization', `Bearer ${access}`);
  return request;
}

/** A public read answers a stale token as it would a guest, and says so in this header. */
function refusesToken(response: Response): boolean {
  return response.headers.get('WWW-Authenticate')?.includes('invalid_token') ?? false;
}

/** Wraps `send` so that each request carries the access token, renewed where it has run out. */
export function sendWithSession(options: SessionOptions): Send {
  const { tokens, send, requestAccessToken, onSessionEnd } = options;
  let renewal: Promise<void> | undefined;

  async function renew(): Promise<void> {
    const { refresh } = tokens.read();
    const access = refresh === null ? null : await requestAccessToken(refresh);
    // Someone signed in or out meanwhile, and their tokens stand.
    if (tokens.read().refresh !== refresh) return;
    tokens.write(access === null ? NO_TOKENS : { access, refresh });
    if (access === null) onSessionEnd?.();
  }

  /** However many calls hold the same stale token, they share one renewal. */
  async function replace(stale: string | null): Promise<string | null> {
    if (tokens.read().access === stale) {
      renewal ??= renew().finally(() => {
        renewal = undefined;
      });
      await renewal;
    }
    return tokens.read().access;
  }

  async function sendRenewed(request: Request, stale: string | null): Promise<Response> {
    const access = await replace(stale);
    // Sent without a token, a user's order would be placed as a guest's, and perhaps a second time.
    if (access === null && request.method !== 'GET') {
      return new Response('{"detail":"The session has ended. Sign in again."}', { status: 401 });
    }
    return send(withToken(request, access));
  }

  return async (request) => {
    const { access, refresh } = tokens.read();
    if (access === null && refresh === null) return send(request);
    if (access === null || hasExpired(access)) return sendRenewed(request, access);
    // A body can be sent only once, so the first try is a copy.
    const response = await send(withToken(request.clone(), access));
    if (!refusesToken(response)) return response;
    await response.body?.cancel();
    return sendRenewed(request, access);
  };
}
