import { ApiError, type Conflict } from '@asswad/sdk';

export function isConflict(error: unknown, code: Conflict['code']): boolean {
  return error instanceof ApiError && error.conflict?.code === code;
}
