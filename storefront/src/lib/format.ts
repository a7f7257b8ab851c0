import { formatMoney, t, tn } from '@asswad/domain';

/** To the first of the numbers that the server has read. */
export const telephoneLink = ([number]: string[] = []): string | undefined =>
  number && `tel:${number}`;

export const formatItems = (count: number): string => tn(count, '{count} item', '{count} items');

export const formatThings = (count: number): string => tn(count, '{count} thing', '{count} things');

/** `$12.00`, or `about $12.00`. */
export const formatTotal = (amount: string, isEstimate: boolean): string =>
  isEstimate ? t('about {amount}', { amount: formatMoney(amount) }) : formatMoney(amount);
