import { randomUUID } from 'node:crypto';
import type { Schemas } from '@asswad/sdk/types';
import { takeTurn } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { unauthorized } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { passwordMatches } from './passwords.ts';
import { findUser, findUserByLogin } from './queries.ts';
import { LIFETIMES, sessionIdIn, signToken, signTokens, type TokenPair } from './tokens.ts';

export async function signIn(
  context: Context,
  { username, password }: Schemas['Credentials'],
): Promise<TokenPair> {
  const { db, clock } = context;
  const user = await findUserByLogin(db.read, username);
  const matches = await passwordMatches(password, user?.password_hash);
  if (!user || !matches) throw unauthorized('Invalid credentials');

  const session = { id: randomUUID(), user_id: user.id, expires_at: clock() + LIFETIMES.refresh };
  await takeTurn(db, 'accounts', async (trx) => {
    // The account may have been deleted while its password was being checked.
    if (!(await findUser(trx, user.id))) throw unauthorized('Invalid credentials');
    await trx.insertInto('sessions').values(session).execute();
  });
  return signTokens(context, session);
}

export function findSession(
  { db, clock }: Context,
  id: string,
): Promise<Row<'sessions'> | undefined> {
  const open = db.read.selectFrom('sessions').selectAll().where('expires_at', '>', clock());
  return open.where('id', '=', id).executeTakeFirst();
}

export async function refreshAccess(
  context: Context,
  refresh: string,
): Promise<{ access: string }> {
  const id = await sessionIdIn(context, 'refresh', refresh);
  const session = id && (await findSession(context, id));
  if (!session) throw unauthorized('The session has ended. Sign in again.');
  return { access: await signToken(context, 'access', session) };
}

export async function signOut(context: Context, refresh: string): Promise<void> {
  const id = await sessionIdIn(context, 'refresh', refresh);
  if (id) await context.db.write.deleteFrom('sessions').where('id', '=', id).execute();
}

/** A token proves only the session. Rights come from the database, so a change counts at once. */
export async function identify(context: Context, access: string): Promise<Caller | null> {
  const id = await sessionIdIn(context, 'access', access);
  if (!id) return null;
  const user = await context.db.read
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['users.id', 'username', 'first_name', 'last_name', 'email', 'is_staff', 'is_owner'])
    .where('sessions.id', '=', id)
    .executeTakeFirst();
  if (!user) return null;
  return {
    id: user.id,
    username: user.username,
    fullName: `${user.first_name} ${user.last_name}`.trim() || user.username,
    email: user.email,
    isStaff: user.is_staff === 1,
    isOwner: user.is_owner === 1,
    sessionId: id,
  };
}

export async function forgetExpiredSessions({ db, clock }: Context): Promise<void> {
  await db.write.deleteFrom('sessions').where('expires_at', '<', clock()).execute();
}
