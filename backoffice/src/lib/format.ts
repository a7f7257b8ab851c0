import { formatDay, formatMoney } from '@asswad/domain';

/** A day or a moment, in UTC unless the style names a zone. One that is not known yet gives no text. */
export const formatDateAs = (date: string, style: Intl.DateTimeFormatOptions): string =>
  isNaN(Date.parse(date)) ? '' : formatDay(date, style);

/** `Sun, Mar 14`, from a date with no time. */
export const formatShortDate = (date: string): string =>
  formatDateAs(date, { weekday: 'short', month: 'short', day: 'numeric' });

export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const formatUnsigned = (amount: string): string => formatMoney(amount.replace('-', ''));
