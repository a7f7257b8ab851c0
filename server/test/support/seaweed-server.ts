// A real S3 server on loopback, and a way to it that a test can cut and measure.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../../../scripts/lib/ports.js';
import { findSeaweed } from '../../../scripts/lib/programs.js';

const KEYS = { accessKeyId: 'sample-key', secretAccessKey: 'sample-secret' };

export async function startSeaweed() {
  const folder = mkdtempSync(join(tmpdir(), 'asswad-s3-'));
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  writeFileSync(
    join(folder, 's3.json'),
    JSON.stringify({
      identities: [{ name: 'shop', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }],
    }),
  );
  const flags = [
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    `-dir=${folder}`,
    '-s3',
    `-s3.config=${folder}/s3.json`,
    '-s3.port.iceberg=0',
    '-master.peers=none',
    '-master.telemetry=false',
    '-master.volumeSizeLimitMB=256',
    '-volume.max=20',
    '-volume.minFreeSpace=0',
    `-filer.localSocket=${folder}/filer`,
    `-s3.localSocket=${folder}/s3`,
  ];
  let port = 0;
  for (const part of ['master', 'volume', 'filer', 's3'])
    flags.push(
      `-${part}.port.grpc=${await freePort()}`,
      `-${part}.port=${(port = await freePort())}`,
    );
  const child = spawn(findSeaweed()!, ['server', ...flags], { cwd: folder, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  await vi.waitFor(
    async () => {
      const put = (path: string, body?: string) =>
        client.fetch(`http://127.0.0.1:${port}/shop${path}`, {
          method: 'PUT',
          body,
          signal: AbortSignal.timeout(10_000),
        });
      await put('');
      const answer = await put('/ready', 'yes');
      if (!answer.ok) throw new Error(await answer.text());
    },
    { timeout: 150_000, interval: 300 },
  );

  return {
    /** A prefix of this test's own, behind a connection that it can cut, or delay by a request's first line. */
    async newPlace() {
      const delay: (request: string) => Promise<unknown> = async () => {};
      const [line, sockets] = [{ isUp: true, sentBytes: 0, delay }, new Set<Socket>()];
      const proxy = createServer((near) => {
        const far = connect(port, '127.0.0.1');
        for (const socket of [near, far])
          sockets.add(socket.on('error', () => {}).on('close', () => (near.destroy(), far.end())));
        let passed: Promise<unknown> = Promise.resolve();
        near.on('data', (chunk) => {
          if (!line.isUp) return near.destroy();
          line.sentBytes += chunk.length;
          const [request] = chunk.toString('latin1', 0, 300).split('\r\n');
          passed = passed.then(() => line.delay(request)).then(() => far.write(chunk));
        });
        far.on('data', (chunk) => near.write(chunk));
      }).listen(await freePort(), '127.0.0.1');
      await once(proxy, 'listening');
      onTestFinished(() => {
        proxy.close();
        for (const socket of sockets) socket.destroy();
      });
      const access = {
        S3_ENDPOINT: `http://127.0.0.1:${(proxy.address() as any).port}`,
        AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
        AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
      };
      const url = `s3://shop/${randomUUID()}`;
      return {
        line,
        offsite: {
          ...access,
          BACKUP_URL: `${url}/copy`,
          BACKUP_PASSPHRASE: 'a long sample passphrase',
        },
        pictures: { ...access, PICTURES_URL: `${url}/pictures` },
      };
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
