import type { User } from '@asswad/sdk/types';
import type { Updateable } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { idIn, matchesSearch, paginateQuery } from '../../db/listing.ts';
import { prepared } from '../../db/prepared.ts';
import { flag, type Flag, type Row, type Tables } from '../../db/tables.ts';
import type { Query } from '../../http/handlers.ts';
import { found } from '../../lib/http-errors.ts';
import type { Listing } from '../../lib/listing.ts';
import { contactSearchText } from '../../lib/search-text.ts';
import { caseless } from '../../lib/text.ts';
import type { Context } from '../context.ts';
import { toUserJson, withDial } from './user-json.ts';

type UserRow = Row<'users'>;
type Identity = Pick<UserRow, 'username' | 'email' | 'first_name' | 'last_name' | 'phone_number'>;

export function findUser(db: Queryable, id: number): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function requireUser(db: Queryable, id: number): Promise<UserRow> {
  return found(await findUser(db, id), 'user');
}

export function updateUser(
  db: Queryable,
  id: number,
  change: Updateable<Tables['users']>,
): Promise<UserRow> {
  return db
    .updateTable('users')
    .set(change)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

const selectByLogin = prepared((db, key: string) =>
  db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb('username_key', '=', key).or('email_key', '=', key)),
);

/** By username or e-mail address. The two cannot clash: a username with an `@` is its own address. */
export async function findUserByLogin(db: Queryable, login: string): Promise<UserRow | undefined> {
  // Of two older accounts that differ only by invisible characters, one still has them in its key.
  for (const key of new Set([login.normalize('NFKC').toLowerCase(), caseless(login)])) {
    const [user] = await selectByLogin(db, key);
    if (user) return user;
  }
  return undefined;
}

/** The columns that follow from a user's details. */
export function toLookupColumns(
  user: Identity,
): Pick<UserRow, 'username_key' | 'email_key' | 'search_text'> {
  const { username, email, first_name, last_name, phone_number } = user;
  return {
    username_key: caseless(username),
    email_key: email === '' ? null : caseless(email),
    search_text: contactSearchText(phone_number, username, email, first_name, last_name),
  };
}

/** Stores a change of details, with the columns that follow from it. */
export function updateDetails(
  db: Queryable,
  before: UserRow,
  change: Partial<
    Identity & Pick<UserRow, 'address' | 'is_email_verified' | 'hand_slaughtered_only'>
  >,
): Promise<UserRow> {
  const after = { ...before, ...change };
  const { username_key, email_key, search_text } = toLookupColumns(after);
  return updateUser(db, before.id, {
    ...change,
    search_text,
    ...(after.username !== before.username && { username_key }),
    ...(after.email !== before.email && { email_key }),
  });
}

export function insertUser(
  db: Queryable,
  user: Omit<Identity, 'phone_number'> & {
    password_hash: string;
    joined_at: number;
    is_owner: Flag;
  },
): Promise<UserRow> {
  const details = { ...user, phone_number: '', address: '' };
  return db
    .insertInto('users')
    .values({ ...details, ...toLookupColumns(details), is_staff: user.is_owner })
    .returningAll()
    .executeTakeFirstOrThrow();
}

const SORT_COLUMNS = {
  id: 'id',
  username: 'username_key',
  email: 'email',
  first_name: 'first_name',
  last_name: 'last_name',
  is_staff: 'is_staff',
  date_joined: 'joined_at',
} as const;

export function listUsers(
  { db: { read: db }, apiUrl }: Context,
  query: Query<'listUsers'>,
): Promise<Listing<User>> {
  const { range, filter = {}, sort: [field, direction] = ['id', 'ASC'] } = query;
  let rows = db.selectFrom('users');
  if (filter.q) rows = rows.where(matchesSearch('search_text', filter.q));
  if (filter.id) rows = rows.where(idIn(filter.id));
  if (filter.is_staff !== undefined) rows = rows.where('is_staff', '=', flag(filter.is_staff));

  const load = async (ids: number[]): Promise<User[]> =>
    (await db.selectFrom('users').selectAll().where(idIn(ids)).execute()).map((user) =>
      withDial(toUserJson(user, apiUrl)),
    );
  return paginateQuery({
    rows,
    sortBy: SORT_COLUMNS[field],
    direction,
    isSearch: Boolean(filter.q),
    range,
    load,
  });
}
