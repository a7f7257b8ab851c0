import { formatClockTime, formatDay, locale, t, wallClock } from '@asswad/domain';

/** `March 14, 2027 at 1:05 PM`, on the shop's clock, as its windows are. Empty until that is known. */
export function formatMoment(moment: string, timeZone: string | undefined): string {
  if (!timeZone) return '';
  const { date, time } = wallClock(Date.parse(moment), timeZone);
  const values = { date: formatDay(date, { dateStyle: 'long' }), hours: formatClockTime(time) };
  return locale ? t('{date}, {hours}', values) : `${values.date} at ${values.hours}`;
}
