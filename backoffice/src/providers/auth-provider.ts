import { displayName } from '@asswad/domain';
import { ApiError, NetworkError, type User } from '@asswad/sdk';
import type { AuthProvider, UserIdentity } from 'react-admin';
import { findClientError } from '../lib/failures.ts';
import { findPushSubscription } from '../lib/service-worker.ts';
import { keptRun } from './kept-run.ts';
import { api } from './api.ts';
import { shop } from './shop.ts';

/** The resources whose scopes have another name. */
const SCOPE_NAMES: Record<string, string | undefined> = {
  products: 'catalog',
  categories: 'catalog',
  imports: 'catalog',
  synonyms: 'catalog',
  'missed-searches': 'catalog',
  movements: 'catalog',
  specials: 'catalog',
  blocked: 'customers',
  mail: 'messages',
};
/** react-admin's own actions. */
const SCOPE_ACTIONS: Record<string, string | undefined> = {
  list: 'read',
  show: 'read',
  edit: 'read',
  create: 'write',
  delete: 'write',
};

const describeRights = ({ id, role, second_factor_step }: User): string =>
  [id, role, second_factor_step].join();

export function createAuthProvider(): AuthProvider {
  let profile: Promise<User> | undefined;
  /** Whose screens are on show. A driver's are drawn before any answer has come. */
  let shown = keptRun.read()?.user;

  function follow(user: User): User {
    const run = keptRun.read();
    if (run)
      keptRun.write(
        run.user.id === user.id && run.user.role === user.role ? { ...run, user } : null,
      );
    if (shown && user.is_staff && describeRights(shown) !== describeRights(user)) location.reload();
    return (shown = user);
  }

  function loadProfile(): Promise<User> {
    profile = api.get('/api/auth/user/').then(follow);
    profile.catch(() => (profile = undefined));
    return profile;
  }

  // The tokens are forgotten even where the server cannot be told.
  function signOut(): Promise<void> {
    keptRun.write(null);
    shown = undefined;
    void findPushSubscription().then((subscription) => subscription?.unsubscribe());
    return shop.signOut().catch(() => undefined);
  }

  return {
    async login({ username, password }: { username: string; password: string }): Promise<void> {
      const user = await shop.signIn(username, password).catch((error: unknown) => {
        const isWrong = error instanceof ApiError && [400, 401].includes(error.status);
        throw isWrong ? new Error('Invalid credentials. Please try again.') : error;
      });
      shown = undefined;
      profile = Promise.resolve(follow(user));
      if (user.is_staff) return;
      await signOut();
      throw new Error('The back-office is for staff. Customers sign in at the shop.');
    },
    logout: signOut,
    checkAuth: () =>
      shop.hasSession()
        ? Promise.resolve()
        : Promise.reject(Object.assign(new Error(), { message: false })),
    async checkError(error: unknown): Promise<void> {
      const status = findClientError(error)?.status;
      if (status === 401) throw new Error('Your session has ended. Please sign in again.');
      if (status !== 403) return;
      // A 403 is either a thing that only the owner may do, or the end of this user's staff rights.
      const user = await loadProfile().catch(() => undefined);
      if (user?.is_staff === false) throw error;
    },
    async canAccess({ resource, action }): Promise<boolean> {
      // Everyone starts here, and is led on to their own work.
      if (resource === 'dashboard' && action === 'list') return true;
      const scope = `${SCOPE_NAMES[resource] ?? resource}:${SCOPE_ACTIONS[action] ?? action}`;
      const user = shown ?? (await (profile ?? loadProfile()).catch(() => undefined));
      if (user?.second_factor_step) return false;
      // Without an answer the screen opens, and says itself what fails. The API checks every call.
      return user?.scopes?.some((each) => each === scope) ?? true;
    },
    async getIdentity(): Promise<UserIdentity> {
      const user = await loadProfile().catch((error: unknown) => {
        if (shown && error instanceof NetworkError) return shown;
        throw error;
      });
      // The catalogue and one's own orders can be read without rights, so no 403 might ever come.
      if (!user.is_staff) await signOut().then(() => location.reload());
      return {
        id: user.id,
        username: user.username,
        fullName: displayName(user),
        user,
      };
    },
  };
}
