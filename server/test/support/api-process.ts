// The built API in a process of its own, for tests that kill it, starve it or run two.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { newSettings } from '../../../scripts/lib/product.js';
import { fromRoot } from '../../../scripts/lib/project.js';
import { clientFor, ok } from './client.ts';
import { PASSWORD, type Shop } from './shop.ts';

type Settings = Record<string, string>;

export async function settingsForThisTest(own: Settings = {}): Promise<Settings> {
  const usual = { ADMIN_PASSWORD: PASSWORD, SAMPLE_DATA: '0', RATE_LIMITS: 'off' };
  const settings = await newSettings({ ...usual, ...own });
  onTestFinished(() => rmSync(settings.DATA_DIR, { recursive: true, force: true }));
  return settings;
}

/** With `fileBlocks`, no file can grow past that many of 512 bytes, as on a full disk. */
export async function startApi(settings: Settings, fileBlocks?: number) {
  const command = [process.execPath, fromRoot('server/dist/main.js'), 'start', '--api-only'];
  const limit = fileBlocks ? `ulimit -f ${fileBlocks} && ` : '';
  const child = spawn('sh', ['-c', `${limit}exec "$@"`, 'sh', ...command], {
    env: { ...process.env, ...settings },
  });
  const exited = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);

  let [output, errors] = ['', ''];
  child.stderr.on('data', (chunk) => (errors += chunk));
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.includes(' is open.')) resolve();
    });
    void exited.then(() => reject(new Error(`It did not start: ${errors}`)));
  });

  const apiUrl = `http://127.0.0.1:${settings.API_PORT}`;
  const guest = clientFor(apiUrl);
  return {
    guest,
    kill,
    output: () => output,
    /** As much of a shop as the helpers that make records need. */
    async signedIn() {
      const tokens = await ok(guest.post('/api/token/', { username: 'owner', password: PASSWORD }));
      return { guest, owner: clientFor(apiUrl, tokens.access) } as Shop;
    },
  };
}
