import type { User } from '@asswad/sdk/types';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { found } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { redeemHandOver, startHandOver } from './hand-over.ts';
import { deleteUser, setStaffRights } from './manage-users.ts';
import { presentUser } from './present.ts';
import { findUser, listUsers } from './queries.ts';
import { register, registrationFaults } from './register.ts';
import { refreshAccess, signIn, signOut } from './sessions.ts';
import { profileFaults, updateProfile } from './update-profile.ts';

type Served =
  | 'register'
  | 'signIn'
  | 'signOut'
  | 'refreshToken'
  | 'startHandOver'
  | 'redeemHandOver'
  | 'getProfile'
  | 'updateProfile'
  | 'listUsers'
  | 'getUser'
  | 'setStaffRights'
  | 'deleteUser';

export function accountRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  const getUser = async (id: number): Promise<User> =>
    presentUser(found(await findUser(db.read, id), 'user'));

  return {
    register: {
      handle: ({ body }) => register(context, body),
      moreFaults: ({ body }) => registrationFaults(db.read, body),
    },
    signIn: ({ body }) => signIn(context, body),
    signOut: ({ body }) => signOut(context, body.refresh),
    refreshToken: ({ body }) => refreshAccess(context, body.refresh),
    startHandOver: ({ caller }) => startHandOver(context, signedIn(caller)),
    redeemHandOver: ({ body }) => redeemHandOver(context, body.code),
    getProfile: ({ caller }) => getUser(signedIn(caller).id),
    updateProfile: {
      handle: ({ caller, body }) => updateProfile(db, signedIn(caller), body),
      moreFaults: ({ caller, body }) => profileFaults(db.read, signedIn(caller), body),
    },
    listUsers: ({ query }) => listUsers(db.read, query),
    getUser: ({ path }) => getUser(path.id),
    setStaffRights: ({ path, body }) => setStaffRights(db, path.id, body.is_staff),
    deleteUser: ({ caller, path }) => deleteUser(db, signedIn(caller), path.id),
  };
}
