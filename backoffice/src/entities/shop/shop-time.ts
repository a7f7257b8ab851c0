import { wallClock } from '@asswad/domain';
import { formatDateAs } from '../../lib/format.ts';
import { useSettings } from './queries.ts';

interface ShopTime {
  /** `March 14, 2027 at 1:05 PM` */
  moment: (time: string) => string;
  /** `Mar 14, 1:05 PM` */
  shortMoment: (time: string) => string;
  /** `Mar 14, 2027` */
  day: (time: string) => string;
  /** `2027-03-14`, once the zone is known. */
  today: string | undefined;
}

const DEVICE_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Times as the shop's clock shows them, wherever the device is. */
export function useShopTime(): ShopTime {
  const timeZone = useSettings().data?.time_zone;
  const as =
    (style: Intl.DateTimeFormatOptions) =>
    (time: string): string =>
      formatDateAs(time, { ...style, timeZone: timeZone ?? DEVICE_ZONE });
  return {
    moment: as({ dateStyle: 'long', timeStyle: 'short' }),
    shortMoment: as({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' }),
    day: as({ dateStyle: 'medium' }),
    today: timeZone && wallClock(new Date().getTime(), timeZone).date,
  };
}
