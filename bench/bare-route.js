// The yardstick: Fastify serialising one fixed page, with no database, checks or log.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';

/** @type {unknown} */
const page = JSON.parse(readFileSync(0, 'utf8'));
const app = Fastify().get('/', () => page);
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
