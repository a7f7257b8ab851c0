import type { Settings } from '@asswad/sdk';
import { useIsTopDrawn } from './first-paint.ts';
import { settingsQuery } from './public-queries.ts';
import { useQuery } from './use-query.ts';

/** For a part that is simply left off the page until the settings are there. */
export function useSettings(): Settings | undefined {
  return useQuery(useIsTopDrawn() && settingsQuery).data;
}
