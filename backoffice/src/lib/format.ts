export function dollars(amount: string): string {
  return `$${amount.replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** `March 14, 2027 at 1:05 PM` */
export function spokenMoment(moment: string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short' });
}

/** `Sun, Mar 14`, from a date with no time. */
export function shortDate(date: string): string {
  return new Date(date).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
