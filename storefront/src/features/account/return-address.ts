// Where to go after logging in travels in the history's state, which no outside link can set.
import type { Location } from 'react-router-dom';
import { fieldsOf } from '../../lib/storage.ts';

export function returnAddressIn({ state }: Location): string {
  const { from } = fieldsOf(state);
  return typeof from === 'string' ? from : '/';
}

/** The state for a link to the login or register page. Between those two, it is passed on. */
export function returnTo(location: Location): { from: string } {
  const { pathname, search, hash } = location;
  return {
    from: /^\/(login|register)\b/.test(pathname)
      ? returnAddressIn(location)
      : pathname + search + hash,
  };
}
