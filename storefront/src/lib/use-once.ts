import { useEffect, useEffectEvent, useRef } from 'react';

/** For what must not be repeated, as an effect is in development: using up a single-use link, say. */
export function useOnce(run: () => unknown): void {
  const hasRun = useRef(false);
  const onMount = useEffectEvent(run);
  useEffect(() => {
    if (!hasRun.current) onMount();
    hasRun.current = true;
  }, []);
}
