export function dollars(amount: string): string {
  return `$${amount.replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `Sunday, March 14`, from a date with no time. */
export function spokenDate(date: string): string {
  return new Date(date).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    weekday: 'long',
    month: 'long',
    day: 'numeric',
  });
}

/** `March 14, 2027 at 1:05 PM`, by the shopper's own clock. */
export function spokenMoment(moment: string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short' });
}
