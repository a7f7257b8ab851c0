import type { FastifyReply, FastifyRequest } from 'fastify';
import { forbidden, unauthorized } from '../lib/http-errors.ts';
import type { Operation } from './contract.ts';
import { signedIn, type Caller } from './handlers.ts';
import { can, ROLES, type Scope } from './scopes.ts';

/** Gives the user behind an access token, or null where the token is bad or has expired. */
export type Identify = (token: string, operationId: string) => Promise<Caller | null>;

/** A scope that is misspelt in the contract is nobody's, and so closes the operation. */
function requireAnyScope(caller: Caller, scopes: Scope[]): void {
  if (scopes.length === 0 || scopes.some((scope) => can(caller, scope))) return;
  const holders = scopes.some((scope) => ROLES.manager.includes(scope))
    ? caller.scopes.length > 0
      ? 'a manager'
      : 'staff'
    : 'the owner';
  throw forbidden('missing_scope', `Only ${holders} may do this.`);
}

/** Applies an operation's `security`. Whether an order's key is the right one is the handler's to say. */
export async function authorize(
  { id, security, method, isBeforeSecondFactor, keyScope }: Operation,
  identify: Identify,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller | null> {
  if (security.length === 0) return null;

  const hasKey = 'key' in (request.query as object);
  const admitsGuests = security.some((way) => !way.bearer && (!way.orderKey || hasKey));
  const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const caller = token === undefined ? null : await identify(token, id);

  if (token !== undefined && !caller) {
    void reply.header('WWW-Authenticate', 'Bearer error="invalid_token"');
    if (!admitsGuests || method !== 'get')
      throw unauthorized('invalid_token', 'The token is invalid or has expired.');
  }
  const scopes = security.flatMap((way) => way.bearer ?? []);
  if (caller?.isKey) {
    const needed = keyScope ? [keyScope] : scopes;
    if (needed.some((scope) => can(caller, scope))) return caller;
    if (admitsGuests && !keyScope) return method === 'get' ? caller : null;
    throw forbidden(
      'missing_scope',
      needed[0] ? `This key lacks the scope ${needed[0]}.` : 'An API key has no account.',
    );
  }
  if (admitsGuests) return caller?.secondFactorStep ? null : caller;

  const user = signedIn(caller);
  if (user.secondFactorStep && !isBeforeSecondFactor)
    throw forbidden(
      'second_factor_needed',
      'Open the back-office, and give your second factor there first.',
    );
  requireAnyScope(user, scopes);
  return user;
}
