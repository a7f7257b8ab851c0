// Keeps the copy off this machine current and checked. The work itself is a child process's.
import { Worker } from '../../adapters/worker.ts';
import { createHash } from 'node:crypto';
import { pluralize } from '@asswad/domain';
import type { AnyDatabase } from '../../db/database.ts';
import { claimState, readState, replaceState } from '../../db/server-state.ts';
import { DAY, MINUTE, SECOND } from '../../lib/clock.ts';
import { errorMessage } from '../../lib/errors.ts';
import { readLastNumbers } from '../backups/numbers.ts';
import { changeStatus, findProblem, readStatus, type Status } from '../backups/offsite-status.ts';
import type { Context } from '../context.ts';
import { inLayout, note } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { shopsAddress } from '../mail/shops-address.ts';
import { readSettings } from '../settings/settings.ts';
import type { checkCopy } from './check-copy.ts';
import type { CopyJob, Learned, sendCopy } from './send-copy.ts';

const EVERY_MS = 2 * MINUTE;
const CHECK_EVERY_MS = 7 * DAY;
const RECHECK_MS = 60 * MINUTE;
const FRESH_MS = 60 * MINUTE;

/** Of several processes, one is told true each time that it is due. */
async function claimTurn({ db, clock }: Context, name: string, every: number): Promise<boolean> {
  const [last, now] = [await readState(db.read, name), clock()];
  if (last === undefined) return claimState(db.write, name, String(now));
  return Math.abs(now - Number(last)) >= every && replaceState(db.write, name, last, String(now));
}

async function mailProblem(context: Context, status: Status): Promise<void> {
  const { db, clock, adminUrl, apiUrl } = context;
  const [problem, settings] = [findProblem(status, clock()), await readSettings(db.read)];
  const to = await shopsAddress(db.read, settings);
  if (!problem || !to || !(await claimTurn(context, 'offsite_mailed', DAY))) return;
  const content = note(
    'The shop’s backup needs attention',
    [problem.detail, 'Orders are still being taken.'],
    { label: 'See the backups', link: `${adminUrl}/settings/backups` },
  );
  await queueMail(db.write, context, {
    ...inLayout(content, settings, apiUrl),
    kind: 'backup',
    to,
    replyTo: null,
    orderId: null,
  });
}

export function createCopyKeeper(
  context: Context,
  place: Pick<CopyJob, 'address' | 'sqliteFile' | 'pictures' | 'folder'>,
  signal: AbortSignal,
): Record<'copyIfDue' | 'checkIfDue', () => Promise<void>> {
  const { db, clock, log } = context;
  const { url } = place.address;
  // Two, so that a long check holds back no copy.
  const [sender, checker] = [0, 1].map(
    () => new Worker({ jobMs: 180 * MINUTE, idleMs: 10 * SECOND }),
  ) as [Worker, Worker];
  signal.addEventListener('abort', () => [sender, checker].forEach((worker) => worker.end()));
  const isStopped = (): boolean => signal.aborted;
  // A trial, in this process or another, may remove damaged pictures, so this holds until the next.
  let known: { learned: Learned; triedAt: number | undefined } | undefined;

  const newJob = async (): Promise<CopyJob> => ({
    ...place,
    shop: createHash('sha256')
      .update('offsite')
      .update(context.signingKey)
      .digest('hex')
      .slice(0, 16),
    numbers: await readLastNumbers(db.read as unknown as AnyDatabase, db.engine),
    now: clock(),
  });
  async function record(change: Partial<Status>): Promise<void> {
    if (!isStopped()) await changeStatus(db, { url, since: clock() }, change);
  }

  return {
    async copyIfDue(): Promise<void> {
      const status = await readStatus(db.read, url);
      if (!status) await record({});
      if (!(await claimTurn(context, 'offsite_copy', status ? EVERY_MS : 0))) return;
      const job = await newJob();
      if (isStopped()) return;
      try {
        const learned = known?.triedAt === status?.triedAt ? known?.learned : undefined;
        const round = await sender.run<typeof sendCopy>('sendCopy', [job, learned]);
        known = { learned: round.learned, triedAt: status?.triedAt };
        await record(
          round.picturesLeft > 0
            ? {
                failure: `The database is sent, with ${pluralize(round.picturesLeft, 'picture')} to go.`,
              }
            : { copiedAt: job.now, failure: undefined },
        );
      } catch (error) {
        if (!isStopped()) log.error({ err: error }, 'off-site copy failed');
        await record({ failure: errorMessage(error) });
      }
      const after = await readStatus(db.read, url);
      if (after && !isStopped()) await mailProblem(context, after);
    },

    async checkIfDue(): Promise<void> {
      const status = await readStatus(db.read, url);
      if (!status?.copiedAt || status.failure) return;
      // After a long stop, the next copy deletes old ones that the trial would be reading.
      if (clock() - status.copiedAt > FRESH_MS) return;
      if (
        !(await claimTurn(
          context,
          'offsite_check',
          status.checkFailure || !status.checkedAt ? RECHECK_MS : CHECK_EVERY_MS,
        ))
      )
        return;
      const job = await newJob();
      if (isStopped()) return;
      try {
        await checker.run<typeof checkCopy>('checkCopy', [job]);
        await record({ triedAt: job.now, checkedAt: job.now, checkFailure: undefined });
      } catch (error) {
        if (!isStopped()) log.error({ err: error }, 'off-site copy failed its check');
        await record({ triedAt: job.now, checkFailure: errorMessage(error) });
      }
    },
  };
}
