// A tab remembers that it set out for Google, and so knows its own sign-in from one that a link brings.
import { config } from '../../lib/config.ts';
import { googleTrip } from './return-address.ts';

/** With `link`, the Google account is to be linked to the one that is logged in. */
export function leaveForGoogle({
  from = '/',
  link = false,
}: {
  from?: string;
  link?: boolean;
}): void {
  const tab = crypto.getRandomValues(new Uint32Array(4)).join('-');
  googleTrip.write({ tab, from });
  location.assign(
    `${config().apiUrl}/accounts/google/login/?tab=${tab}${link ? '&link=true' : ''}`,
  );
}

/** Where this tab was when it set out, or undefined if the trip that has come back is not its own. */
export function ownTripsStart(tab: string | null): string | undefined {
  const { tab: own, from } = googleTrip.read();
  return tab !== null && tab === own ? String(from) : undefined;
}
