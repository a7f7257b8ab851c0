import { ApiError, type Conflict } from '@asswad/sdk';

export function isConflict(error: unknown, code: Conflict['code']): error is ApiError {
  return error instanceof ApiError && error.conflict?.code === code;
}
