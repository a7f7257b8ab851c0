// Serves one built app. Any static host can do the same, given a `config.json` beside the files.
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyBaseLogger, FastifyInstance, FastifyReply } from 'fastify';
import { notFound } from '../lib/refusals.ts';
import { createServer } from './create-server.ts';

/** What an app reads at run time, so that one build serves any host. */
interface AppConfig {
  apiUrl: string;
  shopUrl: string;
  adminUrl: string;
}

interface HostOptions {
  folder: string;
  config: AppConfig;
  log: FastifyBaseLogger;
}

export async function createAppHost({
  folder,
  config,
  log,
}: HostOptions): Promise<FastifyInstance> {
  const app = createServer(log, false);
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(page);

  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // MUI and the toasts write their styles into the page.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', config.apiUrl],
        connectSrc: ["'self'", config.apiUrl],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
  });
  await app.register(fastifyStatic, {
    root: folder,
    wildcard: false,
    index: false,
    globIgnore: ['index.html', '**/*.br', '**/*.gz'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const isHashed = file.startsWith(join(folder, 'assets') + sep);
      void reply.header(
        'Cache-Control',
        isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  app.get('/config.json', (_request, reply) =>
    reply.header('Cache-Control', 'no-cache').send(config),
  );
  app.setNotFoundHandler((request, reply) => {
    // A missing script must fail as one; any other address is for the app's router.
    const isPage = ['GET', 'HEAD'].includes(request.method) && !request.url.startsWith('/assets/');
    if (!isPage) throw notFound('file');
    return sendPage(reply);
  });
  return app;
}
