export { changedFields } from './changed-fields.ts';
export { stored } from './stored.ts';
export { guardDoubleTaps, isSecondTap, restOfDoubleTap } from './tap-guard.ts';
