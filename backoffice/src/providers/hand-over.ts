import { guest } from './api.ts';
import { shop } from './shop.ts';

/** Takes up the storefront's session, where the address brings a code for it. */
export async function acceptHandOver(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  // An invitation brings a code of its own.
  if (!code || location.pathname === '/join') return;
  history.replaceState(null, '', location.pathname + location.search);
  try {
    await shop.startSession(await guest.post('/api/token/hand-over/redeem/', { body: { code } }));
  } catch {
    // A code that is used or late leaves the sign-in page, or the session that was here before.
  }
}
