import { amountOf } from './amounts.ts';

/** Undefined where what was typed is no amount. */
export function centsOf(typed: string): number | undefined {
  const amount = amountOf(typed);
  return /\d/.test(typed) && /^\d{1,6}\.\d\d$/.test(amount)
    ? Number(amount.replace('.', ''))
    : undefined;
}

export const moneyOf = (cents: number): string => (cents / 100).toFixed(2);

/** The exact amount, and what it comes to in whole notes of each size. */
export function likelyPayments(due: number): number[] {
  const rounded = [500, 2000, 5000, 10000].map((note) => Math.ceil(due / note) * note);
  return [...new Set([due, ...rounded])].sort((a, b) => a - b).slice(0, 4);
}
