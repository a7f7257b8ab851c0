// The types that tie each operation of the contract to its handler.
import type { Locale } from '@asswad/domain';
import type { operations } from '@asswad/sdk/types';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Readable } from 'node:stream';
import type { BaseLogger } from 'pino';
import type { Commit } from '../db/database.ts';
import { unauthorized, type FieldErrors } from '../lib/http-errors.ts';
import type { Listing } from '../lib/listing.ts';
import type { Scope } from './scopes.ts';

export interface Caller {
  id: number;
  username: string;
  fullName: string;
  email: string;
  scopes: Scope[];
  sessionId: string;
  /** An API key has no account, and an id below 0. */
  isKey?: true;
  hasSecondFactor?: boolean;
  /** What the session has to do before it has its rights. */
  secondFactorStep?: 'code' | 'setup';
}

export interface Visitor {
  /** Null for a guest. */
  caller: Caller | null;
  /** The client's network address, as rate limits count it. */
  address: string;
  /** Set where the call names a language that is on. */
  locale?: Locale;
}

export interface Redirect {
  location: string;
  cookie?: { name: string; value: string; options: CookieSerializeOptions };
}

/** A file too large to hold in memory. */
export interface Download {
  name: string;
  bytes: number;
  stream: Readable;
}

type OperationId = keyof operations;

type MediaContent<Part> = Part extends { content: infer Media } ? Media[keyof Media] : undefined;
type ParametersIn<
  Id extends OperationId,
  Place extends keyof operations[Id]['parameters'],
> = NonNullable<operations[Id]['parameters'][Place]>;
type Responses<Id extends OperationId> = operations[Id]['responses'];
type Success<Id extends OperationId> = MediaContent<
  Responses<Id>[keyof Responses<Id> & (200 | 201 | 202 | 204)]
>;

type Body<Id extends OperationId> = MediaContent<operations[Id]['requestBody']>;
export type Query<Id extends OperationId> = ParametersIn<Id, 'query'>;

/** A request that has passed the contract's permission and validation, less its body. */
interface Call<Path, Search, Header, Cookie> extends Visitor {
  path: Path;
  query: Search;
  header: Header;
  cookie: Cookie;
  /** Its lines have the request's id. */
  log: Pick<BaseLogger, 'info' | 'warn' | 'error'>;
}

type Answer<Id extends OperationId> = 302 extends keyof Responses<Id>
  ? Redirect
  : Success<Id> extends (infer Item)[]
    ? Listing<Item>
    : Success<Id> extends undefined
      ? unknown
      : Success<Id> extends string
        ? string | Readable
        : Success<Id> extends Blob
          ? Blob | Download
          : Success<Id>;

/** A body without its bad fields, and with `undefined` in place of each bad item of a list. */
type GoodPart<Fields> = { [Name in keyof Fields]?: GoodItems<Fields[Name]> };
type GoodItems<Field> = Field extends (infer Item)[] ? (Item | undefined)[] : Field;

type Handle<Input, Output> = (call: Input) => Promise<Output> | Output;

/**
 * Where the contract finds a body bad, `validate` is asked about its remaining fields (is this
 * name taken?), so that one 400 names every bad field.
 */
type Handler<Input, Fields, Output> =
  | Handle<Input & { body: Fields }, Output>
  | {
      handle: Handle<Input & { body: Fields }, Output>;
      /** For a rate limit, or a permission that depends on the settings. It runs before the body is read. */
      permit?: (visitor: Visitor) => Promise<void>;
      validate?: Handle<Input & { body: GoodPart<Fields>; fieldErrors: FieldErrors }, FieldErrors>;
      /** Where a repeat is told by less than the whole request, and gets its record as it now is. */
      repeat?: {
        fingerprint: (body: Fields) => unknown;
        reload: (id: number, caller: Caller | null, locale?: Locale) => Promise<Output>;
      };
    };

/** An operation that takes an Idempotency-Key makes its change and its answer inside `commit`. */
type Committing<Id extends OperationId> = [ParametersIn<Id, 'header'>] extends [never]
  ? unknown
  : Id extends 'lookUpOrder'
    ? unknown
    : { commit: Commit<Answer<Id>> };

export type Handlers = {
  [Id in OperationId]: Handler<
    Call<
      ParametersIn<Id, 'path'>,
      Query<Id>,
      ParametersIn<Id, 'header'>,
      ParametersIn<Id, 'cookie'>
    > &
      Committing<Id>,
    Body<Id>,
    Answer<Id>
  >;
};

export function signedIn(caller: Caller | null): Caller {
  if (!caller) throw unauthorized('not_signed_in', 'Sign in to do this.');
  return caller;
}
