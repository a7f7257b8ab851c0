import { lazy, type ComponentType } from 'react';

/** A part that its page works without. It is fetched when first shown, and left out if that fails. */
export function lazyExtra<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: (): null => null })));
}
