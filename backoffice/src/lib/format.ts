import type { User } from '@asswad/sdk';

export function dollars(amount: string): string {
  return `$${amount.replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

export const figure = (count: number): string => count.toLocaleString('en-US');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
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

export function nameOf({ first_name, last_name, username }: User): string {
  return `${first_name} ${last_name}`.trim() || username;
}

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
