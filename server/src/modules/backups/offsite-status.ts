// How the copy stands, as every process sees it.
import { pluralize } from '@asswad/domain';
import type { Database, Queryable } from '../../db/database.ts';
import { claimState, readJsonState, readState, replaceState } from '../../db/server-state.ts';
import { MINUTE } from '../../lib/clock.ts';

export interface Status {
  /** The address that the rest is about. */
  url: string;
  since: number;
  copiedAt?: number;
  failure?: string;
  /** The last trial, passed or not. */
  triedAt?: number;
  checkedAt?: number;
  checkFailure?: string;
}

const LATE_MS = 5 * MINUTE;

export async function readStatus(db: Queryable, url: string): Promise<Status | undefined> {
  const status = await readJsonState(db, 'offsite', {} as Status);
  return status.url === url ? status : undefined;
}

/** A copy and a trial may end at the same moment, and neither loses the other's result. */
export async function changeStatus(
  db: Database,
  first: Status,
  change: Partial<Status>,
): Promise<void> {
  await claimState(db.write, 'offsite', '{}');
  for (;;) {
    const stored = (await readState(db.write, 'offsite')) ?? '{}';
    const status = JSON.parse(stored) as Status;
    const changed = { ...(status.url === first.url ? status : first), ...change };
    if (await replaceState(db.write, 'offsite', stored, JSON.stringify(changed))) return;
  }
}

export function findProblem(
  status: Status | undefined,
  now: number,
): { code: 'offsite_late' | 'offsite_bad'; detail: string } | undefined {
  if (!status) return undefined;
  const { since, copiedAt, failure = '', checkFailure } = status;
  const age = Math.abs(now - (copiedAt ?? since));
  if (age > LATE_MS || (failure && !copiedAt)) {
    const state = copiedAt
      ? `is ${pluralize(Math.floor(age / MINUTE), 'minute')} behind`
      : 'has not been made';
    return {
      code: 'offsite_late',
      detail: `The copy off this machine ${state}. ${failure}`.trim(),
    };
  }
  return checkFailure
    ? {
        code: 'offsite_bad',
        detail: `The copy off this machine failed its trial restore. ${checkFailure}`,
      }
    : undefined;
}
