// Amounts are integer cents. They come from and go to text digit by digit, never through a fraction.

export function toCents(amount: string | number): number {
  const parts = /^(\d+)(?:\.(\d{1,2}))?$/.exec(String(amount));
  if (!parts) throw new RangeError(`Not an amount of money: ${amount}`);
  return Number(`${parts[1]}${(parts[2] ?? '').padEnd(2, '0')}`);
}

/** For a field that may be left out (undefined) or cleared (null). */
export function toOptionalCents(
  amount: string | number | null | undefined,
): number | null | undefined {
  return amount === null || amount === undefined ? amount : toCents(amount);
}

export function fromCents(cents: number): string {
  const digits = String(cents).padStart(3, '0');
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export function fromOptionalCents(cents: number | null): string | null {
  return cents === null ? null : fromCents(cents);
}
