// The API, restarted on each change, and both apps with hot reload, on the usual three ports.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ensureBuilt } from './lib/builds.js';
import { fromRoot, ROOT, stop } from './lib/project.js';

ensureBuilt(['sample shop']);
if (existsSync(fromRoot('.env'))) process.loadEnvFile(fromRoot('.env'));

const { createServer } = await import('vite');
const { tsImport } = await import('tsx/esm/api');

/** @returns {Promise<import('../server/src/config/config.ts').Config>} */
async function loadConfig() {
  /** @type {unknown} */
  const loaded = await tsImport('../server/src/config/config.ts', import.meta.url);
  const { readConfig } = /** @type {typeof import('../server/src/config/config.ts')} */ (loaded);
  return readConfig(process.env);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
const giveUp = (error) => stop(error instanceof Error ? error.message : String(error));

const { host, shop, admin, api } = await loadConfig().catch(giveUp);
const appConfig = JSON.stringify({ apiUrl: api.url, shopUrl: shop.url, adminUrl: admin.url });

for (const [folder, { port }] of Object.entries({ storefront: shop, backoffice: admin })) {
  const server = await createServer({
    root: fromRoot(folder),
    server: { host, port, strictPort: true },
    clearScreen: false,
    plugins: [
      {
        name: 'run-time-config',
        configureServer({ middlewares }) {
          middlewares.use('/config.json', (_request, response) => response.end(appConfig));
        },
      },
    ],
  });
  await server.listen().catch(giveUp);
}

const watch = ['watch', '--clear-screen=false', '--include', 'openapi.yaml'];
const apiProcess = spawn(
  process.execPath,
  [
    fromRoot('node_modules/tsx/dist/cli.mjs'),
    ...watch,
    'server/src/cli/main.ts',
    'start',
    '--api-only',
  ],
  { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] },
);
apiProcess.on('exit', (code) => process.exit(code ?? 0));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => apiProcess.kill());
