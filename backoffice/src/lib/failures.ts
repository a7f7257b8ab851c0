import { ApiError } from '@asswad/sdk';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The data provider wraps the SDK's error in one of react-admin's. */
export function refusalIn(error: unknown): ApiError | undefined {
  const cause = error instanceof Error && error.cause instanceof ApiError ? error.cause : error;
  return cause instanceof ApiError && cause.status < 500 ? cause : undefined;
}

export function fieldMessagesOf(error: unknown): Record<string, string> {
  const fields = Object.entries(refusalIn(error)?.fields ?? {});
  return Object.fromEntries(fields.map(([name, messages]) => [name, messages.join(' ')]));
}

/** For a query whose screen shows its failure itself, and needs no toast as well. */
export const SHOWN_IN_PLACE: object = { onError: (): void => undefined };
