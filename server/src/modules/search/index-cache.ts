// The index follows the catalogue's events, so an edit is found at once.
import { Worker } from '../../adapters/worker.ts';
import type { Database } from '../../db/database.ts';
import type { EventWatcher } from '../../db/watch-events.ts';
import { MINUTE } from '../../lib/clock.ts';
import type { indexCatalog } from './index-catalog.ts';
import { openIndex, type SearchIndex } from './search-index.ts';

type Built = { index: SearchIndex; digest: string };

/** Its own, so that no search waits for an import. A catalogue cannot be split up as a file can, so its heap is large. */
const indexWorker = new Worker({ jobMs: 2 * MINUTE, idleMs: MINUTE, heapMegabytes: 1500 });

async function build(db: Database, earlier: Promise<Built> | undefined): Promise<Built> {
  const before = await earlier?.catch(() => undefined);
  const made = await indexWorker.run<(known?: string) => ReturnType<typeof indexCatalog>>(
    'indexCatalog',
    [before?.digest],
    { db },
  );
  return made ? { index: openIndex(made.data), digest: made.digest } : (before as Built);
}

export function createSearchIndex(db: Database, events: EventWatcher): () => Promise<SearchIndex> {
  let [latest, isStale]: [Promise<Built> | undefined, boolean] = [undefined, true];
  events.subscribe(({ type }) => (isStale ||= type === 'catalog.changed'));
  return async () => {
    await events.catchUp();
    if (!latest || isStale) {
      [latest, isStale] = [build(db, latest), false];
      latest.catch(() => (isStale = true));
    }
    return (await latest).index;
  };
}
