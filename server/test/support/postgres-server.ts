import type { TestProject } from 'vitest/node';
import { startPostgres } from '../../../scripts/lib/postgres-server.js';

export default async function provideServer(project: TestProject) {
  const { url, stop } = await startPostgres({ isDurable: false });
  project.provide('postgresUrl', url);
  return stop;
}
