// A router has room for one blocker, and a screen may have several forms, so they all sign in here.
import { useEffect } from 'react';

const unsaved = new Set<symbol>();

export function useUnsavedWork(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const mark = Symbol();
    unsaved.add(mark);
    return (): void => void unsaved.delete(mark);
  }, [isUnsaved]);
}

export const hasUnsavedWork = (): boolean => unsaved.size > 0;

/** Asks first where something would be lost. */
export function mayLeave(): boolean {
  return !hasUnsavedWork() || confirm('Your changes are not saved. Leave without them?');
}

/** For a way out that has asked, and would otherwise be asked about again. */
export function giveUpUnsavedWork(): void {
  unsaved.clear();
}
