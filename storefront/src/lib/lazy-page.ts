import { lazy, type ComponentType } from 'react';
import { stored } from './storage.ts';

export class PageDidNotLoad extends Error {}

const RELOAD_AT_MOST_EVERY = 20_000;
const lastReload = stored(
  'last_reload',
  (found) => (typeof found === 'number' ? found : 0),
  'sessionStorage',
);

/** A tab left open across a deploy asks for files that are gone. The page's new version has others. */
async function reloadForNewVersion(): Promise<boolean> {
  if (Date.now() - lastReload.read() < RELOAD_AT_MOST_EVERY) return false;
  // Offline, a reload would swap the shop for the browser's error page.
  const page = await fetch('/', { cache: 'no-store' }).then(
    (answer) => answer.text(),
    () => '',
  );
  const entry = document.querySelector('script[type="module"]')?.getAttribute('src') ?? '';
  const isNew = page.includes('<script') && !page.includes(entry);
  // Where storage is blocked the time is not kept, and only a new version may reload, or it would loop.
  if (page === '' || !(lastReload.write(Date.now()) || isNew)) return false;
  location.reload();
  return true;
}

/** For a page or a dialog, which cannot be left out where it fails to load. */
export function lazyPage<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(async () => {
    try {
      return await load();
    } catch (cause) {
      if (await reloadForNewVersion()) return new Promise<never>(() => undefined);
      throw new PageDidNotLoad('A page did not load.', { cause });
    }
  });
}
