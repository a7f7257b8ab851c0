import type { Settings } from '@asswad/sdk';
import { useQuery } from '@tanstack/react-query';
import { settingsQuery } from '../../lib/public-queries.ts';

/** For a part that is simply left off the page until the settings are there. */
export function useSettings(): Settings | undefined {
  return useQuery(settingsQuery).data;
}
