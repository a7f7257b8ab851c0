import { formatHours, wallClock } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Handlers } from '../../http/handlers.ts';
import { DAY, isoTime } from '../../lib/clock.ts';
import { found, throwIfInvalid } from '../../lib/http-errors.ts';
import { paginate, type Listing } from '../../lib/listing.ts';
import type { Context } from '../context.ts';
import { withRulesOf } from '../settings/delivery-hours.ts';
import { readSettings } from '../settings/settings.ts';
import { validateFulfilment, withCounts, withRoom } from './capacity.ts';
import { CHANGES_END_BEFORE, offeredWindows, scheduledWindows, type Window } from './windows.ts';

type Served = 'getNextDelivery' | 'listWindows' | 'getSchedule';

function toWindowJson(window: Window & { isFull: boolean }): Schemas['DeliveryWindow'] {
  const { id, date, from, to, isFull } = window;
  const [starts_at, ends_at] = [isoTime(window.starts), isoTime(window.ends)];
  return { id, date, starts_at, ends_at, label: formatHours(from, to), is_full: isFull };
}

export function deliveryRoutes({ db: { read }, clock }: Context): Pick<Handlers, Served> {
  return {
    async getNextDelivery(): Promise<Schemas['NextDelivery']> {
      const [now, settings] = [clock(), await readSettings(read)];
      const windows = await withRoom(read, offeredWindows(now, settings), settings);
      const open = windows.filter(({ isFull }) => !isFull);
      const last = found(
        open.findLast(({ date }) => date === open[0]?.date),
        'window with room',
      );
      const today = wallClock(now, settings.time_zone).date;
      return {
        date: last.date,
        days_ahead: (Date.parse(last.date) - Date.parse(today)) / DAY,
        order_by: wallClock(last.orderBy, settings.time_zone).time,
      };
    },
    async listWindows({ query: { fulfilment } }): Promise<Listing<Schemas['DeliveryWindow']>> {
      const settings = await readSettings(read);
      throwIfInvalid(validateFulfilment(fulfilment, settings));
      const offered = offeredWindows(clock(), withRulesOf(fulfilment, settings));
      const windows = await withRoom(read, offered, settings, fulfilment);
      const isSoon = ({ starts }: Window): boolean => starts - CHANGES_END_BEFORE < clock();
      return paginate(
        windows.map((window) => ({
          ...toWindowJson(window),
          ...(isSoon(window) && { is_soon: true }),
        })),
      );
    },
    async getSchedule({ query: { fulfilment } }): Promise<Listing<Schemas['ScheduledWindow']>> {
      const [now, settings] = [clock(), await readSettings(read)];
      throwIfInvalid(validateFulfilment(fulfilment, settings));
      const rules = withRulesOf(fulfilment, settings);
      const offered = new Set(offeredWindows(now, rules).map(({ id }) => id));
      const windows = await withCounts(read, scheduledWindows(now, rules), settings, fulfilment);
      return paginate(
        windows.map((window) => ({
          ...toWindowJson(window),
          is_offered: offered.has(window.id),
          order_count: window.orderCount,
        })),
      );
    },
  };
}
