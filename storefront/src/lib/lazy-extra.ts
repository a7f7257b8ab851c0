import { lazy, type ComponentType } from 'react';

/** A part that its page works without. It is fetched when first shown, and left out if that fails. */
export function lazyExtra<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch(() => (): null => null) }));
}
