import type { Locale } from '@asswad/domain';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { MINUTE, SECOND } from '../lib/clock.ts';
import {
  badBody,
  HttpError,
  notFound,
  unavailable,
  ValidationError,
  type FieldError,
  type FieldErrors,
} from '../lib/http-errors.ts';
import { describeOutage } from '../lib/outage.ts';
import type { TrustProxy } from './client-address.ts';
import { translateError } from './translate-error.ts';

const SHUTDOWN_TIMEOUT_MS = 10 * SECOND;
const STALL_TIMEOUT_MS = 30 * SECOND;

function toHttpError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  const outage = describeOutage(error);
  if (outage) return unavailable(outage);
  // Fastify's own complaints about a request: an unreadable Content-Type, say.
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status >= 500) return undefined;
  return [403, 404].includes(status) ? notFound('address') : badBody((error as Error).message);
}

/** The codes go only to a client that asks, since an older one would take them for a field. */
function toFieldsJson(fields: FieldErrors, { headers }: FastifyRequest): object {
  const list = (part: keyof FieldError): object =>
    Object.fromEntries(
      Object.entries(fields).map(([name, errors]) => [name, errors.map((error) => error[part])]),
    );
  return {
    ...list('message'),
    ...(headers['accept-error-codes'] === '1' && { codes: list('code') }),
  };
}

function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const [english, locale] = [toHttpError(error), (request as { locale?: Locale | null }).locale];
  const httpError = english && locale ? translateError(english, locale) : english;
  const status = httpError?.status ?? 500;
  const body =
    httpError instanceof ValidationError
      ? toFieldsJson(httpError.fields, request)
      : (httpError?.body ?? {
          code: 'internal_error',
          detail: `Something went wrong. The log has it as ${request.id}.`,
        });
  if (status >= 500) request.log.error({ err: error }, 'request failed');
  if (status === 401 && !reply.hasHeader('WWW-Authenticate')) {
    void reply.header('WWW-Authenticate', 'Bearer');
  }
  void reply
    .code(status)
    .headers(httpError?.headers ?? {})
    .type('application/json')
    .header('Cache-Control', 'no-store')
    .header('X-Request-Id', request.id)
    .send(status >= 500 ? { ...body, request_id: request.id } : body);
}

/** Closing waits for open requests, but not for connections that a browser merely keeps open. */
function closePromptly(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  app.addHook('preClose', (done) => {
    const sweep = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 20).unref();
    const deadline = setTimeout(() => {
      app.server.closeAllConnections();
    }, SHUTDOWN_TIMEOUT_MS).unref();
    app.server.once('close', () => {
      clearInterval(sweep);
      clearTimeout(deadline);
    });
    done();
  });
}

/** Closes a connection on which nothing has moved, unless it is the shop that is still at work. */
function closeStalled(app: FastifyInstance): void {
  app.server.on('request', (request, response) => {
    response.on('timeout', () => {
      if (!request.complete || request.socket.writableLength > 0) request.socket.destroy();
    });
  });
}

/** For an https origin, and for that name alone: the shop does not speak for its neighbours. */
export function chooseHsts(url: string): { includeSubDomains: false } | false {
  return url.startsWith('https:') && { includeSubDomains: false };
}

/** What the API and the two app hosts share: errors as JSON, and a clean stop. */
export function createServer(
  log: FastifyBaseLogger,
  {
    ignoreTrailingSlash = false,
    trustProxy = false,
  }: { ignoreTrailingSlash?: boolean; trustProxy?: TrustProxy } = {},
): FastifyInstance {
  const app = Fastify({
    loggerInstance: log,
    // Fastify's own lines hold the query string, and with it an order's key.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    requestTimeout: 5 * MINUTE,
    connectionTimeout: STALL_TIMEOUT_MS,
    // What arrives during a stop is still served, rather than given Fastify's own kind of 503.
    return503OnClosing: false,
    forceCloseConnections: 'idle',
    routerOptions: { ignoreTrailingSlash },
    trustProxy:
      typeof trustProxy === 'number' ? (_address, hop): boolean => hop < trustProxy : trustProxy,
    frameworkErrors: (_error, request, reply) => {
      answerError(notFound('address'), request, reply);
    },
  });
  app.decorateRequest('locale', null);
  app.setErrorHandler(answerError);
  closePromptly(app);
  closeStalled(app);
  return app;
}
