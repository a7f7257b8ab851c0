import { randomUUID } from 'node:crypto';
import { displayName } from '@asswad/domain';
import type { Trx } from '../../db/database.ts';
import { withLock } from '../../db/locks.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { accountScopes } from '../../http/scopes.ts';
import { unauthorized } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { readSettings } from '../settings/settings.ts';
import { findUser, findUserByLogin } from './queries.ts';
import { LIFETIMES, readSessionId, signToken, signTokens, type TokenPair } from './tokens.ts';
import { tryPassword } from './try-password.ts';

export async function openSession(trx: Trx, context: Context, userId: number): Promise<TokenPair> {
  const session = {
    id: randomUUID(),
    user_id: userId,
    expires_at: context.clock() + LIFETIMES.refresh,
  };
  await trx.insertInto('sessions').values(session).execute();
  return signTokens(context, session);
}

export async function signIn(
  context: Context,
  address: string,
  login: string,
  password: string,
): Promise<TokenPair> {
  const user = await findUserByLogin(context.db.read, login);
  const isRight = await tryPassword(context, address, user ?? login, password);
  if (!user || !isRight) throw unauthorized('invalid_credentials', 'Invalid credentials');
  return withLock(context.db, 'accounts', async (trx) => {
    // The password may have been changed, or the account deleted, while it was being checked.
    if ((await findUser(trx, user.id))?.password_hash !== user.password_hash)
      throw unauthorized('invalid_credentials', 'Invalid credentials');
    return openSession(trx, context, user.id);
  });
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
  const id = await readSessionId(context, 'refresh', refresh);
  const session = id && (await findSession(context, id));
  if (!session) throw unauthorized('session_ended', 'The session has ended. Sign in again.');
  return { access: await signToken(context, 'access', session) };
}

export async function signOut(context: Context, refresh: string): Promise<void> {
  const id = await readSessionId(context, 'refresh', refresh);
  if (id) await context.db.write.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function endSessions(trx: Trx, userId: number, exceptId: string): Promise<void> {
  await trx
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('id', '!=', exceptId)
    .execute();
}

const selectSessionUser = prepared((db, id: string) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['users.id', 'username', 'first_name', 'last_name', 'email'])
    .select(['is_staff', 'is_owner', 'limited_role', 'has_second_factor', 'is_verified'])
    .where('sessions.id', '=', id),
);

/** A token proves only the session. Rights come from the database, so a change counts at once. */
export async function identify(context: Context, access: string): Promise<Caller | null> {
  const id = await readSessionId(context, 'access', access);
  if (!id) return null;
  const [user] = await selectSessionUser(context.db.read, id);
  if (!user) return null;
  const caller = { ...toCaller(user, id), hasSecondFactor: user.has_second_factor === 1 };
  if (
    !user.is_staff ||
    (user.has_second_factor
      ? user.is_verified
      : !(await readSettings(context.db.read)).requires_second_factor)
  )
    return caller;
  return {
    ...caller,
    scopes: ['office:use'],
    secondFactorStep: user.has_second_factor ? 'code' : 'setup',
  };
}

export function toCaller(
  user: Pick<
    Row<'users'>,
    | 'id'
    | 'username'
    | 'first_name'
    | 'last_name'
    | 'email'
    | 'is_staff'
    | 'is_owner'
    | 'limited_role'
  >,
  sessionId: string,
): Caller {
  const { id, username, email } = user;
  return {
    id,
    username,
    email,
    fullName: displayName(user),
    scopes: accountScopes(user),
    sessionId,
  };
}

export async function forgetExpiredSessions({ db, clock }: Context): Promise<void> {
  await db.write.deleteFrom('sessions').where('expires_at', '<', clock()).execute();
}
