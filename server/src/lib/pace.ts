import { setImmediate, setTimeout } from 'node:timers/promises';

const WORK_MS = 5;
/** Long enough for a page that needs several turns of the event loop. */
const PAUSE_MS = 2;

let lastPause = 0;

/** Between the slices of long work. SQLite answers at once, so without it no other request would be served. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() - lastPause < WORK_MS) return setImmediate();
  await setTimeout(PAUSE_MS);
  lastPause = performance.now();
}
