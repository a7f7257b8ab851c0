import { unwrap } from '@asswad/sdk';
import { shop } from '../../lib/api.ts';
import { useQuery } from '../../lib/use-query.ts';

const methodsQuery = {
  key: ['sign-in-methods'],
  request: (): Promise<Record<'google' | 'password_reset', boolean>> =>
    unwrap(shop().guest.GET('/api/auth/methods/')),
};

export function useSignInMethods(): Record<'google' | 'password_reset', boolean> | undefined {
  return useQuery(methodsQuery).data;
}
