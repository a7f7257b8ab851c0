// One route for each operation of the contract: permission, then input, then handler, then answer.
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  badBody,
  notFound,
  ValidationError,
  type FieldError,
  type FieldErrors,
} from '../lib/http-errors.ts';
import { translateAnswer } from '../lib/translate-answer.ts';
import { authorize, type Identify } from './authorize.ts';
import { clientAddress } from './client-address.ts';
import { coerceInput } from './coerce-input.ts';
import type { Contract, Operation, Schema } from './contract.ts';
import type { Handlers, Visitor } from './handlers.ts';
import { idempotent, type Store } from './idempotency.ts';
import { readBody } from './read-body.ts';
import { parameterReader, type Parameters } from './read-parameters.ts';
import { createResponder } from './respond.ts';
import { validateSchema } from './validate.ts';

/** A handler as this file sees it. Validation is what makes a call fit the handler's own types. */
interface UntypedHandler {
  handle: (call: object) => unknown;
  permit?: (visitor: Visitor) => Promise<void>;
  validate?: (call: object) => Promise<FieldErrors>;
}

const isEmpty = (fieldErrors: FieldErrors): boolean => Object.keys(fieldErrors).length === 0;

/** What is left of a bad field: nothing, or of a list its good items, each in its place. */
function keepValidItems(field: unknown, { type, items = {} }: Schema = {}): unknown[] | undefined {
  if (type !== 'array' || !Array.isArray(field)) return undefined;
  return field.map((item: unknown) => (isEmpty(validateSchema(item, items)) ? item : undefined));
}

async function checkedBody(request: FastifyRequest, operation: Operation): Promise<Parameters> {
  if (Object.keys(operation.bodies).length === 0) return { values: {}, fieldErrors: {} };
  const { value, schema, isForm } = await readBody(request, operation);
  const coerced = coerceInput(value, schema, isForm);
  const fieldErrors = validateSchema(coerced, schema);
  if (fieldErrors.non_field_errors) throw badBody('Send an object of fields.');
  const fields = Object.entries(coerced as object).map(([name, field]): [string, unknown] => [
    name,
    name in fieldErrors ? keepValidItems(field, schema.properties?.[name]) : field,
  ]);
  return {
    values: Object.fromEntries(fields.filter(([, field]) => field !== undefined)),
    fieldErrors,
  };
}

function joined(some: FieldErrors, others: FieldErrors = {}): FieldErrors {
  const byPlace = (a: FieldError, b: FieldError): number =>
    a.message.localeCompare(b.message, 'en', { numeric: true });
  const all = Object.entries(some).map(([name, messages]): [string, FieldError[]] => [
    name,
    others[name] ? [...messages, ...others[name]].sort(byPlace) : messages,
  ]);
  return { ...others, ...Object.fromEntries(all) };
}

function mountOperation(
  app: FastifyInstance,
  operation: Operation,
  handler: UntypedHandler,
  identify: Identify,
  store: Store,
): void {
  const { permit, validate } = handler;
  const isIdempotent = operation.parameters.some((each) => each['x-idempotent']);
  const handle = isIdempotent ? idempotent(store, operation, handler) : handler.handle;
  const readPath = parameterReader(operation.parameters, 'path');
  const readQuery = parameterReader(operation.parameters, 'query');
  const readHeader = parameterReader(operation.parameters, 'header');
  const readCookie = parameterReader(operation.parameters, 'cookie');
  const pathLength = operation.parameters.filter((each) => each.in === 'path').length;
  const answer = createResponder(operation);

  app.route({
    method: operation.method,
    url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
    async onRequest(request, reply) {
      const { lang } = request.query as { lang?: unknown };
      const locale = typeof lang === 'string' ? await store.findLocale(lang) : undefined;
      if (locale) request.setDecorator('locale', locale);
      const caller = await authorize(operation, identify, request, reply);
      const visitor = { caller, locale, address: clientAddress(request.ip) };
      await permit?.(visitor);
      request.setDecorator('visitor', visitor);
    },
    async handler(request, reply) {
      const path = readPath(request);
      if (!isEmpty(path.fieldErrors) || Object.keys(path.values).length < pathLength) {
        throw notFound('record');
      }
      const query = readQuery(request);
      const header = readHeader(request);
      const cookie = readCookie(request);
      const body = await checkedBody(request, operation);
      // Field by field, since a spread with more fields after it is slow.
      const { caller, locale, address } = request.getDecorator<Visitor>('visitor');
      const call = {
        caller,
        locale,
        address,
        path: path.values,
        query: query.values,
        header: header.values,
        cookie: cookie.values,
        body: body.values,
        log: request.log,
      };
      const parts = [query, header, cookie, body].map((part) => part.fieldErrors);
      if (!parts.every(isEmpty)) {
        const fieldErrors = Object.fromEntries(parts.flatMap((errors) => Object.entries(errors)));
        throw new ValidationError(joined(fieldErrors, await validate?.({ ...call, fieldErrors })));
      }
      const result = await handle(call);
      return answer(
        reply,
        call.locale && operation.isTranslated ? translateAnswer(result, call.locale) : result,
      );
    },
  });
}

export async function mountContract(
  app: FastifyInstance,
  contract: Contract,
  handlers: Handlers,
  identify: Identify,
  store: Store,
): Promise<void> {
  app.decorateRequest('visitor', null);
  // Each operation reads its own body, by its own limits.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => {
    done(null);
  });
  await app.register(multipart, { throwFileSizeLimit: false });

  const byId = handlers as unknown as Record<string, UntypedHandler | UntypedHandler['handle']>;
  for (const operation of contract.operations) {
    const handler = byId[operation.id];
    if (!handler) throw new Error(`The contract's operation ${operation.id} has no handler.`);
    const untyped = typeof handler === 'function' ? { handle: handler } : handler;
    mountOperation(app, operation, untyped, identify, store);
  }
}
