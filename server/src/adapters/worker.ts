// Heavy work runs in a child process, one job at a time. Unlike a thread, it yields the processor to
// shoppers, gives its memory back when it ends, and can run out of memory without ending the shop.
import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Database, Location } from '../db/database.ts';
import { inPieces } from '../lib/blobs.ts';
import { MINUTE } from '../lib/clock.ts';
import { HttpError, unavailable, ValidationError, type FieldErrors } from '../lib/http-errors.ts';

export interface Job {
  /** One of those in `app/worker.ts`. */
  name: string;
  args: unknown[];
  hasFile?: boolean;
  /** Given where the job works on the database, with the time on the shop's clock. */
  database?: { location: Location; now: number };
}

/** The first argument of a job that works on the database, over a connection of its own. */
export interface Workplace {
  db: Database;
  /** Says how much of it is done, from 0 to 1. */
  report: (share: number) => void;
}

interface Options {
  /** Sent in pieces. The job gets its bytes as its last argument. */
  file?: Blob;
  db?: Database;
  timeoutMs?: number;
  onProgress?: Workplace['report'];
}

export interface Answer {
  result?: unknown;
  fields?: FieldErrors;
  refusal?: Pick<HttpError, 'status' | 'body'>;
  failure?: { message: string; code: string | undefined };
  megabytes: number;
}

/** The job took more than its time or its memory. */
export class TooHeavy extends Error {}

type Limits = Record<'jobMs' | 'idleMs', number> & { heapMegabytes?: number };

const HEAP_MEGABYTES = 200;
/** One that has grown beyond this is ended after its job. */
const KEPT_MEGABYTES = 200;
const MAX_WAITING = 50;

/** Beside this file once it is built, and otherwise the source. */
export const workerEntry = {
  file: fileURLToPath(
    new URL(import.meta.url.endsWith('.ts') ? '../app/worker.ts' : 'worker.js', import.meta.url),
  ),
};

function startProcess({ heapMegabytes = HEAP_MEGABYTES }: Limits): ChildProcess {
  const loader = workerEntry.file.endsWith('.ts')
    ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
    : [];
  return fork(workerEntry.file, {
    execArgv: [...loader, `--max-old-space-size=${heapMegabytes}`, '--max-semi-space-size=8'],
    env: { ...process.env, MALLOC_ARENA_MAX: '2' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

async function sendJob(child: ChildProcess, job: Job, file = new Blob([])): Promise<void> {
  for await (const piece of inPieces(file)) await new Promise((sent) => child.send(piece, sent));
  child.send(job, () => undefined);
}

export class Worker {
  /** The jobs that are running or waiting. */
  depth = 0;
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async run<Work extends (...args: never[]) => unknown>(
    name: string,
    args: Partial<Parameters<Work>>,
    options: Options = {},
  ): Promise<Awaited<ReturnType<Work>>> {
    if (this.depth >= MAX_WAITING)
      throw unavailable('The shop is busy with other files. Please try again in a moment.');
    this.depth += 1;
    const answer = this.#queue.then(() => this.#ask({ name, args }, options));
    this.#queue = answer.then(
      () => undefined,
      () => undefined,
    );
    const { result, fields, refusal, failure } = await answer.finally(() => (this.depth -= 1));
    if (fields) throw new ValidationError(fields);
    if (refusal) throw new HttpError(refusal.status, refusal.body);
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
    return result as Awaited<ReturnType<Work>>;
  }

  /** Starts the process and loads these jobs' code, for someone who is about to need them. */
  warmUp(...names: string[]): void {
    if (this.depth > 0 || this.#child?.connected) return;
    // The job itself will meet whatever is wrong, and tell it.
    this.run<(...names: string[]) => void>('loadJobs', names).catch(() => undefined);
  }

  /** A job that is running fails. The next starts a new process. */
  end(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  async #ask(job: Job, { db, file, timeoutMs, onProgress }: Options): Promise<Answer> {
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : (this.#child = startProcess(this.#limits));
    child.ref();
    const deadline = setTimeout(() => this.end(), timeoutMs ?? this.#limits.jobMs);
    const answer = await new Promise<Answer>((resolve, reject) => {
      for (const event of ['message', 'exit', 'error']) child.removeAllListeners(event);
      child.on('message', (sent: Answer | number) =>
        typeof sent === 'number' ? onProgress?.(sent) : resolve(sent),
      );
      child.on('error', reject);
      // The deadline and the kernel kill it, and a full heap aborts it.
      child.on('exit', (code, signal) =>
        reject(
          signal
            ? new TooHeavy(`It took too much time or memory (${signal}).`)
            : new Error(`The worker ended with code ${code ?? 0}.`),
        ),
      );
      const database = db && { location: db.location, now: db.clock() };
      sendJob(child, { ...job, database, hasFile: file !== undefined }, file).catch(reject);
    }).finally(() => clearTimeout(deadline));
    child.unref();
    child.channel?.unref();
    if (answer.megabytes > KEPT_MEGABYTES) this.end();
    else this.#idle = setTimeout(() => this.end(), this.#limits.idleMs).unref();
    return answer;
  }
}

/** For pictures, imports, exports, invoices and flyers. One for the process, since it bounds that one's memory. */
export const fileWorker = new Worker({ jobMs: MINUTE, idleMs: 10 * MINUTE });

/** Runs a job whose first argument is a `Workplace`. */
export async function runOnDatabase<
  Work extends (place: Workplace, given: never, file: Buffer) => unknown,
>(
  db: Database,
  name: string,
  given: Parameters<Work>[1],
  options?: Omit<Options, 'db'>,
): Promise<Awaited<ReturnType<Work>>> {
  try {
    return await fileWorker.run<(given: unknown) => ReturnType<Work>>(name, [given], {
      ...options,
      db,
    });
  } finally {
    // What is kept in memory treats its writes as this process's own.
    db.eventCommits += 1;
  }
}
