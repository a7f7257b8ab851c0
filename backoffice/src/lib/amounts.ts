/** `4,5` as typed on a French keyboard gives `4.50`. What is no amount is left for the server to name. */
export function amountOf(typed: string): string {
  const match = /^(\d*)[.,]?(\d{0,2})$/.exec(typed.replace('$', '').trim());
  if (!match) return typed;
  const [, whole = '', cents = ''] = match;
  return `${Number(whole)}.${cents.padEnd(2, '0')}`;
}

export const optionalAmountOf = (typed: string): string | null =>
  typed.trim() ? amountOf(typed) : null;
