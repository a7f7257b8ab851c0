// The real Caddy with deploy/Caddyfile, on loopback, touching nothing outside its folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort } from '../../scripts/lib/ports.js';
import { findCaddy } from '../../scripts/lib/programs.js';
import { fromRoot } from '../../scripts/lib/project.js';

export async function startCaddy(folder: string, settings: Record<string, string>) {
  const program = findCaddy();
  if (!program) throw new Error('Caddy was not found. Install it, or set CADDY_PATH.');
  const options = ['skip_install_trust', 'default_bind 127.0.0.1', `http_port ${await freePort()}`];
  const child = spawn(program, ['run', '--config', fromRoot('deploy/Caddyfile')], {
    env: {
      ...settings,
      HOME: folder,
      XDG_DATA_HOME: folder,
      XDG_CONFIG_HOME: folder,
      CADDY_OPTIONS: options.join('\n'),
    },
  });
  const closed = once(child, 'close');
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));

  return {
    log: () => log,
    /** Checks the certificate against Caddy's own authority. Node cannot look up `*.localhost`. */
    async get(address: string, headers: Record<string, string> = {}) {
      const { host, hostname, port, pathname, search } = new URL(address);
      const sent = request({
        host: '127.0.0.1',
        port,
        servername: hostname,
        path: pathname + search,
        headers: { ...headers, host },
        ca: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')),
        agent: false,
      });
      const [answer] = (await once(sent.end(), 'response')) as [IncomingMessage];
      return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}
