// Amounts that may be below zero, as refunds and corrections are.
import { dollars } from './format.ts';

export const unsignedDollars = (amount: string): string => dollars(amount.replace('-', ''));

export const signedDollars = (amount: string): string =>
  `${Number(amount) < 0 ? '−' : ''}${unsignedDollars(amount)}`;

/** Added in cents, so that it is exact. */
export function sumOf(amounts: string[]): string {
  const cents = amounts.reduce((sum, amount) => sum + Number(amount.replace('.', '')), 0);
  return (cents / 100).toFixed(2);
}
