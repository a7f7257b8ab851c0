/** Milliseconds since 1970. The server asks nothing else for the time, so tests can move it. */
export type Clock = () => number;

export const systemClock: Clock = () => Date.now();

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
