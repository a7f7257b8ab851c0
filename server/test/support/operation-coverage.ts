// Fails a run of the whole suite if some operation succeeded in no test of its own.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { operations } from './contract.ts';

export default function watchCoverage(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'asswad-coverage-'));
  project.provide('coverageFolder', folder);

  return () => {
    const tested = readdirSync(folder);
    rmSync(folder, { recursive: true });
    const untested = operations.map(({ id }) => id).filter((id) => !tested.includes(id));
    if (!process.env.WHOLE_SUITE || untested.length === 0) return;
    console.error(`These operations have no test: ${untested.join(', ')}`);
    process.exitCode = 1;
  };
}
