import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useBlocker } from 'react-router-dom';
import { hasUnsavedWork, mayLeave } from '../../lib/unsaved-work.ts';

/** Asks before unsaved work is left, and before the tab is closed on a save that is under way. */
export function LeaveGuard(): null {
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      hasUnsavedWork() && from.pathname + from.search !== to.pathname + to.search,
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    if (mayLeave()) blocker.proceed();
    else blocker.reset();
  }, [blocker]);

  const queryClient = useQueryClient();
  useEffect(() => {
    function warn(event: BeforeUnloadEvent): void {
      if (hasUnsavedWork() || queryClient.isMutating() > 0) event.preventDefault();
    }
    addEventListener('beforeunload', warn);
    return (): void => removeEventListener('beforeunload', warn);
  }, [queryClient]);
  return null;
}
